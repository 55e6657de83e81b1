// How many idempotency keys a small realm keeps.
#include <stdio.h>
#include <stdlib.h>

#include "server/host/hosted.h"
#include "server/host/receipts.h"
#include "support/testing.h"

TEST(a_small_realm_keeps_the_fewest_keys_and_then_forgets_the_oldest) {
    BgRefusal why;
    BgSettings settings = bg_default_settings();
    BgBalance *balance = bg_default_balance(&why);
    BgRealm *realm = bg_hosted_create(&settings, balance, &why);
    BgPlayerId ilya;
    bg_begin(realm);
    assert_that(bg_end(realm, bg_save(realm)->restore(realm, NULL, NULL) &&
                                  bg_save(realm)->found_city(realm, "Ilya", false, &ilya)));
    BgBuffer reply = {0};
    for (int turn = 0; turn <= BG_FEWEST_RECEIPTS; turn++) {
        char key[16];
        snprintf(key, sizeof key, "%d", turn);
        assert_true(
            bg_command_once(realm, &(BgCall){ilya, "read_reports"}, key, BG_RECEIPTS_KEPT, &reply));
    }
    assert_false(bg_key_is_used(realm, ilya, "0"));
    assert_true(bg_key_is_used(realm, ilya, "1"));
    bg_buffer_free(&reply);
    bg_realm_destroy(realm);
    free(balance);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_realm_keeps_the_fewest_keys_and_then_forgets_the_oldest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
