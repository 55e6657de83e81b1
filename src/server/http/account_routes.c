// A player's own password, tokens and account.
#include "contracts/chat.h"
#include "contracts/facts.h"
#include "core/json.h"
#include "core/text.h"
#include "server/host/device_codes.h"
#include "server/http/devices.h"
#include "server/http/passwords.h"
#include "server/http/routes.h"
#include "server/names.h"
#include "server/state.h"

// Runs `work`, ends the streams that it has left without a token, and answers.
static bool change(BgRequest *request, BgWork *work, void *context) {
    BgServer *server = request->server;
    if (!bg_transact(server->realm, work, context)) {
        return bg_refused_by_realm(request);
    }
    bg_streams_end_revoked(&server->streams, server->realm, request->player);
    if (bg_token_owner(server->realm, &request->token).n == 0) {
        bg_set_token_cookie(request, "");
    }
    bg_remember_device(request, request->player);
    bg_buffer_clear(&server->text);
    bg_buffer_add_text(&server->text, "{}");
    bg_outbox_reply(server, request->http);
    return true;
}

static bool revoke_own(BgRealm *realm, void *token) {
    bg_revoke_token(realm, token);
    return true;
}

bool bg_serve_logout(BgRequest *request) {
    return change(request, revoke_own, &request->token);
}

bool bg_serve_tokens(BgRequest *request) {
    BgServer *server = request->server;
    bg_tokens_json(&server->text, server->realm, request->player, &request->token,
                   bg_unix_time(request));
    bg_outbox_reply(server, request->http);
    return true;
}

typedef struct {
    const BgRequest *request;
    char code[BG_DEVICE_CODE_SIZE];
} Issue;

static bool issue_code(BgRealm *realm, void *context) {
    Issue *issue = context;
    bg_issue_device_code(realm, &issue->request->token, bg_unix_time(issue->request), issue->code);
    return true;
}

bool bg_serve_device_code(BgRequest *request) {
    BgServer *server = request->server;
    Issue issue = {request};
    if (!bg_read_arguments(request, &bg_nothing, &(char){0})) {
        return false;
    }
    if (!bg_transact(server->realm, issue_code, &issue)) {
        return bg_refused_by_realm(request);
    }
    BgBuffer *out = &server->text;
    bg_buffer_clear(out);
    bg_json_open(out, '{');
    bg_json_key(out, "code");
    bg_json_text(out, issue.code);
    bg_json_key(out, "seconds");
    bg_json_int(out, BG_DEVICE_CODE_LIFE);
    bg_json_close(out, '}');
    bg_outbox_reply(server, request->http);
    return true;
}

typedef struct {
    int64_t token;
    BgPlayerId player;
} Choice;

static const BgField choice_fields[] = {{BG_ID(Choice, token)}};
const BgShape bg_token_choice_shape = BG_SHAPE(Choice, choice_fields);

static bool revoke_chosen(BgRealm *realm, void *context) {
    const Choice *choice = context;
    return bg_revoke_token_numbered(realm, choice->player, choice->token);
}

bool bg_serve_revoke(BgRequest *request) {
    Choice choice;
    if (!bg_read_arguments(request, &bg_token_choice_shape, &choice)) {
        return false;
    }
    choice.player = request->player;
    return change(request, revoke_chosen, &choice);
}

static bool revoke_others(BgRealm *realm, void *context) {
    const BgRequest *request = context;
    bg_revoke_tokens(realm, request->player, &request->token);
    return true;
}

bool bg_serve_revoke_others(BgRequest *request) {
    return bg_read_arguments(request, &bg_nothing, &(char){0}) &&
           change(request, revoke_others, request);
}

typedef struct {
    char password[1024];
    char new_password[1024];
} Passwords;

static const BgField password_fields[] = {
    {BG_TEXT(Passwords, password), .about = "The present one, or `wrong_password`."},
    {BG_TEXT(Passwords, new_password), .about = "8–200 characters."}};
const BgShape bg_passwords_shape = BG_SHAPE(Passwords, password_fields);
const BgShape bg_password_shape = {sizeof(Passwords), password_fields, 1};

static bool set_password(BgRealm *realm, void *context) {
    BgPasswordTask *task = context;
    bg_set_password_hash(realm, task->player, task->new_hash);
    return revoke_others(realm, &task->request);
}

static bool finish_changing(BgPasswordTask *task) {
    return change(&task->request, set_password, task);
}

bool bg_serve_password(BgRequest *request) {
    Passwords typed;
    BgPasswordTask task = {.finish = finish_changing, .signed_in = true};
    return bg_read_arguments(request, &bg_passwords_shape, &typed) &&
           bg_tidy_password(typed.new_password, task.new_password, &request->why) &&
           bg_expect_password(request, &task, request->player, typed.password) &&
           bg_await_passwords(request, &task);
}

// Deleting frees the name, so its owner could sign up again without the mute.
static bool remove_player(BgRealm *realm, void *context) {
    const BgPasswordTask *task = context;
    BgTime muted_until = bg_chat(realm)->muted_until(realm, task->player);
    if (muted_until != 0) {
        bg_refusal_set(bg_refusal(realm), BG_MUTE_STANDS,
                       "An account cannot be deleted until its mute ends or is lifted.");
        bg_facts(bg_refusal(realm))->available_at = muted_until;
        return false;
    }
    return bg_save(realm)->remove_player(realm, task->player);
}

static bool finish_deleting(BgPasswordTask *task) {
    BgServer *server = task->request.server;
    bg_text_copy(task->name, sizeof task->name, bg_player(server->realm, task->player)->name);
    if (!change(&task->request, remove_player, task)) {
        return false;
    }
    bg_directory_relist(server->directory, server->realm, task->player, task->name);
    return true;
}

bool bg_serve_delete(BgRequest *request) {
    Passwords typed;
    BgPasswordTask task = {.finish = finish_deleting, .signed_in = true};
    return bg_read_arguments(request, &bg_password_shape, &typed) &&
           bg_expect_password(request, &task, request->player, typed.password) &&
           bg_await_passwords(request, &task);
}
