#include <string.h>

#include "core/json.h"
#include "server/host/acts.h"
#include "server/http/passwords.h"
#include "server/http/routes.h"
#include "server/names.h"
#include "server/state.h"

bool bg_may_moderate(BgRequest *request) {
    return bg_is_moderator(request->server->realm, request->player) ||
           bg_refusal_set(&request->why, BG_NOT_MODERATOR, "Only a moderator may do this.");
}

bool bg_serve_oversight(BgRequest *request) {
    BgServer *server = request->server;
    const char *path = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(request->http));
    json_t *arguments = NULL;
    bool done = bg_read_query(request, &arguments);
    BgAct look = {request->player, strrchr(path, '/') + 1, arguments, true,
                  bg_host_clock_now(server)};
    done =
        done && (bg_oversee(server->realm, &look, &server->text) || bg_refused_by_realm(request));
    json_decref(arguments);
    if (done) {
        bg_outbox_reply(server, request->http);
    }
    return done;
}

static bool perform(BgRequest *request, const char *hash,
                    bool (*how)(BgRealm *realm, BgAct *act, BgBuffer *reply)) {
    BgServer *server = request->server;
    json_t *arguments = NULL;
    if (!bg_has_no_query(request) || !bg_read_body(request, &arguments)) {
        return false;
    }
    BgAct act = {request->player,
                 request->rest,
                 arguments,
                 .wall = bg_host_clock_now(server),
                 .hash = hash,
                 .directory = server->directory,
                 .backup = server->options.backup};
    bool done = how(server->realm, &act, &server->text) || bg_refused_by_realm(request);
    json_decref(arguments);
    bg_coordinator_after_act(server, act.whom);
    return done;
}

static bool finish_resetting(BgPasswordTask *task) {
    BgRequest *request = &task->request;
    if (!bg_may_moderate(request) || !perform(request, task->new_hash, bg_act)) {
        return false;
    }
    BgBuffer *out = &request->server->text;
    bg_buffer_clear(out);
    bg_json_open(out, '{');
    bg_json_key(out, "password");
    bg_json_text(out, task->new_password);
    bg_json_close(out, '}');
    bg_outbox_reply(request->server, request->http);
    return true;
}

bool bg_serve_act(BgRequest *request) {
    if (strcmp(request->rest, bg_act_kinds.names[BG_ACT_RESET_PASSWORD]) == 0) {
        BgPasswordTask task = {.finish = finish_resetting, .signed_in = true};
        bg_make_password(task.new_password);
        return perform(request, "", bg_try_act) && bg_await_passwords(request, &task);
    }
    if (!perform(request, NULL, bg_act)) {
        return false;
    }
    bg_outbox_reply(request->server, request->http);
    return true;
}
