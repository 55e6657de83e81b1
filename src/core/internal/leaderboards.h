// What the leaderboards are made of, and how the rest of the core keeps them true.
#pragma once

#include "core/internal/realm_rows.h"
#include "core/leaderboards.h"

// Of a player or a team.
typedef struct {
    int32_t team;  // of a player
    int32_t heads; // the players counted in it; with 0 it is on no leaderboard
    int64_t on[BG_MAX_LEADERBOARDS];
} BgContender;

typedef struct {
    int boards;
    uint32_t team_boards;                     // as in BgScores
    BgRealmRows keys[2][BG_MAX_LEADERBOARDS]; // bare; of players, then of teams
    BG_ARRAY(char) players; // by id: of each BgContender, only as much as `boards` uses
    BgRealmRows teams;
    BG_ARRAY(BgTime) stale_at; // by id
    BG_ARRAY(BgTime) soonest;  // for each run of players, no later than any of theirs
    BgTime scored_at;
    bool spoiled; // all of it is to be made again
} BgLeaderboards;

// Marks as stale whatever the open transaction has touched.
void bg_leaderboards_notice(BgRealm *realm);

void bg_leaderboards_free(BgLeaderboards *leaderboards);
