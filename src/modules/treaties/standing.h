// A city's protection, its truce and its tallies.
#pragma once

#include "contracts/treaties.h"

extern const BgTable bg_standings_table;

BgStanding bg_standing(BgRealm *realm, BgPlayerId player);
BgTime bg_newcomer_seconds(BgRealm *realm);

// The end of the day that an attack at that moment can be answered for; BG_NEVER for BG_NEVER.
BgTime bg_day_to_answer(BgRealm *realm, BgTime attacked_at);

// `end`, or BG_NEVER if it has passed.
BgTime bg_unless_past(BgRealm *realm, BgTime end);

// A new city's protection begins.
void bg_standing_start(BgRealm *realm, BgPlayerId player);

// A player has sent an attack or scouts at a human city, and gives up what that costs.
void bg_standing_forfeit(BgRealm *realm, BgPlayerId player, BgPurpose purpose);

// An attack of the player's on a city has set out or arrived, at that moment.
void bg_standing_struck(BgRealm *realm, BgPlayerId player, BgTime at);

void bg_standing_begin_truce(BgRealm *realm, BgPlayerId player);
void bg_standing_tally(BgRealm *realm, BgPlayerId player, BgLandmarkKind of, int32_t beaten);
