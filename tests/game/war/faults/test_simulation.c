// Usage: test_simulation [STEPS [FIRST_SEED]]. Each seed is a realm, which is played to its end.
#include <stdio.h>
#include <stdlib.h>

#include "game/war/faults/scenario.h"
#include "game/war/faults/simulation.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/common_interface_defs.h>
#endif

#define REALM_STEPS 2000
#define USUAL_STEPS (3 * REALM_STEPS)

static int64_t steps = USUAL_STEPS;
static int64_t first_seed = 1;

TEST(nothing_is_lost_or_doubled_under_faults) {
    int64_t realms = (steps - 1) / REALM_STEPS + 1;
    for (int64_t realm = 0; realm < realms; realm++) {
        simulate(first_seed + realm, REALM_STEPS, true);
        if ((realm + 1) % 100 == 0 || realm + 1 == realms) {
            print_message("%lld steps, to seed %lld\n", ((long long)realm + 1) * REALM_STEPS,
                          (long long)first_seed + realm);
        }
    }
    // A short run from another seed may well miss something.
    if (steps >= (first_seed == 1 ? USUAL_STEPS : 20 * USUAL_STEPS)) {
        assert_met_everything();
    }
}

static bool read_number(const char *text, int64_t *number) {
    char *end = NULL;
    *number = strtoll(text, &end, 10);
    return *end == '\0' && *number > 0 && *number < INT64_MAX / 2;
}

int main(int count, char **arguments) {
    if (count > 3 || (count > 1 && !read_number(arguments[1], &steps)) ||
        (count > 2 && !read_number(arguments[2], &first_seed))) {
        fputs("STEPS and SEED are whole numbers, from 1.\n", stderr);
        return 2;
    }
#ifdef __SANITIZE_ADDRESS__
    __sanitizer_set_death_callback(scenario_report);
#endif
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(nothing_is_lost_or_doubled_under_faults, simulation_tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
