// The Horde's camps, where a town's captives wait to be freed.
#pragma once

#include "contracts/glory.h"
#include "contracts/missions.h"

// Owned by the town whose people it holds, with its tile's key as id.
typedef struct {
    BgPoint tile;
    BgTroops guards;
    int32_t captives;
    int32_t glory; // for beating it
    BgTime leaves_at;
} BgHordeCamp;

extern const BgTable bg_horde_camps_table;
extern const BgTable bg_horde_camp_timers;

// How many a defeat would cost the town now.
int32_t bg_captives_at_risk(BgRealm *realm, BgPlayerId player);

// `raiders` have won a raid that was worth `glory`.
void bg_take_captives(BgRealm *realm, BgPlayerId player, BgTroops raiders, int32_t glory);

// What rescues and defending others can still earn the player in this week of the season.
int32_t bg_rescue_glory_left(BgRealm *realm, BgPlayerId player);

// Awards as much of it as is left, and returns that.
int32_t bg_honour_helper(BgRealm *realm, BgPlayerId player, BgGlorySource source, int64_t deserved);

// Takes the town's camps off the map, for a town that is about to be no more.
bool bg_forget_camps(BgRealm *realm, BgPlayerId player);

bool bg_horde_camps_check(BgRealm *realm, BgPlayerId player);

// After a save that lacked a section: lets go of what the other sections no longer know of.
void bg_horde_camps_mend(BgRealm *realm, BgPlayerId player);
