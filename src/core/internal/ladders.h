// What the ladders are made of, and how the rest of the core keeps them true.
#pragma once

#include "core/internal/rack.h"
#include "core/ladders.h"

// Of a player or a team.
typedef struct {
    int64_t on[BG_LADDERS];
    int32_t team;  // of a player
    int32_t heads; // the players counted in it; with 0 it is on no ladder
} BgClimber;

typedef struct {
    BgRack rungs[2][BG_LADDERS]; // bare; of players, then of teams
    BG_ARRAY(BgClimber) players; // by id
    BgRack teams;
    BG_ARRAY(BgTime) stale_at; // by id
    BG_ARRAY(BgTime) soonest;  // for each run of players, no later than any of theirs
    BgTime scored_at;
    bool spoiled; // all of it is to be made again
} BgLadders;

// Marks as stale whatever the open transaction has touched.
void bg_ladders_notice(BgRealm *realm);

void bg_ladders_free(BgLadders *ladders);
