// A city's protection, its truce and its tallies.
#pragma once

#include "contracts/treaties.h"

extern const BgTable bg_standings_table;

BgStanding bg_standing(BgRealm *realm, BgPlayerId player);

// A new city's protection begins.
void bg_standing_start(BgRealm *realm, BgPlayerId player);

// A player has sent an attack or scouts at a human city, and gives up what that costs.
void bg_standing_strikes(BgRealm *realm, BgPlayerId player, BgPurpose purpose);

void bg_standing_lost_defence(BgRealm *realm, BgPlayerId player);
void bg_standing_tally(BgRealm *realm, BgPlayerId player, BgLandmarkKind of, int32_t beaten);
