// A town's raids, from setting out to the tribute or the battle.
#pragma once

#include "contracts/world.h"
#include "core/clock.h"

// With its march as id.
typedef struct {
    BgTime arrives_at;
    BgTroops troops;
    BgGoods tribute;
    int32_t glory; // for repelling it
} BgRaid;

extern const BgTable bg_raids_table;
extern const BgTable bg_wave_timers;
extern const BgTable bg_tribute_timers;

// Sets the town's timer for the next wave that will not spare it, if there is one.
void bg_await_wave(BgRealm *realm, BgPlayerId player);

// The raid that would set out at that time, if the town stayed as it is.
BgRaid bg_size_raid(BgRealm *realm, BgPlayerId player, BgTime sets_out_at);

// The one on the road, or NULL.
const BgRaid *bg_raid_on(BgRealm *realm, BgPlayerId player);

BgGoods bg_raid_spoils(BgRealm *realm, const BgRaid *raid);

// The town's part of a raid's glory: all of it, unless it needed its guests. `companies` are the
// battle's, the raiders first.
int32_t bg_own_glory(int32_t glory, BgList companies, BgPlayerId player);

BgEventHandler bg_on_raid_fought;

bool bg_raids_check(BgRealm *realm, BgPlayerId player);
