// How many idempotency keys a player keeps, whatever others send.
#include <stdio.h>
#include <stdlib.h>

#include "server/host/hosted.h"
#include "server/host/receipts.h"
#include "support/testing.h"

static BgBalance *balance;
static BgRealm *realm;
static BgBuffer reply;
static BgPlayerId ilya;
static BgPlayerId bob;

static int set_up(void **state) {
    (void)state;
    BgSettings settings = bg_default_settings();
    settings.bots = 0;
    balance = bg_default_balance(&(BgRefusal){0});
    realm = bg_hosted_create(&settings, balance, &(BgRefusal){0});
    bg_begin(realm);
    return !bg_end(realm, bg_save(realm)->restore(realm, NULL, NULL) &&
                              bg_save(realm)->found_city(realm, "Ilya", false, &ilya) &&
                              bg_save(realm)->found_city(realm, "Bob", false, &bob));
}

static int tear_down(void **state) {
    (void)state;
    bg_buffer_free(&reply);
    bg_realm_destroy(realm);
    free(balance);
    return 0;
}

// With the keys "0", "1" and so on.
static void send_commands(BgPlayerId player, int count) {
    for (int turn = 0; turn < count; turn++) {
        char key[16];
        snprintf(key, sizeof key, "%d", turn);
        assert_true(bg_command_once(realm, &(BgCall){player, "read_reports"}, key, &reply));
    }
}

TEST(a_flood_of_keys_pushes_out_only_the_senders_own) {
    send_commands(ilya, 1);
    send_commands(bob, 26000);
    assert_true(bg_key_is_used(realm, ilya, "0"));
    assert_false(bg_key_is_used(realm, bob, "24999"));
    assert_true(bg_key_is_used(realm, bob, "25000"));
}

TEST(in_a_huge_realm_each_player_keeps_the_fewest) {
    bg_begin(realm);
    while (bg_next_id(realm, BG_PLAYER_IDS) < 20000) {
    }
    assert_true(bg_end(realm, true));
    send_commands(ilya, BG_FEWEST_RECEIPTS_EACH + 1);
    assert_false(bg_key_is_used(realm, ilya, "0"));
    assert_true(bg_key_is_used(realm, ilya, "1"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_flood_of_keys_pushes_out_only_the_senders_own, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(in_a_huge_realm_each_player_keeps_the_fewest, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
