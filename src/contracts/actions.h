// The table of commands and views, for players who are inside the realm: the same names, checks
// and results as over HTTP, with structs in place of JSON.
#pragma once

#include "contracts/city_form.h"
#include "contracts/forms.h"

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

static inline const BgActions *bg_actions(BgRealm *realm) {
    return bg_contract(realm, BG_ACTIONS);
}
