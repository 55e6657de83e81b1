// The marches of others that are on their way to a city, or stationed in it.
#pragma once

#include "modules/world/marches.h"

// Owned by that city, with the march's id.
extern const BgTable bg_approaches_table;

// Makes the target's row agree with the march's state or, if it is `over`, takes the row away.
void bg_visitors_note(BgRealm *realm, const BgMarchRow *march, bool over);

// Scouts are not seen until they arrive.
BgList bg_incoming_list(BgRealm *realm, BgPlayerId player);
BgList bg_guest_list(BgRealm *realm, BgPlayerId player);
bool bg_attack_between(BgRealm *realm, BgPlayerId a, BgPlayerId b);

// Whether any march is on the road to the city.
bool bg_is_approached(BgRealm *realm, BgPlayerId player);

// Turns home all who are on the way to the city or in it.
void bg_send_visitors_home(BgRealm *realm, BgPlayerId player);

// Turns home the stationed armies that are no longer with a Circle-mate: those of the player, or
// those and the ones in its city.
void bg_recall_unwelcome(BgRealm *realm, BgPlayerId player);
void bg_ties_broken(BgRealm *realm, BgPlayerId player);

// Whether the target's row agrees with the march's state.
bool bg_is_expected(BgRealm *realm, const BgMarchRow *march);
bool bg_visitors_check(BgRealm *realm, BgPlayerId player);
