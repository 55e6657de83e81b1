// Giving a stored realm the balance of --balance.
#pragma once

#include "cli/subcommands.h"

// A BgRebalancer whose context is the run. If the realm's balance differs from the run's, it backs
// the store up, makes the change, which is yet to be stored, and logs each value.
bool bg_rebalance(BgRealm *realm, bool holds, void *context, BgRefusal *why);
