// The steps that every call with JSON arguments takes.
#include <stdalign.h>

#include "contracts/absence.h"
#include "contracts/population.h"
#include "core/clock.h"
#include "core/json.h"
#include "core/players.h"
#include "game/dispatch.h"
#include "game/game.h"
#include "game/json_reader.h"

typedef struct {
    const BgCall *call;
    const BgAction *action;
    BgBuffer *reply;
    alignas(max_align_t) char arguments[BG_MAX_ARGUMENTS_SIZE];
} Request;

static bool note_presence(BgRealm *realm, void *context) {
    const Request *request = context;
    bg_population(realm)->note_presence(realm, request->call->player);
    return true;
}

static bool admit(BgRealm *realm, BgActionKind kind, Request *request) {
    const BgCall *call = request->call;
    if (request->action->dev && !call->dev) {
        return bg_refuse(realm, BG_DEV_ONLY,
                         "%s needs a server started with --dev, or a realm created with `dev`.",
                         call->name);
    }
    bg_prefetch(realm, call->player);
    if (!bg_check_player(realm, call->player) ||
        !(call->from_query ? bg_json_decode_query : bg_json_decode)(
            call->arguments, request->action->arguments, request->arguments, bg_refusal(realm))) {
        return false;
    }
    // An earlier command may have left something due in this very second.
    return ((kind == BG_VIEW && call->between_slices) || bg_advance(realm, bg_now(realm))) &&
           (request->action->without_presence ||
            !bg_population(realm)->presence_is_due(realm, call->player) ||
            bg_transact(realm, note_presence, request));
}

static bool answer(BgRealm *realm, void *context) {
    const Request *request = context;
    const BgAction *action = request->action;
    const BgShape *shape = bg_result_shape(realm, action);
    void *result = bg_scratch(realm, shape->size);
    bg_shape_clear(shape, result);
    bg_population(realm)->catch_up(realm, request->call->player);
    if (!action->run(realm, request->call->player, request->arguments, result)) {
        return false;
    }
    bg_buffer_clear(request->reply);
    bg_json_object(request->reply, shape, result);
    return !request->reply->failed || bg_refuse(realm, BG_INTERNAL, "Memory ran out.");
}

static bool obey(BgRealm *realm, void *context) {
    const Request *request = context;
    const BgCall *call = request->call;
    if (!bg_takes_command(realm, call->player, request->action) || !answer(realm, context)) {
        return false;
    }
    // What a move did is never part of the absence that follows it.
    if (request->action->kind == BG_MOVE && bg_has_contract(realm, BG_ABSENCE)) {
        bg_absence(realm)->note_visit(realm, call->player);
    }
    return !call->then || call->then(realm, call->context);
}

static bool jump(BgRealm *realm, const Request *request) {
    const BgClockMover *mover = &request->call->mover;
    BgTime seconds = request->action->jump(request->arguments);
    return mover->move ? mover->move(mover->context, seconds)
                       : bg_advance(realm, bg_now(realm) + seconds);
}

static bool prepare(BgRealm *realm, BgActionKind kind, Request *request) {
    request->action = bg_action_named(realm, kind, request->call->name);
    return request->action && admit(realm, kind, request) &&
           (!request->action->jump || jump(realm, request));
}

bool bg_game_command(BgRealm *realm, const BgCall *call, BgBuffer *reply) {
    Request request;
    request.call = call;
    request.reply = reply;
    return prepare(realm, BG_COMMAND, &request) && bg_transact(realm, obey, &request);
}

bool bg_game_view(BgRealm *realm, const BgCall *call, BgBuffer *reply) {
    Request request;
    request.call = call;
    request.reply = reply;
    return prepare(realm, BG_VIEW, &request) && bg_rehearse(realm, answer, &request);
}
