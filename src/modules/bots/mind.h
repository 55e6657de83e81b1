// When a bot visits its city.
#pragma once

#include "contracts/balance.h"

extern const BgTable bg_minds_table;
extern const BgTable bg_waking_timers;
extern const BgTable bg_alarm_timers;

void bg_mind_adopt(BgRealm *realm, BgPlayerId player, BgCharacter character,
                   int32_t visits_per_day);

// The same for a neighbour, whose character follows from its id and the realm's difficulty.
void bg_mind_give(BgRealm *realm, BgPlayerId player);

int32_t bg_mind_character(BgRealm *realm, BgPlayerId player);
bool bg_mind_check(BgRealm *realm, BgPlayerId owner);
void bg_mind_rouse(BgRealm *realm, BgPlayerId player, BgTime at);
