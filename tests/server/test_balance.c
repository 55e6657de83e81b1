// A served realm's balance across restarts.
#include "contracts/balance.h"
#include "server/client.h"
#include "server/served.h"

#define HOUR INT64_C(3600000)

static BgBalance given;

static bool take_given(BgRealm *realm, bool holds, void *context, BgRefusal *why) {
    (void)context;
    (void)why;
    return holds && bg_game_rebalance(realm, &given);
}

static void start_with(int metal_per_hour, bool rebalance) {
    given = *served.options.balance;
    given.resources[BG_METAL].town_hall_per_hour = metal_per_hour * BG_ONE;
    served.options.balance = &given;
    served.options.rebalance = rebalance ? take_given : NULL;
    served.options.manual_clock = false;
    served_start();
}

static void stop_for_an_hour(void) {
    assert_that(served_stop());
    served.wall += HOUR;
}

static int64_t metal(void) {
    assert_equal(ask("views/city", "", NULL), 200);
    return number_after("\"metal\":{\"amount\":");
}

TEST(downtime_passes_under_the_old_balance_and_the_new_one_is_kept) {
    start_with(3, false);
    sign_up("Ilya");
    int64_t kit = metal();
    stop_for_an_hour();
    start_with(100, true);
    assert_equal(metal(), kit + 3);
    stop_for_an_hour();
    start_with(0, false);
    served.wall += HOUR;
    assert_equal(metal(), kit + 203);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SERVED(downtime_passes_under_the_old_balance_and_the_new_one_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
