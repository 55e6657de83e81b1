// The stone, the road and the answers.
#include <stdio.h>

#include "contracts/economy.h"
#include "contracts/journeys.h"
#include "game/heroes/riders.h"
#include "modules/journeys/stories.h"
#include "support/balances.h"

#define STONE_HOURS 8

static void rest_after_the_answer(void) {
    if (json_at("rests_until")) {
        game_advance(number_at("rests_until") - bg_now(game.realm));
    }
}

static void open_with(const char *const *stories, int count) {
    BgBalance balance = with_stories(stories, count);
    riders_open(&balance);
    command(ME, "bogatyr_choose", "{'bogatyr':'ilya'}");
}

static int offers(void) {
    view(ME, "journeys", "{}");
    return length_at("offers");
}

TEST(a_scene_waits_for_ever_and_is_answered_once) {
    assert_string_equal(first_offer(), "stuck_cart");
    command_refused(BG_UNKNOWN_BOGATYR, ME, "journey_start",
                    "{'journey':'stuck_cart','bogatyr':'ilya'}");
    command(ME, "bogatyr_choose", "{'bogatyr':'ilya'}");
    command_refused(BG_UNKNOWN_JOURNEY, ME, "journey_start",
                    "{'journey':'bear_hives','bogatyr':'ilya'}");
    command_refused(BG_UNKNOWN_JOURNEY, ME, "journey_choose",
                    "{'journey':'stuck_cart','choice':'lift'}");
    command(ME, "journey_start", "{'journey':'stuck_cart','bogatyr':'ilya'}");
    BgTime due = number_at("arrives_at");
    view(ME, "journeys", "{}");
    assert_equal(number_at("under_way.0.arrives_at"), due);
    assert_null(json_at("under_way.0.choices"));
    assert_null(json_at("under_way.0.text"));
    command_refused(BG_STILL_RIDING, ME, "journey_choose",
                    "{'journey':'stuck_cart','choice':'lift'}");
    forget_events();
    game_advance(30 * BG_DAY);
    assert_equal(last_event(BG_SCENE_REACHED)->at, due);
    game_reload();
    view(ME, "journeys", "{}");
    assert_null(json_at("under_way.0.arrives_at"));
    assert_equal(fixed_at("under_way.0.choices.0.chance"), BG_ONE * 80 / 100);
    assert_equal(fixed_at("under_way.0.choices.1.chance"), BG_ONE * 40 / 100);
    command_refused(BG_UNKNOWN_CHOICE, ME, "journey_choose",
                    "{'journey':'stuck_cart','choice':'timber'}");
    command(ME, "journey_choose", "{'journey':'stuck_cart','choice':'lift'}");
    command_refused(BG_STILL_RIDING, ME, "journey_choose",
                    "{'journey':'stuck_cart','choice':'lift'}");
}

TEST(a_recall_keeps_the_place_so_no_scene_pays_twice_and_a_cost_follows_the_town_hall) {
    command(ME, "bogatyr_choose", "{'bogatyr':'ilya'}");
    command(ME, "journey_start", "{'journey':'stuck_cart','bogatyr':'ilya'}");
    game_advance(600);
    command(ME, "journey_choose", "{'journey':'stuck_cart','choice':'lift'}");
    command(ME, "journey_recall", "{'journey':'stuck_cart'}");
    command_refused(BG_UNKNOWN_JOURNEY, ME, "journey_recall", "{'journey':'stuck_cart'}");
    assert_string_equal(place_of_first(), "home");
    assert_string_equal(first_offer(), "stuck_cart");
    command(ME, "journey_start", "{'journey':'stuck_cart','bogatyr':'ilya'}");
    game_advance(600);
    command_refused(BG_UNKNOWN_CHOICE, ME, "journey_choose",
                    "{'journey':'stuck_cart','choice':'lift'}");
    set_town_hall(ME, 4);
    command(ME, "dev_set_resources", "{'wood':39}");
    view(ME, "journeys", "{}");
    assert_equal(number_at("under_way.0.choices.1.cost.wood"), 40);
    assert_string_equal(text_at("under_way.0.choices.1.refusal.code"), "not_enough");
    command_refused(BG_NOT_ENOUGH, ME, "journey_choose",
                    "{'journey':'stuck_cart','choice':'timber'}");
    command(ME, "dev_set_resources", "{'wood':40}");
    command(ME, "journey_choose", "{'journey':'stuck_cart','choice':'timber'}");
    int64_t glory = number_at("glory");
    view(ME, "city", "{}");
    assert_equal(number_at("resources.wood.amount"), 0);
    view(ME, "glory", "{}");
    assert_that(glory > 0 && number_at("sources.journeys") == glory);
    assert_string_equal(first_offer(), "bear_hives");
}

TEST(the_opening_leaves_the_stone_full_and_it_gains_one_in_eight_hours_up_to_three) {
    static const char *const stories[] = {"one,,,1,", "two,,,2,", "a,,,,", "b,,,,",
                                          "c,,,,",    "d,,,,",    "e,,,,"};
    open_with(stories, BG_COUNT_OF(stories));
    game_advance(BG_DAY);
    assert_equal(offers(), 1);
    ride("one", "ilya");
    assert_equal(offers(), 1);
    ride("two", "ilya");
    assert_equal(offers(), 3);
    assert_null(json_at("next_offer_at"));
    BgTime due = bg_now(game.realm) + STONE_HOURS * BG_HOUR;
    ride(first_offer(), "ilya");
    char recalled[32];
    snprintf(recalled, sizeof recalled, "%s", first_offer());
    command(ME, "journey_start", "{'journey':'%s','bogatyr':'ilya'}", recalled);
    game_advance(due - 1 - bg_now(game.realm));
    assert_equal(offers(), 1);
    game_advance(1);
    assert_equal(offers(), 2);
    game_advance(10 * BG_DAY);
    assert_equal(offers(), 3);
    command(ME, "journey_recall", "{'journey':'%s'}", recalled);
    assert_equal(offers(), 3);
    assert_string_equal(first_offer(), recalled);
}

TEST(a_wound_is_a_short_rest_in_the_opening_and_a_defeats_after_it) {
    static const char *const stories[] = {"one,,,1,", "a,,,,"};
    open_with(stories, BG_COUNT_OF(stories));
    static const int minutes[] = {1, 15};
    for (int i = 0; i < BG_COUNT_OF(minutes); i++) {
        const char *journey = first_offer();
        command(ME, "journey_start", "{'journey':'%s','bogatyr':'ilya'}", journey);
        game_advance(60);
        command(ME, "journey_choose", "{'journey':'%s','choice':'fall'}", journey);
        assert_string_equal(place_of_first(), "resting");
        game_advance((BgTime)minutes[i] * 60 - 1);
        assert_string_equal(place_of_first(), "resting");
        game_advance(1);
        assert_string_equal(place_of_first(), "home");
    }
}

TEST(no_story_comes_twice_before_all_have_come_and_bylinas_go_in_order) {
    command(ME, "bogatyr_choose", "{'bogatyr':'dobrynya'}");
    BgBook book = bg_book(&game.balance);
    int told[200] = {0};
    int parts[BG_BOGATYRS_END] = {0};
    assert_that(book.story_count <= BG_COUNT_OF(told));
    for (int turn = 0; turn < book.story_count; turn++) {
        while (offers() == 0) {
            game_advance(STONE_HOURS * BG_HOUR);
        }
        const BgStory *story = bg_story_named(&book, first_offer());
        assert_equal(++told[story - book.stories], 1);
        assert_that(story->part == 0 || story->part == ++parts[story->bylina]);
        ride(story->journey, "dobrynya");
        rest_after_the_answer();
    }
    view(ME, "bogatyrs", "{}");
    assert_equal(length_at("friends"), bg_bogatyr_keys.count - 1);
    game_advance(BG_DAY);
    assert_equal(offers(), 3);
    assert_equal(length_at("lairs"), bg_foe_keys.count);
    game_reload_rows();
}

TEST(a_realm_stores_stories_only_once_they_are_changed_and_loses_no_rider_to_a_change) {
    command(ME, "bogatyr_choose", "{'bogatyr':'ilya'}");
    command(ME, "journey_start", "{'journey':'stuck_cart','bogatyr':'ilya'}");
    assert_null(strstr(game_save(), "title_en"));

    static const char *const stories[] = {"other,,,1,"};
    BgBalance own = with_stories(stories, 1);
    assert_true(bg_game_rebalance(game.realm, &own));
    assert_string_equal(place_of_first(), "home");
    game.obeys_saved_balance = true;
    game_reload();
    assert_non_null(strstr(game_save(), "title_en"));
    command(ME, "journey_start", "{'journey':'other','bogatyr':'ilya'}");
    game_advance(60);
    view(ME, "journeys", "{}");
    assert_string_equal(text_at("under_way.0.text.en"), "<b>=1");

    BgBalance shipped = shipped_balance();
    assert_true(bg_game_rebalance(game.realm, &shipped));
    assert_string_equal(first_offer(), "stuck_cart");
    assert_null(strstr(game_save(), "title_en"));
    view(ME, "rules", "{}");
    assert_null(json_at("scenes"));
}

// By views and commands alone, with no dev command. Returns the longest wait for a choice.
static BgTime play_the_first_evening(const char *bogatyr, int manner) {
    game.dev = false;
    command(ME, "bogatyr_choose", "{'bogatyr':'%s'}", bogatyr);
    BgTime longest = 0;
    for (BgTime last_choice = 0, turn = 0; last_choice < 2 * BG_HOUR; turn++) {
        view(ME, "journeys", "{}");
        if (length_at("under_way") == 0) {
            command(ME, "journey_start", "{'journey':'%s','bogatyr':'%s'}", first_offer(), bogatyr);
        } else if (json_at("under_way.0.arrives_at")) {
            game_advance(number_at("under_way.0.arrives_at") - bg_now(game.realm));
        } else {
            int choices = length_at("under_way.0.choices");
            for (int i = 0; i < choices; i++) {
                assert_null(json_at("under_way.0.choices.%d.refusal", i));
            }
            longest = bg_max(longest, bg_now(game.realm) - last_choice);
            last_choice = bg_now(game.realm);
            command(ME, "journey_choose", "{'journey':'%s','choice':'%s'}",
                    text_at("under_way.0.journey"),
                    text_at("under_way.0.choices.%d.choice",
                            manner == 2 ? (int)turn % choices : manner * (choices - 1)));
            rest_after_the_answer();
        }
    }
    return longest;
}

TEST(the_first_two_hours_hold_a_choice_every_ten_minutes_and_cost_no_townsman) {
    static const char *const firsts[] = {"ilya", "dobrynya", "alyosha"};
    BgBalance balance = shipped_balance();
    for (int i = 0; i < 9; i++) {
        riders_open(&balance);
        assert_in_range(play_the_first_evening(firsts[i % 3], i / 3), 1, 600);
        view(RIVAL, "city", "{}");
        int64_t idlers = number_at("population.total");
        view(ME, "city", "{}");
        assert_that(number_at("population.total") >= idlers);
        command(ME, "quest_claim", "{'quest':'first_bogatyr'}");
        command(ME, "quest_claim", "{'quest':'first_journey'}");
    }
}

TEST(bots_take_bogatyrs_and_ride) {
    BgSettings settings = quiet_settings();
    settings.bots = 4;
    game_open(settings, NULL);
    game_found("Me");
    game_advance(3 * BG_DAY);
    game_check();
    BG_EACH_PLAYER (player, game.realm) {
        if (player.n != ME.n) {
            view(player, "journeys", "{}");
            assert_that(number_at("finished") >= 2);
            view(player, "bogatyrs", "{}");
            assert_that(number_at("bogatyrs.0.level") >= 2);
        }
    }
}

TEST(a_load_leaves_a_stone_alone_that_has_no_more_stories_to_offer) {
    open_with((const char *[]){"only,,,,"}, 1);
    game_reload_rows();
    assert_equal(offers(), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIDER_TEST(a_scene_waits_for_ever_and_is_answered_once),
        RIDER_TEST(
            a_recall_keeps_the_place_so_no_scene_pays_twice_and_a_cost_follows_the_town_hall),
        RIDER_TEST(the_opening_leaves_the_stone_full_and_it_gains_one_in_eight_hours_up_to_three),
        RIDER_TEST(a_wound_is_a_short_rest_in_the_opening_and_a_defeats_after_it),
        RIDER_TEST(no_story_comes_twice_before_all_have_come_and_bylinas_go_in_order),
        RIDER_TEST(
            a_realm_stores_stories_only_once_they_are_changed_and_loses_no_rider_to_a_change),
        RIDER_TEST(the_first_two_hours_hold_a_choice_every_ten_minutes_and_cost_no_townsman),
        RIDER_TEST(a_load_leaves_a_stone_alone_that_has_no_more_stories_to_offer),
        RIDER_TEST(bots_take_bogatyrs_and_ride),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
