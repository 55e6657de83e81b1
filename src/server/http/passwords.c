#include "server/http/passwords.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "server/http/devices.h"
#include "server/names.h"
#include "server/state.h"

// A 401 would tell a client that is signed in to forget its token.
static bool wrong_password(BgRequest *request, const BgPasswordTask *task) {
    return task->signed_in
               ? bg_refusal_set(&request->why, BG_WRONG_PASSWORD, "The password is wrong.")
               : bg_refusal_set(&request->why, BG_WRONG_CREDENTIALS,
                                "The name or password is wrong.");
}

bool bg_expect_password(BgRequest *request, BgPasswordTask *task, BgPlayerId player,
                        const char *typed) {
    const char *hash = bg_password_hash(request->server->realm, player);
    // Names are on the map for all to see, so a quick answer for an unknown one tells nothing.
    if (!hash || !bg_tidy_password(typed, task->password, &request->why)) {
        return wrong_password(request, task);
    }
    task->player = player;
    bg_text_copy(task->hash, sizeof task->hash, hash);
    return bg_within_limit(
        request, bg_is_known_device(request, player) ? BG_OWN_GUESSES : BG_GUESSES, player);
}

static void work(BgTask *base) {
    BgPasswordTask *task = (BgPasswordTask *)base;
    task->matched = task->player.n == 0 || crypto_pwhash_str_verify(task->hash, task->password,
                                                                    strlen(task->password)) == 0;
    task->hashed = !task->matched || !*task->new_password ||
                   bg_hash_password(task->new_password, task->new_hash);
}

static bool may_go_on(BgPasswordTask *task) {
    BgRequest *request = &task->request;
    if (!task->hashed) {
        return bg_refusal_set(&request->why, BG_BUSY, "Memory ran out.");
    }
    if (!bg_coordinator_admit(request->server, &request->why)) {
        return false;
    }
    const BgRealm *realm = request->server->realm;
    if (task->signed_in && bg_token_owner(realm, &request->token).n == 0) {
        return bg_refusal_set(&request->why, BG_NOT_SIGNED_IN, "The token was revoked meanwhile.");
    }
    const char *hash = bg_password_hash(realm, task->player);
    return task->player.n == 0 || (task->matched && hash && strcmp(hash, task->hash) == 0) ||
           wrong_password(request, task);
}

static void conclude(BgTask *base) {
    BgPasswordTask *task = (BgPasswordTask *)base;
    if (!may_go_on(task) || !task->finish(task)) {
        bg_outbox_refuse(task->request.server, task->request.http, &task->request.why);
    }
    sodium_memzero(task, sizeof *task);
    free(task);
}

bool bg_await_passwords(BgRequest *request, const BgPasswordTask *task) {
    BgServer *server = request->server;
    bool room = bg_worker_load(server->hasher) < server->options.max_passwords;
    BgPasswordTask *copy = room ? malloc(sizeof *copy) : NULL;
    if (!copy) {
        return bg_refusal_set(&request->why, BG_BUSY,
                              "Too many people are signing in at once. Try again shortly.");
    }
    *copy = *task;
    copy->task = (BgTask){work, conclude};
    copy->request = *request;
    bg_worker_add(server->hasher, &copy->task);
    return true;
}
