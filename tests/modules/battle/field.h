// Battle alone on the bench.
#pragma once

#include "support/bench.h"

int field_set_up(void **state);
#define FIELD_TEST(test) cmocka_unit_test_setup_teardown(test, field_set_up, bench_tear_down)

// Infantry, archers, cavalry and siege engines.
#define SIDE(...) ((BgSide){.troops = {{__VA_ARGS__}}})

BgOutcome fight(BgSide attacker, BgSide defender, uint64_t seed);
BgForecast foresee(BgSide attacker, BgSide defender);

// Everyone who came either fell or lived, a winner keeps someone, and the forecast allowed for it.
void assert_as_foreseen(const BgOutcome *outcome, const BgForecast *forecast);
