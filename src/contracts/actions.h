// Commands and views. A module offers its own at bg_commands and bg_views, and HTTP, `play`, the
// library and bots all reach them by name.
#pragma once

#include "contracts/city_form.h"
#include "contracts/forms.h"
#include "core/transaction.h"

// What a command amounts to, for a host that stops play and lets people go on talking.
typedef enum {
    BG_MOVE,
    BG_SPEECH, // reaches other players, and leaves their cities alone
    BG_NOTE,   // of what the player has seen, or will not see
} BgCommandKind;

// Runs with the player's city caught up. `result` starts with every field absent.
typedef bool BgActionHandler(BgRealm *realm, BgPlayerId player, const void *arguments,
                             void *result);

typedef struct {
    const char *name;
    const BgShape *arguments;
    const BgShape *result;
    BgActionHandler *run;
    bool dev;
    bool without_presence; // so it does not keep the city awake
    bool on_vacation;      // a move that is no order to the town, so a vacation allows it
    BgCommandKind kind;
    // The seconds by which the clock moves before the command runs; or NULL.
    BgTime (*jump)(const void *arguments);
    // In place of `result`, for a view whose members depend on the installed modules.
    const BgShape *(*result_in)(BgRealm *realm);
    const char *about; // for docs/openapi.yaml
} BgAction;

// Called inside a transaction.
static inline const BgShape *bg_result_shape(BgRealm *realm, const BgAction *action) {
    return action->result ? action->result : action->result_in(realm);
}

#define BG_MAX_ARGUMENTS_SIZE 4096

BG_EXTENSION_POINT(bg_commands, BgAction);
BG_EXTENSION_POINT(bg_views, BgAction);

// For an argument with `choices`: the position of the item that it names, or BG_NONE after a
// refusal.
int bg_choose(BgRealm *realm, const BgExtensionPoint *choices, const char *field, const char *name);

// A call by a player who is inside the realm, with structs in place of JSON.
// The sizes must be those of the action's own structs. `result` may be NULL, with size 0.
typedef struct {
    const char *name;
    const void *arguments;
    size_t arguments_size;
    void *result;
    size_t result_size;
} BgTypedCall;

// Both are called inside a transaction, and a refusal changes nothing. A fault, or a call that is
// itself at fault, refuses with BG_INTERNAL. There are no dev_* commands.
typedef struct {
    bool (*command)(BgRealm *realm, BgPlayerId player, BgTypedCall call);
    bool (*view)(BgRealm *realm, BgPlayerId player, BgTypedCall call);
} BgActions;

#define BG_ACTIONS_NAMES(X) \
    X(CODE, BG_UNKNOWN_COMMAND, "unknown_command", 404) \
    X(CODE, BG_UNKNOWN_VIEW, "unknown_view", 404) \
    X(CODE, BG_DEV_ONLY, "dev_only", 403)
BG_DECLARE_CONTRACT(BG_ACTIONS, BG_ACTIONS_NAMES);

static inline const BgActions *bg_actions(BgRealm *realm) {
    return bg_contract(realm, BG_ACTIONS);
}
