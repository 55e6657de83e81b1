// Finds the commands and views that the modules offer.
#pragma once

#include "contracts/actions.h"

typedef enum {
    BG_COMMAND,
    BG_VIEW
} BgActionKind;

// NULL after a refusal.
const BgAction *bg_action_named(BgRealm *realm, BgActionKind kind, const char *name);

extern const BgActions bg_typed_actions;

// Refuses an order to a town that is on vacation.
bool bg_takes_command(BgRealm *realm, BgPlayerId player, const BgAction *command);
