// One long scenario ends in one hash, whatever the compiler and the machine. Its balance is
// tests/data/fixed_balance, so retuning the game leaves the pin alone. A change to the rules, to
// what is stored or to the table of commands moves it: take the new one once `make same` agrees.
#include "game/war/faults/simulation.h"
#include "support/testing.h"

#define PINNED_HASH 0xf651cc3908fd6e31U

TEST(a_long_scenario_ends_in_the_pinned_hash) {
    uint64_t hash = simulate(7, 3000, false);
    if (hash != PINNED_HASH) {
        fail_at(HERE, "the hash is 0x%016llx", (unsigned long long)hash);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_long_scenario_ends_in_the_pinned_hash, simulation_tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
