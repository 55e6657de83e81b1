// Choosing bogatyrs, their gifts, and their part in battles.
#include <stdio.h>

#include "contracts/bogatyrs.h"
#include "contracts/journeys.h"
#include "contracts/save.h"
#include "contracts/treaties.h"
#include "contracts/world.h"
#include "game/heroes/riders.h"

static const char *tile_at(const char *prefix) {
    static char text[32];
    snprintf(text, sizeof text, "'x':%d,'y':%d", (int)number_at("%sx", prefix),
             (int)number_at("%sy", prefix));
    return text;
}

static const char *camp_of(int level) {
    view(ME, "nearest", "{'kind':'camp','level':%d}", level);
    return tile_at("");
}

static const char *town_of(BgPlayerId player) {
    view(ME, "player", "{'player':%d}", player.n);
    return tile_at("");
}

static int lead(const char *bogatyr, const char *mission, const char *tile, int infantry) {
    command(ME, "march", "{'mission':'%s',%s,'troops':{'infantry':%d},'bogatyr':'%s'}", mission,
            tile, infantry, bogatyr);
    return (int)number_at("march");
}

static void wait_for_the_march(void) {
    view(ME, "city", "{}");
    game_advance(number_at("marches.0.arrives_at") - bg_now(game.realm));
    game_check();
}

static void open_with_bylinas(void) {
    static const char *const stories[] = {"a,mikula,1,1,", "b,sadko,1,2,", "c,volga,1,3,",
                                          "d,ilya,1,4,zmey", "e,,,,"};
    BgBalance balance = with_stories(stories, BG_COUNT_OF(stories));
    riders_open(&balance);
    command(ME, "bogatyr_choose", "{'bogatyr':'ilya'}");
}

TEST(a_new_town_takes_one_of_three) {
    view(ME, "bogatyrs", "{}");
    assert_equal(length_at("bogatyrs"), 0);
    assert_equal(length_at("choices"), 3);
    command_refused(BG_NOT_A_CHOICE, ME, "bogatyr_choose", "{'bogatyr':'sadko'}");
    command_refused(BG_OUT_OF_RANGE, ME, "bogatyr_choose", "{'bogatyr':'none'}");
    command_refused(BG_UNKNOWN_BOGATYR, ME, "bogatyr_choose",
                    "{'bogatyr':'ilya','replaces':'alyosha'}");
    command(ME, "bogatyr_choose", "{'bogatyr':'ilya'}");
    set_town_hall(ME, 7);
    command_refused(BG_NOT_A_CHOICE, ME, "bogatyr_choose", "{'bogatyr':'ilya'}");
    command_refused(BG_NOT_A_CHOICE, ME, "bogatyr_choose", "{'bogatyr':'dobrynya'}");
    assert_string_equal(place_of_first(), "home");
    assert_equal(length_at("choices"), 0);
    view(ME, "city", "{}");
    int64_t people = number_at("population.total");
    view(RIVAL, "city", "{}");
    assert_equal(number_at("population.total"), people);
}

TEST(friends_come_as_the_town_hall_makes_room_or_in_anothers_place_once_a_day) {
    open_with_bylinas();
    ride("a", "ilya");
    assert_string_equal(text_at("befriended"), "mikula");
    ride("b", "ilya");
    ride("c", "ilya");
    command_refused(BG_NO_ROOM_FOR_BOGATYR, ME, "bogatyr_choose", "{'bogatyr':'mikula'}");
    view(ME, "city", "{}");
    BgFixed harvest = fixed_at("jobs.farmer.per_worker");
    command(ME, "bogatyr_choose", "{'bogatyr':'mikula','replaces':'ilya'}");
    view(ME, "city", "{}");
    assert_equal(fixed_at("jobs.farmer.per_worker"), harvest * 12 / 10);
    command_refused(BG_SWAP_TOO_SOON, ME, "bogatyr_choose",
                    "{'bogatyr':'sadko','replaces':'mikula'}");
    set_town_hall(ME, 4);
    command(ME, "bogatyr_choose", "{'bogatyr':'ilya'}");
    view(ME, "bogatyrs", "{}");
    assert_equal(number_at("bogatyrs.0.level"), 3);
    assert_equal(number_at("more_room_at"), 7);
    command_refused(BG_NO_ROOM_FOR_BOGATYR, ME, "bogatyr_choose", "{'bogatyr':'sadko'}");
    set_town_hall(ME, 7);
    command(ME, "bogatyr_choose", "{'bogatyr':'sadko'}");
    game_advance(BG_DAY);
    command(ME, "journey_start", "{'journey':'d','bogatyr':'sadko'}");
    command_refused(BG_BOGATYR_AWAY, ME, "bogatyr_choose",
                    "{'bogatyr':'volga','replaces':'sadko'}");
    command(ME, "bogatyr_choose", "{'bogatyr':'volga','replaces':'mikula'}");

    command(ME, "restart", "{}");
    game_reload();
    view(ME, "bogatyrs", "{}");
    assert_equal(length_at("bogatyrs"), 3);
    assert_string_equal(text_at("bogatyrs.2.place"), "journey");
}

TEST(one_whose_bylina_ends_joins_if_there_is_room) {
    open_with_bylinas();
    set_town_hall(ME, 4);
    ride("a", "ilya");
    ride("b", "mikula");
    view(ME, "bogatyrs", "{}");
    assert_equal(length_at("bogatyrs"), 2);
    assert_string_equal(text_at("friends.0.id"), "sadko");
}

TEST(each_level_brings_one_point) {
    open_with_bylinas();
    command_refused(BG_NO_POINTS, ME, "bogatyr_train", "{'bogatyr':'ilya','quality':'wit'}");
    ride("a", "ilya");
    assert_true(flag_at("rose"));
    command(ME, "bogatyr_train", "{'bogatyr':'ilya','quality':'wit'}");
    command_refused(BG_NO_POINTS, ME, "bogatyr_train", "{'bogatyr':'ilya','quality':'wit'}");
    command_refused(BG_UNKNOWN_BOGATYR, ME, "bogatyr_train",
                    "{'bogatyr':'mikula','quality':'wit'}");
    view(ME, "bogatyrs", "{}");
    assert_equal(number_at("bogatyrs.0.wit"), 2);
}

TEST(the_forecast_with_a_bogatyr_is_what_happens) {
    static const char *const firsts[] = {"ilya", "dobrynya", "alyosha"};
    static const int bonuses[] = {5 * 3 + 10, 3 * 3, 2 * 3};
    for (int i = 0; i < BG_COUNT_OF(firsts); i++) {
        riders_open(NULL);
        command(ME, "bogatyr_choose", "{'bogatyr':'%s'}", firsts[i]);
        const char *camp = camp_of(2);
        view(ME, "forecast", "{%s,'infantry':30}", camp);
        int64_t unled_seconds = number_at("seconds");
        view(ME, "forecast", "{%s,'infantry':30,'bogatyr':'%s'}", camp, firsts[i]);
        assert_equal(number_at("bonus.infantry"), bonuses[i]);
        assert_that(number_at("seconds") < unled_seconds);
        BgFixed power = fixed_at("power");
        int64_t least = number_at("losses.infantry.min");
        int64_t most = number_at("losses.infantry.max");
        BgTime due = bg_now(game.realm) + number_at("seconds");
        int64_t haul = number_at("haul.wood");

        lead(firsts[i], "attack", camp, 30);
        wait_for_the_march();
        assert_equal(bg_now(game.realm), due);
        view(ME, "reports", "{}");
        assert_string_equal(text_at("reports.0.bogatyr"), firsts[i]);
        assert_equal(fixed_at("reports.0.battle.attacker.power"), power);
        assert_equal(number_at("reports.0.battle.attacker.bonus"), bonuses[i]);
        assert_in_range(number_at("reports.0.battle.attacker.losses.infantry"), least, most);
        assert_equal(number_at("reports.0.loot.wood"), haul);
        assert_string_equal(place_of_first(), "march");
        wait_for_the_march();
        assert_string_equal(place_of_first(), "home");
        assert_equal(number_at("bogatyrs.0.experience"), 2 * 5);
    }
}

TEST(a_bogatyr_does_one_thing_at_a_time_and_leads_only_their_own_march) {
    command(ME, "bogatyr_choose", "{'bogatyr':'dobrynya'}");
    const char *camp = camp_of(1);
    int march = lead("dobrynya", "attack", camp, 5);
    command_refused(BG_BOGATYR_AWAY, ME, "march",
                    "{'mission':'attack',%s,'troops':{'infantry':5},'bogatyr':'dobrynya'}", camp);
    command_refused(BG_BOGATYR_AWAY, ME, "journey_start", "{'journey':'%s','bogatyr':'dobrynya'}",
                    first_offer());
    view(ME, "forecast", "{%s,'infantry':5}", camp);
    assert_null(json_at("bonus"));
    view(ME, "forecast", "{%s,'infantry':5,'bogatyr':'dobrynya'}", camp);
    assert_string_equal(text_at("refusal.code"), "bogatyr_away");
    view_refused(BG_UNKNOWN_BOGATYR, ME, "forecast", "{%s,'infantry':5,'bogatyr':'ilya'}", camp);
    game_advance(5);
    command(ME, "recall", "{'march':%d}", march);
    wait_for_the_march();
    assert_string_equal(place_of_first(), "home");
}

TEST(a_beaten_bogatyr_rests_once_home_and_comes_alone_if_the_army_fell) {
    command(ME, "bogatyr_choose", "{'bogatyr':'alyosha'}");
    lead("alyosha", "attack", camp_of(2), 14);
    wait_for_the_march();
    assert_string_equal(place_of_first(), "march");
    game_reload_rows();
    wait_for_the_march();
    assert_string_equal(place_of_first(), "resting");
    assert_equal(number_at("bogatyrs.0.rests_until"), bg_now(game.realm) + 15 * 60);
    command_refused(BG_BOGATYR_RESTING, ME, "journey_start", "{'journey':'%s','bogatyr':'alyosha'}",
                    first_offer());
    game_advance(15 * 60);

    lead("alyosha", "attack", camp_of(3), 1);
    wait_for_the_march();
    view(ME, "city", "{}");
    assert_equal(length_at("marches"), 0);
    assert_string_equal(text_at("bogatyrs.0.place"), "resting");
    game_advance(15 * 60);
    assert_string_equal(place_of_first(), "home");
}

static bool take_out(BgRealm *realm, void *player) {
    return bg_save(realm)->remove_player(realm, *(BgPlayerId *)player);
}

TEST(a_bogatyr_comes_home_from_a_town_that_is_gone) {
    command(ME, "bogatyr_choose", "{'bogatyr':'ilya'}");
    lead("ilya", "attack", town_of(RIVAL), 10);
    game_advance(100);
    game_transact(take_out, &RIVAL);
    assert_string_equal(place_of_first(), "march");
    wait_for_the_march();
    assert_string_equal(place_of_first(), "home");
}

static int64_t defence_against(int infantry) {
    command(RIVAL, "dev_add_troops", "{'troop':'infantry','count':%d}", infantry);
    command(RIVAL, "march", "{'mission':'attack',%s,'troops':{'infantry':%d}}", town_of(ME),
            infantry);
    game_advance(15 * 60);
    view(ME, "reports", "{}");
    return number_at("reports.0.battle.defender.bonus");
}

TEST(only_a_bogatyr_at_home_guards_and_learns_nothing_from_a_person) {
    command(ME, "bogatyr_choose", "{'bogatyr':'dobrynya'}");
    assert_equal(defence_against(5), 4 * 3);
    assert_string_equal(text_at("reports.0.bogatyr"), "dobrynya");
    assert_string_equal(place_of_first(), "home");
    assert_equal(number_at("bogatyrs.0.experience"), 0);

    command(ME, "journey_start", "{'journey':'%s','bogatyr':'dobrynya'}", first_offer());
    assert_equal(defence_against(5), 0);
    assert_null(json_at("reports.0.bogatyr"));
    command(ME, "journey_recall", "{'journey':'stuck_cart'}");
    game_advance(BG_HOUR);
    assert_equal(defence_against(100), 4 * 3);
    assert_string_equal(place_of_first(), "resting");
}

TEST(each_side_of_a_battle_sees_the_others_bogatyr) {
    command(ME, "bogatyr_choose", "{'bogatyr':'ilya'}");
    command(RIVAL, "bogatyr_choose", "{'bogatyr':'dobrynya'}");
    command(ME, "dev_add_troops", "{'troop':'infantry','count':100}");
    lead("ilya", "attack", town_of(RIVAL), 100);
    game_advance(15 * 60);
    view(ME, "reports", "{}");
    assert_string_equal(text_at("reports.0.battle.winner"), "attacker");
    assert_string_equal(text_at("reports.0.companies.1.bogatyr"), "dobrynya");
    view(RIVAL, "reports", "{}");
    assert_string_equal(text_at("reports.0.companies.0.bogatyr"), "ilya");
}

TEST(the_guard_does_not_reach_the_towns_guests_abroad) {
    BgPlayerId foe = game_found("Foe");
    command(ME, "bogatyr_choose", "{'bogatyr':'dobrynya'}");
    set_town_hall(ME, 3);
    set_town_hall(RIVAL, 3);
    set_town_hall(foe, 3);
    command(ME, "circle_found", "{'name':'Druzhina'}");
    command(RIVAL, "circle_join", "{'circle':1}");
    command(ME, "march", "{'mission':'reinforce',%s,'troops':{'infantry':5}}", town_of(RIVAL));
    command(foe, "march", "{'mission':'attack',%s,'troops':{'infantry':20}}", town_of(RIVAL));
    game_advance(15 * 60);
    view(ME, "reports", "{}");
    assert_equal(number_at("reports.0.companies.2.player"), ME.n);
    assert_null(json_at("reports.0.companies.2.bonus"));
}

TEST(a_lair_is_its_finders_to_beat_and_then_goes) {
    open_with_bylinas();
    for (const char *journey = "abcd"; *journey; journey++) {
        ride((char[]){*journey, '\0'}, "ilya");
    }
    assert_null(json_at("befriended"));
    assert_string_equal(text_at("lair.foe"), "zmey");
    const char *lair = tile_at("lair.");
    game_reload_rows();
    view(RIVAL, "map", "{%s,'radius':0}", lair);
    assert_string_equal(text_at("objects.0.kind"), "lair");
    assert_string_equal(text_at("objects.0.foe"), "zmey");
    command_refused(BG_PROTECTED, RIVAL, "march", "{'mission':'attack',%s,'troops':{'infantry':9}}",
                    lair);
    command(ME, "dev_add_troops", "{'troop':'infantry','count':30}");
    lead("ilya", "attack", lair, 60);
    wait_for_the_march();
    view(ME, "reports", "{}");
    assert_equal(number_at("reports.0.loot.crystals"), 10);
    view(ME, "glory", "{}");
    assert_equal(number_at("sources.journeys"), 80);
    view(ME, "map", "{%s,'radius':0}", lair);
    assert_equal(length_at("objects"), 0);
}

TEST(a_lair_goes_with_its_finder_and_a_lost_section_strands_nobody) {
    open_with_bylinas();
    for (const char *journey = "abcd"; *journey; journey++) {
        ride((char[]){*journey, '\0'}, "ilya");
    }
    const char *lair = tile_at("lair.");
    command(ME, "journey_start", "{'journey':'e','bogatyr':'ilya'}");
    char *whole = strdup(game_save());
    game.obeys_saved_balance = true;
    static const char *const sections[] = {"bogatyrs", "journeys", "world"};
    for (int i = 0; i < BG_COUNT_OF(sections); i++) {
        assert_ptr_equal(game_load(game_save_without(sections[i])), BG_OK);
        view(ME, "city", "{}");
        assert_equal(length_at("riders"), i == 2);
        assert_ptr_equal(game_load(whole), BG_OK);
    }
    free(whole);
    game_transact(take_out, &ME);
    game_check();
    view(RIVAL, "map", "{%s,'radius':0}", lair);
    assert_equal(length_at("objects"), 0);
}

TEST(a_save_with_a_bogatyr_in_two_places_is_refused) {
    command(ME, "bogatyr_choose", "{'bogatyr':'ilya'}");
    lead("ilya", "attack", camp_of(1), 5);
    const char *save = game_save();
    const char *at = strstr(save, "\"scene\":\"ford\"");
    assert_non_null(at);
    char *damaged = NULL;
    assert_that(asprintf(&damaged, "%.*s\"rider\":\"ilya\",%s", (int)(at - save), save, at) > 0);
    BgCode code = game_load(damaged);
    free(damaged);
    assert_ptr_equal(code, BG_DAMAGED_SAVE);
    assert_contains(bg_refusal(game.realm)->detail, "ilya is not in exactly one place");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIDER_TEST(a_new_town_takes_one_of_three),
        RIDER_TEST(friends_come_as_the_town_hall_makes_room_or_in_anothers_place_once_a_day),
        RIDER_TEST(one_whose_bylina_ends_joins_if_there_is_room),
        RIDER_TEST(each_level_brings_one_point),
        RIDER_TEST(the_forecast_with_a_bogatyr_is_what_happens),
        RIDER_TEST(a_bogatyr_does_one_thing_at_a_time_and_leads_only_their_own_march),
        RIDER_TEST(a_beaten_bogatyr_rests_once_home_and_comes_alone_if_the_army_fell),
        RIDER_TEST(a_bogatyr_comes_home_from_a_town_that_is_gone),
        RIDER_TEST(only_a_bogatyr_at_home_guards_and_learns_nothing_from_a_person),
        RIDER_TEST(each_side_of_a_battle_sees_the_others_bogatyr),
        RIDER_TEST(the_guard_does_not_reach_the_towns_guests_abroad),
        RIDER_TEST(a_lair_is_its_finders_to_beat_and_then_goes),
        RIDER_TEST(a_lair_goes_with_its_finder_and_a_lost_section_strands_nobody),
        RIDER_TEST(a_save_with_a_bogatyr_in_two_places_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
