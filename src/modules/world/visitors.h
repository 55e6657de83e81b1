// The marches of others that are on their way to a city, or stationed in it.
#pragma once

#include "modules/world/marches.h"

typedef struct {
    BgPlayerId from; // or BG_REALM
} BgApproach;

// Owned by that city, with the march's id.
extern const BgTable bg_approaches_table;

const BgMarchRow *bg_approaching(BgRealm *realm, const BgApproach *approach);

// Makes the target's row agree with the march's state or, if it is `over`, takes the row away.
void bg_visitors_note(BgRealm *realm, const BgMarchRow *march, bool over);

// A hidden mission is not seen until it arrives.
BgList bg_incoming_list(BgRealm *realm, BgPlayerId player);
BgList bg_guest_list(BgRealm *realm, BgPlayerId player);
bool bg_attack_between(BgRealm *realm, BgPlayerId a, BgPlayerId b);

// Whether any march is on the road to the city.
bool bg_is_approached(BgRealm *realm, BgPlayerId player);

// Whether the target's row agrees with the march's state.
bool bg_is_expected(BgRealm *realm, const BgMarchRow *march);
bool bg_visitors_check(BgRealm *realm, BgPlayerId player);
