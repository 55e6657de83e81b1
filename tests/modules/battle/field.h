// Battle alone on the bench.
#pragma once

#include "support/bench.h"

// A side of one company.
typedef struct {
    BgTroops troops;
    int32_t bonus;
    int32_t wall;
    bool starving;
    bool tired;
} Side;

// Valid until the next call.
const BgBattleRequest *request_of(Side attacker, Side defender);

int field_set_up(void **state);
#define FIELD_TEST(test) cmocka_unit_test_setup_teardown(test, field_set_up, bench_tear_down)

// Infantry, archers, cavalry and siege engines.
#define SIDE(...) ((Side){.troops = {{__VA_ARGS__}}})

BgOutcome fight(Side attacker, Side defender, uint64_t seed);
BgForecast foresee(Side attacker, Side defender);

// Everyone who came either fell or lived, a winner keeps someone, and the forecast allowed for it.
void assert_as_foreseen(const BgOutcome *outcome, const BgForecast *forecast);
