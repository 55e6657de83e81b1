// Army alone on the bench, with one city that has its kit.
#pragma once

#include "support/bench.h"

#define ILYA PLAYER(1)

// Calls a member of the contract.
#define ARMY(member, ...) bg_army(bench.realm)->member(bench.realm, __VA_ARGS__)

int barracks_set_up(void **state);
#define ARMY_TEST(test) cmocka_unit_test_setup_teardown(test, barracks_set_up, bench_tear_down)

static inline BgForces forces(void) {
    return ARMY(troops, ILYA);
}
