// The soldiers at home: free and in the garrison.
#pragma once

#include "contracts/army.h"

typedef struct {
    BgTroops free;
    BgTroops garrison;
    BgMarchId last_march;
    BgArmyTotals totals;
} BgRanks;

extern const BgTable bg_ranks_table;

// The shape of a row that is just a BgTroops.
extern const BgShape bg_company_shape;

const BgRanks *bg_ranks(BgRealm *realm, BgPlayerId player);

// Makes the row writable and publishes troops_changed; a fault if the city is not caught up.
BgRanks *bg_ranks_edit(BgRealm *realm, BgPlayerId player);

// The sum of a player's rows in a table of companies.
BgTroops bg_companies_total(BgRealm *realm, const BgTable *table, BgPlayerId player);

// Refuses unless `wanted` is, type by type, from 0 up to `present`. `where` names them.
bool bg_troops_suffice(BgRealm *realm, BgTroops present, BgTroops wanted, const char *where);

// Refuses if `count` more soldiers, with those in training, would be too many for one city.
bool bg_ranks_have_room(BgRealm *realm, BgPlayerId player, int32_t count);

BgForces bg_ranks_forces(BgRealm *realm, BgPlayerId player);
BgArmyTotals bg_ranks_totals(BgRealm *realm, BgPlayerId player);
bool bg_ranks_add(BgRealm *realm, BgPlayerId player, BgTroop troop, int32_t count);
bool bg_ranks_dismiss(BgRealm *realm, BgPlayerId player, BgTroop troop, int32_t count);
bool bg_ranks_set_garrison(BgRealm *realm, BgPlayerId player, BgTroop troop, int32_t count);
