#include "modules/army/ranks.h"

#include "contracts/facts.h"
#include "contracts/population.h"
#include "modules/army/defence.h"
#include "modules/army/detachments.h"
#include "modules/army/garrison.h"
#include "modules/army/training.h"

static const BgField fields[] = {
    {BG_TROOPS(BgRanks, free)},
    {BG_TROOPS(BgRanks, garrison)},
    {BG_INT(BgRanks, last_march, 0, BG_MAX_ID)},
    {BG_FIELD_AT(BgRanks, totals.granted, "granted", BG_KIND_INT), .max = INT64_MAX},
    {BG_FIELD_AT(BgRanks, totals.fallen, "fallen", BG_KIND_INT), .max = INT64_MAX},
    {BG_FIELD_AT(BgRanks, totals.trained, "trained", BG_KIND_INT), .max = INT64_MAX,
     .keys = &bg_troop_types, .sparse = true, .optional = true},
};
static const BgShape shape = BG_SHAPE(BgRanks, fields);

const BgTable bg_ranks_table = {50, "ranks", &shape, BG_ONE_PER_PLAYER};

static const BgField company_fields[] = {
    {BG_FIELD_AT(BgTroops, of, "troops", BG_KIND_INT), .max = BG_MAX_SOLDIERS,
     .keys = &bg_troop_types, .sparse = true},
};
const BgShape bg_company_shape = BG_SHAPE(BgTroops, company_fields);

const BgRanks *bg_ranks(BgRealm *realm, BgPlayerId player) {
    return bg_single(realm, &bg_ranks_table, player);
}

BgRanks *bg_ranks_edit(BgRealm *realm, BgPlayerId player) {
    bg_require_current(realm, player);
    bg_announce(realm, BG_TROOPS_CHANGED, player);
    return bg_edit(realm, bg_ranks(realm, player));
}

BgTroops bg_companies_total(BgRealm *realm, const BgTable *table, BgPlayerId player) {
    BgTroops total = {0};
    BG_SCAN (BgTroops, company, realm, table, player) {
        total = bg_troops_plus(total, *company);
        bg_require(realm, bg_troops_total(total) <= BG_MAX_SOLDIERS);
    }
    return total;
}

bool bg_troops_suffice(BgRealm *realm, BgTroops present, BgTroops wanted, const char *where) {
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        const char *name = bg_troop_types.names[troop];
        if (wanted.of[troop] < 0) {
            return bg_refuse(realm, BG_OUT_OF_RANGE, "A count of %s is below 0.", name);
        }
        if (wanted.of[troop] > present.of[troop]) {
            bg_refusal_set(bg_refusal(realm), BG_NOT_ENOUGH_TROOPS, "Only %d %s are %s, not %d.",
                           present.of[troop], name, where, wanted.of[troop]);
            bg_facts(bg_refusal(realm))->limit = present.of[troop];
            return false;
        }
    }
    return true;
}

BgForces bg_ranks_forces(BgRealm *realm, BgPlayerId player) {
    const BgRanks *ranks = bg_ranks(realm, player);
    return (BgForces){ranks->free, ranks->garrison,
                      bg_companies_total(realm, &bg_detachments_table, player),
                      bg_companies_total(realm, &bg_wounded_table, player)};
}

BgArmyTotals bg_ranks_totals(BgRealm *realm, BgPlayerId player) {
    return bg_ranks(realm, player)->totals;
}

bool bg_ranks_have_room(BgRealm *realm, BgPlayerId player, int32_t count) {
    int32_t room = BG_MAX_SOLDIERS - bg_forces_total(bg_ranks_forces(realm, player)) -
                   bg_training_soldiers(realm, player);
    if (count <= room) {
        return true;
    }
    bg_refusal_set(bg_refusal(realm), BG_TOO_MANY_SOLDIERS, "A city has at most %d soldiers.",
                   BG_MAX_SOLDIERS);
    bg_facts(bg_refusal(realm))->limit = BG_MAX_SOLDIERS;
    return false;
}

bool bg_ranks_add(BgRealm *realm, BgPlayerId player, BgTroop troop, int32_t count) {
    bg_require(realm, count >= 0);
    if (!bg_ranks_have_room(realm, player, count)) {
        return false;
    }
    BgRanks *ranks = bg_ranks_edit(realm, player);
    ranks->free.of[troop] += count;
    bg_accrue(&ranks->totals.granted, count);
    return true;
}

static BgTroops only(BgTroop troop, int32_t count) {
    BgTroops troops = {0};
    troops.of[troop] = count;
    return troops;
}

bool bg_ranks_dismiss(BgRealm *realm, BgPlayerId player, BgTroop troop, int32_t count) {
    if (!bg_troops_suffice(realm, bg_ranks(realm, player)->free, only(troop, count), "free")) {
        return false;
    }
    bg_ranks_edit(realm, player)->free.of[troop] -= count;
    bg_population(realm)->soldiers_dismissed(realm, player, count);
    return true;
}

bool bg_ranks_set_garrison(BgRealm *realm, BgPlayerId player, BgTroop troop, int32_t count) {
    const BgRanks *before = bg_ranks(realm, player);
    BgTroops at_home = bg_troops_plus(before->free, before->garrison);
    if (!bg_troops_suffice(realm, at_home, only(troop, count), "at home")) {
        return false;
    }
    BgRanks *ranks = bg_ranks_edit(realm, player);
    bg_garrison_changed(realm, player, troop, count - ranks->garrison.of[troop]);
    ranks->garrison.of[troop] = count;
    ranks->free.of[troop] = at_home.of[troop] - count;
    return true;
}
