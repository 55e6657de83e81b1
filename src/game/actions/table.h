// The one table of commands and views.
#pragma once

#include "contracts/actions.h"
#include "game/actions/action.h"

typedef enum {
    BG_COMMAND,
    BG_VIEW
} BgActionKind;

// NULL after a refusal.
const BgAction *bg_action_named(BgRealm *realm, BgActionKind kind, const char *name);

extern const BgActions bg_typed_actions;
