// The Actions contract.
#include "contracts/population.h"
#include "game/dispatch.h"

typedef struct {
    BgActionKind kind;
    BgPlayerId player;
    BgTypedCall call;
} Request;

static bool perform(BgRealm *realm, void *context) {
    const Request *request = context;
    BgTypedCall call = request->call;
    const BgAction *action = bg_action_named(realm, request->kind, call.name);
    bg_require(realm, action && !action->dev && call.arguments_size == action->arguments->size);
    bg_require(realm, action->result != NULL);
    bg_require(realm, !call.result || call.result_size == action->result->size);
    bg_require(realm, !bg_shape_violation(action->arguments, call.arguments));
    void *result = call.result ? call.result : bg_scratch(realm, action->result->size);
    bg_shape_clear(action->result, result);
    return (request->kind == BG_VIEW || bg_takes_command(realm, request->player, action)) &&
           action->run(realm, request->player, call.arguments, result);
}

static Request *admit(BgRealm *realm, Request *request) {
    const BgPopulation *population = bg_population(realm);
    if (population->presence_is_due(realm, request->player)) {
        population->note_presence(realm, request->player);
    } else if (!population->is_current(realm, request->player)) {
        population->catch_up(realm, request->player);
    }
    return request;
}

static bool command(BgRealm *realm, BgPlayerId player, BgTypedCall call) {
    return bg_transact(realm, perform, admit(realm, &(Request){BG_COMMAND, player, call}));
}

static bool view(BgRealm *realm, BgPlayerId player, BgTypedCall call) {
    return bg_rehearse(realm, perform, admit(realm, &(Request){BG_VIEW, player, call}));
}

const BgActions bg_typed_actions = {command, view};
