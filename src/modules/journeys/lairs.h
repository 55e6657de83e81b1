// The lair that a bylina's end puts on the map, for its player to attack.
#pragma once

#include "contracts/heroes.h"
#include "contracts/missions.h"

typedef struct {
    BgFoe foe;
    BgPoint tile;
} BgLair;

extern const BgShape bg_lair_shape;

// Of BgLair, with the foe as id.
extern const BgTable bg_lairs_table;
extern const BgTable bg_lair_owners_table;

// The foe's lair that stands already, or a new one near the town. With no free tile, it has no foe.
BgLair bg_lair_reveal(BgRealm *realm, BgPlayerId player, BgFoe foe);

bool bg_lairs_remove(BgRealm *realm, BgPlayerId player);
// Forgets those that the map has lost.
void bg_lairs_mend(BgRealm *realm, BgPlayerId player);
bool bg_lairs_check(BgRealm *realm, BgPlayerId owner);
