#include "modules/army/module.h"

#include "modules/army/actions.h"
#include "modules/army/balance.h"
#include "modules/army/defence.h"
#include "modules/army/detachments.h"
#include "modules/army/garrison.h"
#include "modules/army/ranks.h"
#include "modules/army/training.h"

static const BgArmy contract = {
    .troops = bg_ranks_forces,
    .seasoned = bg_garrison_seasoned,
    .troops_in_marches = bg_detachments_total,
    .recruits = bg_training_people,
    .healed_at = bg_defence_healed_at,
    .totals = bg_ranks_totals,
    .drill_at = bg_drill_at,
    .training_cost = bg_training_cost,
    .train = bg_train,
    .dismiss = bg_ranks_dismiss,
    .set_garrison = bg_ranks_set_garrison,
    .add_troops = bg_ranks_add,
    .lose_defenders = bg_defence_lose,
    .lose_fraction = bg_defence_lose_share,
    .take_for_march = bg_detachment_take,
    .march_units = bg_detachment_units,
    .lose_on_march = bg_detachment_lose,
    .lose_guests = bg_detachment_lose_as_guest,
    .return_units = bg_detachment_return,
    .orders = {bg_training_list, bg_training_has, bg_training_cancel, bg_training_hurry},
};

static bool start(BgRealm *realm, BgPlayerId player, BgKit kit) {
    BgRanks ranks = {0};
    for (int troop = 0; kit == BG_WITH_KIT && troop < BG_TROOP_TYPES; troop++) {
        ranks.free.of[troop] = bg_balance(realm)->troops[troop].kit;
    }
    ranks.totals.granted = bg_troops_total(ranks.free);
    bg_put(realm, &bg_ranks_table, player, 0, &ranks);
    return true;
}

static bool check(BgRealm *realm, BgPlayerId owner) {
    return owner.n == 0 || (bg_training_check(realm, owner) && bg_defence_check(realm, owner) &&
                            bg_garrison_check(realm, owner) && bg_detachments_check(realm, owner) &&
                            bg_ranks_have_room(realm, owner, 0));
}

static const BgTable *const tables[] = {
    &bg_ranks_table,    &bg_training_table,    &bg_training_timers, &bg_wounded_table,
    &bg_healing_timers, &bg_detachments_table, &bg_postings_table,  NULL,
};
static const BgSection section = {
    "army", 2, tables, .start = start, .mend = bg_detachments_mend, .check = check,
};

static const BgOrderQueue queue = {"train", &contract.orders};

static const BgExtension extensions[] = {
    BG_EXTEND_WITH(bg_army_balance),     BG_EXTEND_ONE(bg_order_queues, &queue),
    BG_EXTEND_WITH(bg_army_commands),    BG_EXTEND_WITH(bg_garrison_extensions),
    BG_EXTEND_WITH(bg_training_actions), {0}};

const BgModule bg_army_module = {"army", BG_ARMY, &contract, &section, .extensions = extensions};
