#include "cli/rebalance.h"

#include <stdlib.h>

#include "cli/backups/before.h"
#include "game/balance/draft.h"
#include "game/balance/section.h"
#include "server/log.h"
#include "sheets/comparison.h"

static void log_change(void *context, const BgPairing *pairing) {
    (void)context;
    if (pairing->differs) {
        bg_log("The balance changes: %s.%s%s%s from %s to %s.", pairing->file->name, pairing->key,
               pairing->column ? "." : "", pairing->column ? pairing->column : "", pairing->first,
               pairing->second);
    }
}

static bool is_in_force(BgRealm *realm, void *balance) {
    return bg_balance_is_kept(realm, balance);
}

bool bg_rebalance(BgRealm *realm, bool holds, void *context, BgRefusal *why) {
    const BgRun *run = context;
    if (bg_transact(realm, is_in_force, run->balance)) {
        return true;
    }
    if (!holds) {
        bg_log("The realm's balance differs from %s, and a takeover keeps the realm's. To change "
               "it, stop every server of the realm, and start this one first.",
               run->options.balance);
        return true;
    }
    BgBalance *old = bg_balance_copy(bg_balance(realm));
    if (!old) {
        return bg_refusal_set(why, BG_INTERNAL, "Memory ran out.");
    }
    bool changed = bg_game_rebalance(realm, run->balance);
    if (!changed) {
        *why = *bg_refusal(realm);
    }
    changed = changed && bg_back_up_beside(run, "rebalance", why);
    if (changed) {
        bg_log("The realm takes the balance of %s.", run->options.balance);
        bg_compare_balances(old, run->balance, log_change, NULL);
    }
    free(old);
    return changed;
}
