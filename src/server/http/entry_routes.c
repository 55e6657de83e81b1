// Signing up and in, and the session.
#include "core/json.h"
#include "core/text.h"
#include "game/spelling.h"
#include "server/host/device_codes.h"
#include "server/host/moderation.h"
#include "server/http/devices.h"
#include "server/http/passwords.h"
#include "server/http/routes.h"
#include "server/names.h"
#include "server/state.h"

typedef struct {
    char name[1024];
    char password[1024];
    char invite[1024];
} Credentials;

static const BgField fields[] = {
    {BG_TEXT(Credentials, name), .about = "3–24 characters in any script, unlike any taken name."},
    {BG_TEXT(Credentials, password), .about = "8–200 characters."},
    {BG_TEXT(Credentials, invite), .optional = true,
     .about = "An invitation's code. It counts only while `sign_up` is `invitation`."}};
const BgShape bg_registration_shape = BG_SHAPE(Credentials, fields);
const BgShape bg_login_shape = {sizeof(Credentials), fields, 2};

static bool update_directory(BgRequest *request) {
    return bg_directory_update(request->server->directory, request->server->realm) ||
           bg_refused_by_realm(request);
}

static bool name_is_free(BgRequest *request, const char *name) {
    BgServer *server = request->server;
    return bg_name_is_free(server->directory, server->realm, name, BG_REALM) ||
           bg_refused_by_realm(request);
}

// Runs `work`, which issues the task's token, and answers.
static bool sign_in(BgPasswordTask *task, BgWork *work) {
    BgRequest *request = &task->request;
    BgServer *server = request->server;
    if (!bg_transact(server->realm, work, task)) {
        return bg_refused_by_realm(request);
    }
    bg_streams_end_revoked(&server->streams, server->realm, task->player);
    bg_set_token_cookie(request, task->token);
    bg_remember_device(request, task->player);
    BgBuffer *out = &server->text;
    bg_buffer_clear(out);
    bg_json_open(out, '{');
    bg_json_key(out, "token");
    bg_json_text(out, task->token);
    bg_json_key(out, "player");
    bg_json_int(out, task->player.n);
    bg_json_close(out, '}');
    bg_outbox_reply(server, request->http);
    return true;
}

static bool issue_token(BgRealm *realm, void *context) {
    BgPasswordTask *task = context;
    bg_issue_token(realm, task->player, bg_unix_time(&task->request), task->token);
    return true;
}

static bool let_in(BgRealm *realm, void *context) {
    const BgPasswordTask *task = context;
    return bg_let_in(realm, task->invite, bg_unix_time(&task->request));
}

static bool found(BgRealm *realm, void *context) {
    BgPasswordTask *task = context;
    if (!let_in(realm, task) ||
        !bg_save(realm)->found_city(realm, task->name, false, &task->player)) {
        return false;
    }
    bg_set_password_hash(realm, task->player, task->new_hash);
    return issue_token(realm, task);
}

static bool finish_registering(BgPasswordTask *task) {
    return name_is_free(&task->request, task->name) && sign_in(task, found);
}

bool bg_serve_register(BgRequest *request) {
    Credentials typed;
    BgPasswordTask task = {.request = *request, .finish = finish_registering};
    if (!bg_read_arguments(request, &bg_registration_shape, &typed)) {
        return false;
    }
    bg_text_copy(task.invite, sizeof task.invite, typed.invite);
    return (bg_rehearse(request->server->realm, let_in, &task) || bg_refused_by_realm(request)) &&
           bg_tidy_name(typed.name, task.name, &request->why) &&
           bg_tidy_password(typed.password, task.new_password, &request->why) &&
           name_is_free(request, task.name) && bg_within_limit(request, BG_SIGN_UPS, BG_REALM) &&
           bg_await_passwords(request, &task);
}

// Only someone with the password learns of a ban, and why.
static bool finish_logging_in(BgPasswordTask *task) {
    BgRequest *request = &task->request;
    BgModerationStatus status = bg_moderation_status(request->server->realm, task->player);
    if (!status.banned) {
        return sign_in(task, issue_token);
    }
    char quoted[BG_QUOTED_SIZE];
    bool explained = *status.ban_reason != '\0';
    bg_refusal_set(&request->why, BG_BANNED, "This account is banned%s%s.", explained ? ": " : "",
                   explained ? bg_quoted(status.ban_reason, quoted) : "");
    bg_outbox_explain(request->server, request->http, &request->why, status.ban_reason);
    return true;
}

bool bg_serve_login(BgRequest *request) {
    Credentials typed;
    BgPasswordTask task = {.finish = finish_logging_in};
    if (!bg_read_arguments(request, &bg_login_shape, &typed) || !update_directory(request)) {
        return false;
    }
    BgPlayerId player = bg_tidy_name(typed.name, task.name, &request->why)
                            ? bg_player_named(request->server->directory, task.name)
                            : BG_REALM;
    return (bg_is_known_device(request, player) || bg_within_limit(request, BG_LOGINS, BG_REALM)) &&
           bg_expect_password(request, &task, player, typed.password) &&
           bg_await_passwords(request, &task);
}

typedef struct {
    BgPasswordTask task; // first, so that sign_in passes the whole on
    char code[64];
} CodeLogin;

static const BgField code_fields[] = {{BG_TEXT(CodeLogin, code)}};
const BgShape bg_device_code_shape = BG_SHAPE(CodeLogin, code_fields);

static bool redeem(BgRealm *realm, void *context) {
    CodeLogin *login = context;
    BgPasswordTask *task = &login->task;
    return bg_redeem_device_code(realm, login->code, bg_unix_time(&task->request), &task->player) &&
           issue_token(realm, task);
}

bool bg_serve_code_login(BgRequest *request) {
    CodeLogin login;
    if (!bg_read_arguments(request, &bg_device_code_shape, &login) ||
        !bg_within_limit(request, BG_CODE_GUESSES, BG_REALM)) {
        return false;
    }
    login.task = (BgPasswordTask){.request = *request};
    return sign_in(&login.task, redeem) || bg_refused_by_realm(request);
}

// So that a device which a ban has signed out can say why.
static void write_ban(BgBuffer *out, const BgRealm *realm, const BgTokenHash *token) {
    BgModerationStatus status = bg_moderation_status(realm, bg_barred_token_owner(realm, token));
    if (status.banned) {
        bg_json_key(out, "ban_reason");
        bg_json_text(out, status.ban_reason);
    }
}

// Whether the query's `invite` would let somebody in.
static bool read_invitation(BgRequest *request, bool *stands) {
    json_t *query = NULL;
    bool read = bg_read_query(request, &query);
    const char *code = json_string_value(json_object_get(query, "invite"));
    *stands = code && bg_invitation(request->server->realm, code, bg_unix_time(request));
    json_decref(query);
    return read;
}

bool bg_serve_session(BgRequest *request) {
    bool invited = false;
    if (!read_invitation(request, &invited)) {
        return false;
    }
    BgServer *server = request->server;
    BgRealmPolicy policy = bg_realm_policy(server->realm);
    BgBuffer *out = &server->text;
    bg_buffer_clear(out);
    bg_json_open(out, '{');
    bg_json_key(out, "dev");
    bg_json_bool(out, server->options.dev);
    bg_json_key(out, "clock");
    bg_json_text(out, server->options.manual_clock ? "manual" : "real");
    bg_json_members(out, &bg_realm_policy_shape, &policy);
    if (invited) {
        bg_json_key(out, "invited");
        bg_json_bool(out, true);
    }
    if (request->player.n != 0) {
        bg_json_key(out, "player");
        bg_json_int(out, request->player.n);
        bg_json_key(out, "name");
        bg_json_text(out, bg_player(server->realm, request->player)->name);
        bg_json_key(out, "moderator");
        bool moderator = bg_is_moderator(server->realm, request->player);
        bg_json_bool(out, moderator);
        if (moderator && server->options.backups && server->options.backups->failing) {
            bg_json_key(out, "backups_failing");
            bg_json_bool(out, true);
        }
    } else {
        write_ban(out, server->realm, &request->token);
    }
    bg_json_close(out, '}');
    bg_outbox_reply(server, request->http);
    return true;
}
