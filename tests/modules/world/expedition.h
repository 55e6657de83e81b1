// World and Treaties on the bench, beside an Army that only counts and a Battle that follows a
// script.
#pragma once

#include "modules/world/forecast.h"
#include "modules/world/lookup.h"
#include "modules/world/marches.h"
#include "modules/world/sites.h"
#include "support/bench.h"

#define WORLD(member, ...) bg_world(bench.realm)->member(bench.realm, __VA_ARGS__)
#define TREATIES(member, ...) bg_treaties(bench.realm)->member(bench.realm, __VA_ARGS__)

// The first two cities of seed 1, and what stands around them.
#define ILYA PLAYER(1)
#define NEIGHBOUR PLAYER(2)
#define HOME ((BgPoint){128, 128})
#define HOME_CAMP ((BgPoint){126, 127})
#define NEIGHBOURS_CITY ((BgPoint){132, 127})
#define NEIGHBOURS_CAMP ((BgPoint){135, 127})
#define WILD_CAMP ((BgPoint){132, 125})  // of level 3, five tiles from home
#define METAL_NODE ((BgPoint){127, 126}) // 3,574
#define FOOD_NODE ((BgPoint){123, 119})  // 724

typedef struct {
    // What the next battle or forecast gives. The attacker wins, and nobody falls, unless told.
    BgWinner winner;
    BgTroops losses;
    BgTroops enemy_losses;
    // What Battle was last asked: each side's leader, with the troops of the whole side.
    BgCompany attacker;
    BgCompany defender;
    int32_t wall;
    uint64_t seed;
    int battles;
    bool army_refuses; // to send
} Script;

extern Script script;

// Opens the bench with ILYA and NEIGHBOUR, a bot.
int expedition_set_up(void **state);
#define WORLD_TEST(test) cmocka_unit_test_setup_teardown(test, expedition_set_up, bench_tear_down)

BgMarchId dispatch(BgPlayerId player, BgMission mission, BgPoint tile, BgTroops troops);
BgProspect weigh(BgMission mission, BgPoint tile, BgTroops troops);
#define assert_not_sent(code, player, ...) \
    assert_refused(code, WORLD(start_march, player, &(BgMarchPlan){__VA_ARGS__}, &(BgMarchId){0}))

// Each fails the test if there is none.
BgLandmark landmark_at(BgPoint tile);
BgMarch first_march(BgPlayerId player);

// Runs the clock to the end of the present state of the player's first march.
void run_leg(BgPlayerId player);

void assert_tile(BgPoint actual, BgPoint expected);
