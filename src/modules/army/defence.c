#include "modules/army/defence.h"

#include "contracts/effects.h"
#include "contracts/population.h"
#include "modules/army/garrison.h"
#include "modules/army/ranks.h"

static bool heal(BgRealm *realm, BgPlayerId player, int64_t due) {
    bg_population(realm)->catch_up(realm, player);
    const BgTroops *healed = bg_get(realm, &bg_wounded_table, player, due);
    bg_require(realm, healed != NULL);
    BgRanks *ranks = bg_ranks_edit(realm, player);
    ranks->free = bg_troops_plus(ranks->free, *healed);
    bg_delete(realm, healed);
    return true;
}

const BgTable bg_wounded_table = {53, "wounded", &bg_company_shape, BG_MANY_PER_PLAYER};
const BgTable bg_healing_timers = BG_TIMERS(54, "healing_timers", heal, .foreseeable = true);

static void admit(BgRealm *realm, BgPlayerId player, BgTroops wounded) {
    BgTime due =
        bg_now(realm) + bg_with_effects_up(realm, player, BG_STAT_HEALING_TIME, BG_NONE,
                                           (BgTime)bg_constants(realm)->wounded_hours * BG_HOUR);
    const BgTroops *ward = bg_get(realm, &bg_wounded_table, player, due);
    if (ward) {
        wounded = bg_troops_plus(wounded, *ward);
    } else {
        bg_schedule(realm, &bg_healing_timers, player, due, due);
    }
    bg_put(realm, &bg_wounded_table, player, due, &wounded);
}

BgTroops bg_defence_nurse(BgRealm *realm, BgPlayerId player, BgTroops losses) {
    BgTroops wounded;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        wounded.of[troop] =
            (int32_t)bg_scale_down(losses.of[troop], bg_constants(realm)->wounded_share);
    }
    bg_accrue(&bg_ranks_edit(realm, player)->totals.fallen,
              bg_troops_total(losses) - bg_troops_total(wounded));
    if (bg_troops_total(wounded) > 0) {
        admit(realm, player, wounded);
    }
    return wounded;
}

static BgTroops defenders(BgRealm *realm, BgPlayerId player) {
    const BgRanks *ranks = bg_ranks(realm, player);
    return bg_troops_plus(ranks->free, ranks->garrison);
}

bool bg_defence_lose(BgRealm *realm, BgPlayerId player, BgTroops losses, BgTroops *wounded) {
    if (!bg_troops_suffice(realm, defenders(realm, player), losses, "at home")) {
        return false;
    }
    BgRanks *ranks = bg_edit(realm, bg_ranks(realm, player));
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        int32_t shares[2];
        bg_apportion(losses.of[troop],
                     (int32_t[]){ranks->free.of[troop], ranks->garrison.of[troop]}, 2, shares);
        ranks->free.of[troop] -= shares[0];
        ranks->garrison.of[troop] -= shares[1];
        bg_garrison_changed(realm, player, troop, -shares[1]);
    }
    *wounded = bg_defence_nurse(realm, player, losses);
    return true;
}

bool bg_defence_lose_share(BgRealm *realm, BgPlayerId player, BgFixed share, BgTroops *wounded) {
    BgTroops losses = defenders(realm, player);
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        losses.of[troop] = (int32_t)bg_scale_down(losses.of[troop], bg_clamp(share, 0, BG_ONE));
    }
    return bg_defence_lose(realm, player, losses, wounded);
}

BgTime bg_defence_healed_at(BgRealm *realm, BgPlayerId player) {
    const BgTroops *first = bg_first(realm, &bg_wounded_table, player);
    return first ? bg_id_of(first) : BG_NEVER;
}

bool bg_defence_check(BgRealm *realm, BgPlayerId player) {
    return bg_timers_match(realm, &bg_healing_timers, &bg_wounded_table, player);
}
