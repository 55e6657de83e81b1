// A forecast is for the moment of arrival, and tells only what the player can know.
#include <string.h>

#include "contracts/world.h"
#include "core/random.h"
#include "game/war/campaign.h"

// Infantry are 3½ minutes on the road to WILD_CAMP.
static void slow_down(void) {
    game.balance.troops[BG_INFANTRY].seconds_per_tile = 42;
}

static void send_farmers_away(int food) {
    command(ILYA, "set_workers", "{'job':'farmer','count':0}");
    command(ILYA, "dev_set_resources", "{'food':%d}", food);
}

static bool may_change(const char *doubt) {
    for (int i = 0; json_at("may_change.%d", i); i++) {
        if (strcmp(text_at("may_change.%d", i), doubt) == 0) {
            return true;
        }
    }
    return false;
}

TEST(a_famine_that_begins_on_the_road_is_foreseen) {
    slow_down();
    send_farmers_away(1);
    view(ILYA, "city", "{}");
    assert_false(flag_at("population.starving"));
    view(ILYA, "route", "{" WILD_CAMP ",'infantry':30}");
    assert_true(flag_at("starving"));
    view(ILYA, "forecast", "{" WILD_CAMP ",'infantry':30}");
    assert_true(flag_at("starving"));
    assert_string_equal(text_at("risk"), "hopeless");
    attack(WILD_CAMP, "infantry", 30);
    game_advance(210);
    assert_equal(BG_NEWS(BgFightNews, last_event(BG_BATTLE_FOUGHT))->battle.winner, BG_DEFENDER);
}

TEST(so_is_the_end_of_one_by_food_that_is_on_its_way_home) {
    attack(HOME_CAMP, "infantry", 25);
    game_advance(50);
    send_farmers_away(0);
    view(ILYA, "forecast", "{" WILD_CAMP ",'infantry':5}");
    assert_that(!flag_at("starving") && !json_at("may_change"));
}

TEST(a_camp_that_is_whole_again_by_then_is_weighed_whole) {
    view(ILYA, "forecast", "{" WILD_CAMP ",'infantry':10}");
    BgFixed whole = fixed_at("enemy_power");
    attack(WILD_CAMP, "infantry", 15);
    game_advance(100 + 1800 - 101);
    view(ILYA, "forecast", "{" WILD_CAMP ",'infantry':10}");
    assert_that(fixed_at("enemy_power") < whole);
    game_advance(1);
    view(ILYA, "forecast", "{" WILD_CAMP ",'infantry':10}");
    assert_equal(fixed_at("enemy_power"), whole);
}

TEST(an_earlier_army_at_the_same_camp_is_a_doubt_and_its_luck_is_not_told) {
    view(ILYA, "forecast", "{" WILD_CAMP ",'infantry':5}");
    BgFixed whole = fixed_at("enemy_power");
    assert_string_equal(text_at("risk"), "hopeless");
    attack(WILD_CAMP, "infantry", 25);
    view(ILYA, "forecast", "{" WILD_CAMP ",'infantry':5}");
    assert_that(may_change("own_army") && fixed_at("enemy_power") == whole);
    assert_string_equal(text_at("risk"), "high");
}

TEST(nothing_is_certain_against_a_town) {
    view(ILYA, "forecast", "{" WEAKEST_CITY ",'infantry':1000}");
    assert_that(fixed_at("win_chance") == BG_ONE && may_change("defenders"));
    assert_string_equal(text_at("risk"), "low");
    view(ILYA, "forecast", "{" WEAKEST_CITY ",'infantry':1}");
    assert_string_equal(text_at("risk"), "high");
    view(ILYA, "forecast", "{" WILD_CAMP ",'infantry':1000}");
    assert_string_equal(text_at("risk"), "none");
}

TEST(a_neighbours_stores_and_hunger_are_told_only_as_last_scouted) {
    view(ILYA, "forecast", "{" WEAKEST_CITY ",'cavalry':100000}");
    assert_that(json_object_size(json_at("haul")) == 0 && may_change("stores"));
    BgFixed fed = fixed_at("enemy_power");
    command(WEAKEST, "set_workers", "{'job':'farmer','count':0}");
    command(WEAKEST, "dev_set_resources", "{'food':0,'wood':900}");
    view(ILYA, "forecast", "{" WEAKEST_CITY ",'cavalry':100000}");
    assert_equal(fixed_at("enemy_power"), fed);
    command(ILYA, "march", "{'mission':'scout'," WEAKEST_CITY ",'troops':{'infantry':10}}");
    game_advance(200);
    view(ILYA, "intel", "{'player':%d}", WEAKEST.n);
    int64_t seen = number_at("exposed.wood");
    command(WEAKEST, "dev_set_resources", "{'wood':0}");
    view(ILYA, "forecast", "{" WEAKEST_CITY ",'cavalry':100000}");
    assert_that(number_at("haul.wood") == seen && !may_change("stores"));
    assert_equal(fixed_at("enemy_power"), fed / 2);
}

TEST(gathering_warns_of_a_store_that_will_be_full) {
    command(ILYA, "dev_set_resources", "{'metal':0}");
    view(ILYA, "forecast", "{'mission':'gather'," METAL_NODE ",'infantry':30}");
    assert_null(json_at("no_room"));
    view(ILYA, "city", "{}");
    command(ILYA, "dev_set_resources", "{'metal':%d}", (int)number_at("resources.metal.cap") - 30);
    view(ILYA, "forecast", "{'mission':'gather'," METAL_NODE ",'infantry':30}");
    int64_t no_room = number_at("no_room.metal");
    gather(METAL_NODE, "infantry", 30);
    game_advance(5 * BG_HOUR);
    assert_equal(BG_NEWS(BgMarchNews, last_event(BG_MARCH_RETURNED))->lost.of[BG_METAL], no_room);
}

TEST(gathering_warns_of_a_node_that_will_be_held) {
    static const char question[] = "{'mission':'gather'," METAL_NODE ",'infantry':10}";
    gather(METAL_NODE, "infantry", 10);
    for (int hours = 0; hours < 4; hours++) {
        view(ILYA, "forecast", question);
        assert_string_equal(text_at("turns_back"), "node_taken");
        assert_equal(json_object_size(json_at("haul")), 0);
        game_advance(BG_HOUR);
    }
    view(ILYA, "forecast", question);
    assert_that(!json_at("turns_back") && number_at("haul.metal") == 16);
    view(WEAKEST, "forecast", question);
    assert_that(!json_at("turns_back") && may_change("others_army"));
}

static int draw(BgRandom *random, int low, int high) {
    return (int)bg_random_between(random, low, high);
}

// Leaves the town near famine, with orders running and armies out.
static void stir(BgRandom *random) {
    static const char *const missions[] = {"'attack'," HOME_CAMP, "'attack'," WILD_CAMP,
                                           "'gather'," FOOD_NODE};
    command(ILYA, "dev_set_resources",
            "{'food':900,'wood':900,'stone':900,'metal':900,'gold':900}");
    command(ILYA, "set_workers", "{'job':'farmer','count':%d}", draw(random, 0, 40));
    try_command(ILYA, "upgrade", "{'building':%d}", draw(random, 1, 5));
    try_command(ILYA, "train", "{'troop':'infantry','count':%d}", draw(random, 1, 5));
    try_command(ILYA, "march", "{'mission':%s,'troops':{'infantry':%d}}",
                missions[draw(random, 0, 2)], draw(random, 5, 30));
    game_advance(draw(random, 0, 1) ? draw(random, 0, 600) : draw(random, 1500, 2500));
    command(ILYA, "dev_set_resources", "{'food':%d}", draw(random, 0, 6));
}

static void assert_within(const char *ranges, const BgSideOutcome *side) {
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        const char *name = bg_troop_types.names[troop];
        assert_in_range(side->losses.of[troop], number_at("%s.%s.min", ranges, name),
                        number_at("%s.%s.max", ranges, name));
    }
}

static const BgOutcome *battle_of(int march) {
    for (int i = 0; i < watch.event_count; i++) {
        if (watch.events[i].kind == BG_BATTLE_FOUGHT &&
            BG_NEWS(BgFightNews, &watch.events[i])->march.n == march) {
            return &BG_NEWS(BgFightNews, &watch.events[i])->battle;
        }
    }
    return NULL;
}

TEST(no_battle_at_a_camp_falls_outside_the_forecast_given_when_the_army_left) {
    int fought = 0;
    int doubtful = 0;
    int hunger_changed = 0;
    for (uint64_t seed = 1; seed <= 30; seed++) {
        BgRandom random = {seed};
        game_open(quiet_settings(), NULL);
        game_found("Ilya");
        build_barracks();
        game.balance.troops[BG_INFANTRY].seconds_per_tile = draw(&random, 20, 260);
        for (int round = 0; round < 8; round++) {
            enlist("infantry", 25);
            stir(&random);
            int count = draw(&random, 10, 45);
            view(ILYA, "city", "{}");
            bool starving = flag_at("population.starving");
            if (try_view(ILYA, "forecast", "{" WILD_CAMP ",'infantry':%d}", count) != BG_OK ||
                json_at("refusal")) {
                continue;
            }
            json_t *forecast = json_incref(game.reply);
            BgTime seconds = number_at("seconds");
            int march = attack(WILD_CAMP, "infantry", count);
            forget_events();
            game_advance(seconds);
            json_decref(game.reply);
            game.reply = forecast;
            const BgOutcome *battle = battle_of(march);
            doubtful += json_at("may_change") != NULL;
            if (!battle) {
                assert_true(may_change("own_army"));
                continue;
            }
            fought++;
            assert_within("losses", &battle->attacker);
            assert_within("enemy_losses", &battle->defender);
            assert_string_not_equal(text_at("risk"),
                                    battle->winner == BG_ATTACKER ? "hopeless" : "none");
            if (!json_at("may_change")) {
                assert_equal(battle->win_chance, fixed_at("win_chance"));
                assert_equal(battle->attacker.power, fixed_at("power"));
                assert_equal(battle->defender.power, fixed_at("enemy_power"));
                hunger_changed += battle->attacker.starving != starving;
            }
        }
    }
    assert_that(fought > 60 && doubtful > 3 && hunger_changed > 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WAR_TEST(a_famine_that_begins_on_the_road_is_foreseen),
        WAR_TEST(so_is_the_end_of_one_by_food_that_is_on_its_way_home),
        WAR_TEST(a_camp_that_is_whole_again_by_then_is_weighed_whole),
        WAR_TEST(an_earlier_army_at_the_same_camp_is_a_doubt_and_its_luck_is_not_told),
        WAR_TEST(nothing_is_certain_against_a_town),
        WAR_TEST(a_neighbours_stores_and_hunger_are_told_only_as_last_scouted),
        WAR_TEST(gathering_warns_of_a_store_that_will_be_full),
        WAR_TEST(gathering_warns_of_a_node_that_will_be_held),
        WAR_TEST(no_battle_at_a_camp_falls_outside_the_forecast_given_when_the_army_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
