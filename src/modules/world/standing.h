// What a city's wars have left it with: protection, a truce, its tally, and what it knows and
// remembers of others.
#pragma once

#include "contracts/world.h"

extern const BgTable bg_standings_table;
extern const BgTable bg_rivals_table;

BgStanding bg_standing(BgRealm *realm, BgPlayerId player);

// A new city's protection begins.
void bg_standing_start(BgRealm *realm, BgPlayerId player);

// A player has sent an attack or scouts at a human city, and gives up what that costs.
void bg_standing_strikes(BgRealm *realm, BgPlayerId player, BgPlayerId other, BgMission mission);

void bg_standing_lost_defence(BgRealm *realm, BgPlayerId player);
void bg_standing_tally(BgRealm *realm, BgPlayerId player, BgLandmarkKind of, int32_t beaten);

void bg_note_attacked(BgRealm *realm, BgPlayerId player, BgPlayerId by);
bool bg_bears_grudge(BgRealm *realm, BgPlayerId player, BgPlayerId against);

void bg_learn(BgRealm *realm, BgPlayerId player, BgPlayerId of, const BgIntel *intel);
bool bg_intel(BgRealm *realm, BgPlayerId player, BgPlayerId other, BgIntel *intel);
