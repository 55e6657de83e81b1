// Signing up, in and out. A password takes long to hash, so the realm may have changed, or been
// loaded anew, by the time that its request goes on.
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/json.h"
#include "core/text.h"
#include "game/json_reader.h"
#include "game/spelling.h"
#include "server/host/names.h"
#include "server/http/reply.h"
#include "server/http/routes.h"
#include "server/state.h"

#define MAX_WAITING_PASSWORDS 128

// The longest that browsers keep a cookie.
#define COOKIE_SECONDS (400 * BG_DAY)

typedef struct {
    char name[1024];
    char password[1024];
} Credentials;

static const BgField credential_fields[] = {{BG_TEXT(Credentials, name)},
                                            {BG_TEXT(Credentials, password)}};
static const BgShape credentials_shape = BG_SHAPE(Credentials, credential_fields);

typedef struct {
    BgTask task;
    BgRequest request;
    char name[BG_NAME_SIZE];
    char password[BG_PASSWORD_SIZE];
    char hash[BG_PASSWORD_HASH_SIZE];
    bool passed; // it was hashed, or it matched
    BgPlayerId player;
    char token[BG_TOKEN_SIZE];
} Entry;

static void set_cookie(const BgRequest *request, const char *token, int seconds) {
    // Secure only behind HTTPS: a browser would drop such a cookie on a home network's plain HTTP.
    const char *scheme = bg_header(request, "X-Forwarded-Proto");
    char cookie[160];
    snprintf(cookie, sizeof cookie,
             BG_COOKIE "=%s; Path=/; Max-Age=%d; HttpOnly; SameSite=Strict%s", token, seconds,
             scheme && strcmp(scheme, "https") == 0 ? "; Secure" : "");
    bg_add_header(request->http, "Set-Cookie", cookie);
}

static bool read_credentials(BgRequest *request, Credentials *credentials) {
    json_t *body = NULL;
    bool read = bg_read_body(request, &body) &&
                bg_json_decode(body, &credentials_shape, credentials, &request->why);
    json_decref(body);
    return read;
}

static bool update_directory(BgRequest *request) {
    return bg_directory_update(request->server->directory, request->server->realm) ||
           bg_refused_by_realm(request);
}

static bool name_is_free(BgRequest *request, const char *name) {
    if (!update_directory(request)) {
        return false;
    }
    BgPlayerId rival = bg_player_like(request->server->directory, name);
    char quoted[BG_QUOTED_SIZE];
    return rival.n == 0 ||
           bg_refusal_set(&request->why, BG_NAME_TAKEN,
                          "The name %s is taken, and this one is the same or looks like it.",
                          bg_quoted(bg_player(request->server->realm, rival)->name, quoted));
}

static bool wrong_credentials(BgRequest *request) {
    return bg_refusal_set(&request->why, BG_WRONG_CREDENTIALS, "The name or password is wrong.");
}

static bool enqueue(BgRequest *request, const Entry *filled) {
    BgWorker *hasher = request->server->hasher;
    Entry *entry = bg_worker_load(hasher) < MAX_WAITING_PASSWORDS ? malloc(sizeof *entry) : NULL;
    if (!entry) {
        return bg_refusal_set(&request->why, BG_BUSY,
                              "Too many people are signing in at once. Try again shortly.");
    }
    *entry = *filled;
    entry->request = *request;
    bg_worker_add(hasher, &entry->task);
    return true;
}

// Runs `work`, which issues the entry's token, if `allowed`; answers and frees the entry.
static void conclude(Entry *entry, bool allowed, BgWork *work) {
    BgRequest *request = &entry->request;
    BgServer *server = request->server;
    if (allowed && (bg_transact(server->realm, work, entry) || bg_refused_by_realm(request))) {
        bg_streams_end_revoked(&server->streams, server->realm, entry->player);
        set_cookie(request, entry->token, COOKIE_SECONDS);
        BgBuffer *out = &server->text;
        bg_buffer_clear(out);
        bg_json_open(out, '{');
        bg_json_key(out, "token");
        bg_json_text(out, entry->token);
        bg_json_key(out, "player");
        bg_json_int(out, entry->player.n);
        bg_json_close(out, '}');
        bg_outbox_reply(server, request->http);
    } else {
        bg_outbox_refuse(server, request->http, &request->why);
    }
    sodium_memzero(entry, sizeof *entry);
    free(entry);
}

static bool issue_token(BgRealm *realm, void *context) {
    Entry *entry = context;
    bg_issue_token(realm, entry->player, entry->token);
    return true;
}

static bool found(BgRealm *realm, void *context) {
    Entry *entry = context;
    if (!bg_save(realm)->found_city(realm, entry->name, false, &entry->player)) {
        return false;
    }
    bg_set_password_hash(realm, entry->player, entry->hash);
    return issue_token(realm, entry);
}

static void hash_password(BgTask *task) {
    Entry *entry = (Entry *)task;
    entry->passed = crypto_pwhash_str(entry->hash, entry->password, strlen(entry->password),
                                      crypto_pwhash_OPSLIMIT_INTERACTIVE,
                                      crypto_pwhash_MEMLIMIT_INTERACTIVE) == 0;
}

static void after_hashing(BgTask *task) {
    Entry *entry = (Entry *)task;
    BgRequest *request = &entry->request;
    bool allowed = (entry->passed || bg_refusal_set(&request->why, BG_BUSY, "Memory ran out.")) &&
                   bg_keeper_admit(request->server, &request->why) &&
                   name_is_free(request, entry->name);
    conclude(entry, allowed, found);
}

bool bg_serve_register(BgRequest *request) {
    Credentials typed;
    Entry entry = {{hash_password, after_hashing}};
    return read_credentials(request, &typed) &&
           bg_tidy_name(typed.name, entry.name, &request->why) &&
           bg_tidy_password(typed.password, entry.password, &request->why) &&
           name_is_free(request, entry.name) && bg_within_limit(request, BG_SIGN_UPS, BG_REALM) &&
           enqueue(request, &entry);
}

static void verify_password(BgTask *task) {
    Entry *entry = (Entry *)task;
    entry->passed =
        crypto_pwhash_str_verify(entry->hash, entry->password, strlen(entry->password)) == 0;
}

static void after_verifying(BgTask *task) {
    Entry *entry = (Entry *)task;
    BgRequest *request = &entry->request;
    bool allowed = bg_keeper_admit(request->server, &request->why);
    if (allowed) {
        const char *hash = bg_password_hash(request->server->realm, entry->player);
        allowed =
            (entry->passed && hash && strcmp(hash, entry->hash) == 0) || wrong_credentials(request);
    }
    conclude(entry, allowed, issue_token);
}

bool bg_serve_login(BgRequest *request) {
    Credentials typed;
    Entry entry = {{verify_password, after_verifying}};
    if (!read_credentials(request, &typed) || !bg_within_limit(request, BG_LOGINS, BG_REALM) ||
        !update_directory(request)) {
        return false;
    }
    // Names are on the map for all to see, so a quick answer for an unknown one tells nothing.
    if (!bg_tidy_name(typed.name, entry.name, &request->why) ||
        !bg_tidy_password(typed.password, entry.password, &request->why)) {
        return wrong_credentials(request);
    }
    entry.player = bg_player_named(request->server->directory, entry.name);
    const char *hash = bg_password_hash(request->server->realm, entry.player);
    if (!hash) {
        return wrong_credentials(request);
    }
    bg_text_copy(entry.hash, sizeof entry.hash, hash);
    return bg_within_limit(request, BG_GUESSES, entry.player) && enqueue(request, &entry);
}

static bool revoke_token(BgRealm *realm, void *token) {
    bg_revoke_token(realm, token);
    return true;
}

bool bg_serve_logout(BgRequest *request) {
    BgServer *server = request->server;
    if (!bg_transact(server->realm, revoke_token, &request->token)) {
        return bg_refused_by_realm(request);
    }
    bg_streams_end_revoked(&server->streams, server->realm, request->player);
    set_cookie(request, "", 0);
    bg_buffer_clear(&server->text);
    bg_buffer_add_text(&server->text, "{}");
    bg_outbox_reply(server, request->http);
    return true;
}

bool bg_serve_session(BgRequest *request) {
    BgServer *server = request->server;
    BgBuffer *out = &server->text;
    bg_buffer_clear(out);
    bg_json_open(out, '{');
    bg_json_key(out, "dev");
    bg_json_bool(out, server->options.dev);
    bg_json_key(out, "clock");
    bg_json_text(out, server->options.manual_clock ? "manual" : "real");
    if (request->player.n != 0) {
        bg_json_key(out, "player");
        bg_json_int(out, request->player.n);
        bg_json_key(out, "name");
        bg_json_text(out, bg_player(server->realm, request->player)->name);
    }
    bg_json_close(out, '}');
    bg_outbox_reply(server, request->http);
    return true;
}
