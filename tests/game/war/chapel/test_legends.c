// The Chapel's rules on the map.
#include "contracts/bots.h"
#include "contracts/missions.h"
#include "contracts/treaties.h"
#include "game/war/campaign.h"
#include "game/war/chapel/balance.h"
#include "game/war/chapel/chapel.h"
#include "game/war/chapel/legends.h"

static bool place_den(BgRealm *realm, void *context) {
    (void)context;
    const BgWorld *world = bg_world(realm);
    return world->place(realm, DEN_TILE, DEN, 3) && !world->place(realm, DEN_TILE, DEN, 3) &&
           !world->place(realm, world->site(realm, ILYA).tile, DEN, 3);
}

static bool plan_raid(BgRealm *realm, void *raiders) {
    bg_schedule(realm, &raids, BG_REALM, bg_now(realm) + 10, *(const int *)raiders);
    return true;
}

static void reload(void) {
    game_reload();
    game_reload_rows();
}

static int set_up(void **state) {
    (void)state;
    BgBalance balance = balance_with_chapel();
    game.extra = &chapel_module;
    campaign_open(&balance);
    game_transact(place_den, NULL);
    return 0;
}

TEST(a_new_mission_goes_only_where_its_rule_says_and_does_its_own_work) {
    view(ILYA, "map", "{" AT_DEN ",'radius':0}");
    assert_contains(bg_buffer_text(&game.text), "\"kind\":\"den\"");
    assert_contains(bg_buffer_text(&game.text), "\"missions\":[\"attack\",\"pilgrimage\"]");
    static const char order[] = "{'mission':'pilgrimage',%s,'troops':{'infantry':%d}}";
    command_refused(BG_WRONG_MISSION, ILYA, "march", order, WEAKEST_CITY, 1);
    command_refused(BG_TOO_HEAVY, ILYA, "march", order, AT_DEN, 5);
    int64_t crystals = city_number(ILYA, "resources.crystals.amount");
    command(ILYA, "march", order, AT_DEN, 1);
    game_advance(20 + BG_HOUR - 1);
    reload();
    view(ILYA, "city", "{}");
    assert_string_equal(text_at("marches.0.state"), "stationed");
    game_advance(21);
    assert_equal(city_number(ILYA, "resources.crystals.amount"), crystals + 1);
    assert_that(length_at("marches") == 0 && number_at("unread_reports") == 0);
}

TEST(a_new_landmark_with_a_defence_is_foreseen_and_fought_like_any) {
    view(ILYA, "forecast", "{" AT_DEN ",'infantry':15}");
    assert_that(number_at("enemy_power") == 30 && number_at("haul.gold") == 7);
    attack(AT_DEN, "infantry", 15);
    attack(AT_DEN, "infantry", 15);
    game_advance(40);
    reload();
    view(ILYA, "reports", "{}");
    assert_string_equal(text_at("reports.0.reason"), "target_gone");
    assert_string_equal(text_at("reports.1.target.kind"), "den");
    assert_equal(number_at("reports.1.loot.gold"), 7);
    view(ILYA, "map", "{" AT_DEN ",'radius':0}");
    assert_equal(length_at("objects"), 0);
}

TEST(the_realm_has_timers_and_marches_and_a_report_needs_no_march) {
    game.balance.constants.protection_hours = 0;
    game_transact(plan_raid, &(int){500});
    reload();
    game_advance(10);
    reload();
    view(ILYA, "reports", "{'limit':1}");
    assert_string_equal(bg_buffer_text(&game.text),
                        "{\"reports\":[{\"id\":2,\"owner\":1,\"kind\":\"omen\",\"at\":10,"
                        "\"read\":false,\"number\":2}],\"more\":true}");
    assert_equal(city_number(ILYA, "incoming.0.arrives_at"), 10 + BG_DAY);
    assert_that(number_at("incoming.0.y") == 9 && !json_at("incoming.0.player"));
    game_advance(BG_DAY);
    reload();
    view(ILYA, "reports", "{}");
    assert_string_equal(text_at("reports.0.battle.winner"), "attacker");
    assert_that(!json_at("reports.0.attacker") && number_at("reports.0.loot.wood") > 0);
    assert_true(bg_world(game.realm)->has_march(game.realm, BG_REALM, (BgMarchId){1}));
    game_advance(BG_DAY);
    assert_false(bg_world(game.realm)->has_march(game.realm, BG_REALM, (BgMarchId){1}));
    assert_equal(count_events(BG_MARCH_STARTED) + count_events(BG_MARCH_RETURNED), 0);
}

TEST(a_march_of_the_realms_that_falls_to_the_last_is_gone) {
    game_transact(plan_raid, &(int){1});
    game_advance(10 + BG_DAY);
    assert_false(bg_world(game.realm)->has_march(game.realm, BG_REALM, (BgMarchId){1}));
    game_check();
}

TEST(bots_take_up_a_new_behaviour) {
    lend_mind(WEAKEST, BG_BUILDER, 1);
    game_advance(2 * BG_HOUR);
    assert_equal(BG_NEWS(BgMarchNews, last_event(BG_MARCH_STARTED))->mission, PILGRIMAGE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_GAME(a_new_mission_goes_only_where_its_rule_says_and_does_its_own_work),
        IN_GAME(a_new_landmark_with_a_defence_is_foreseen_and_fought_like_any),
        IN_GAME(the_realm_has_timers_and_marches_and_a_report_needs_no_march),
        IN_GAME(a_march_of_the_realms_that_falls_to_the_last_is_gone),
        IN_GAME(bots_take_up_a_new_behaviour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
