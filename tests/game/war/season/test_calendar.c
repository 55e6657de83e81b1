// A season's acts, its end, the chronicle, and the way to the next.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "contracts/chronicle.h"
#include "contracts/glory.h"
#include "game/war/season/season.h"
#include "support/balances.h"

static const char *act_now(void) {
    view(ILYA, "season", "{}");
    return text_at("act");
}

typedef struct {
    BgPlayerId player;
    BgGlorySource source;
    int64_t amount;
} Award;

static bool award(BgRealm *realm, void *context) {
    const Award *gift = context;
    bg_glory(realm)->award(realm, gift->player, gift->source, gift->amount);
    return true;
}

#define honour(...) game_transact(award, (&(Award){__VA_ARGS__}))

static void let_raids_earn_nothing(void) {
    lay_over(&game.balance, "raids", "level,glory\n1,0\n");
}

static bool save_kiev(BgRealm *realm, void *context) {
    (void)context;
    bg_season(realm)->save_kiev(realm);
    return true;
}

static bool reset_all(BgRealm *realm, void *context) {
    (void)context;
    return bg_save(realm)->reset_all(realm);
}

static int count_deeds(const char *deed) {
    view(ILYA, "chronicle", "{}");
    int count = 0;
    for (int i = 0; i < length_at("entries"); i++) {
        count += strcmp(text_at("entries.%d.deed", i), deed) == 0;
    }
    return count;
}

static bool has_quest(const char *id) {
    view(ILYA, "quests", "{}");
    bool found = false;
    for (int i = 0; i < length_at("quests"); i++) {
        found |= strcmp(text_at("quests.%d.id", i), id) == 0;
    }
    return found;
}

TEST(each_act_begins_in_its_second_and_not_before) {
    view(ILYA, "season", "{}");
    assert_equal(number_at("number"), 1);
    assert_equal(number_at("ends_at"), 3628800);
    assert_that(!json_at("result"));
    static const char *const acts[] = {"peace", "raids", "siege", "over"};
    static const int days[] = {7, 35, 42};
    for (int i = 0; i < BG_COUNT_OF(days); i++) {
        game_advance(DAY(days[i]) - 1 - bg_now(game.realm));
        assert_string_equal(act_now(), acts[i]);
        assert_equal(city_number(ILYA, "changes_at"), DAY(days[i]));
        forget_events();
        game_advance(1);
        assert_equal(count_events(BG_ACT_BEGAN), 1);
        assert_string_equal(act_now(), acts[i + 1]);
    }
    assert_string_equal(text_at("result"), "fallen");
}

TEST(it_ends_at_its_time_with_nobody_there_and_later_deeds_change_no_place) {
    honour(SOLOVEY, BG_GLORY_CAMPS, 50);
    game_advance(DAY(100));
    honour(ILYA, BG_GLORY_CAMPS, 500);
    grant(ILYA, BG_TOWN_HALL, 5);
    view(ILYA, "chronicle", "{}");
    int last = length_at("entries") - 1;
    assert_string_equal(text_at("entries.%d.deed", last), "fallen");
    assert_equal(number_at("entries.%d.at", last), DAY(42));
    assert_string_equal(text_at("places.0.name"), "Solovey");
    assert_equal(number_at("seasons.0.mine.glory"), 0);
    assert_equal(number_at("seasons.0.players"), 3);
}

TEST(a_fallen_kiev_has_no_winner) {
    let_raids_earn_nothing();
    game_transact(save_kiev, NULL); // too early to count
    honour(ILYA, BG_GLORY_CAMPS, 5000);
    go_to(DAY(42));
    view(ILYA, "chronicle", "{}");
    assert_string_equal(text_at("seasons.0.result"), "fallen");
    assert_that(!json_at("seasons.0.winner"));
    assert_string_equal(text_at("places.0.title"), "voivode");
}

TEST(a_saved_kiev_waits_for_the_end_and_gives_titles) {
    let_raids_earn_nothing();
    honour(ILYA, BG_GLORY_KIEV, 5000);
    honour(SOLOVEY, BG_GLORY_KIEV, 2000);
    honour(DOBRYNYA, BG_GLORY_FEASTS, 1000);
    go_to(DAY(36));
    game_transact(save_kiev, NULL);
    game_reload();
    assert_string_equal(act_now(), "siege");
    assert_that(!json_at("result"));
    go_to(DAY(42));
    view(DOBRYNYA, "chronicle", "{}");
    assert_string_equal(text_at("seasons.0.result"), "saved");
    assert_string_equal(text_at("seasons.0.winner.name"), "Ilya");
    assert_string_equal(text_at("places.0.title"), "champion");
    assert_string_equal(text_at("places.1.title"), "pillar");
    assert_string_equal(text_at("seasons.0.mine.title"), "feast_giver");
    assert_string_equal(text_at("circles.0.name"), "Druzhina");
    view(DOBRYNYA, "chronicle", "{'offset':2,'limit':5}");
    assert_equal(length_at("places"), 1);
    view(DOBRYNYA, "chronicle", "{'offset':2147483647}");
    assert_equal(length_at("places"), 0);
    view_refused(BG_OUT_OF_RANGE, ILYA, "chronicle", "{'season':2}");
}

TEST(one_who_is_gone_comes_last_and_has_no_title) {
    honour(SOLOVEY, BG_GLORY_KIEV, 5000);
    game_advance(DAY(41));
    view(ILYA, "season", "{}");
    game_advance(DAY(1));
    view(SOLOVEY, "chronicle", "{}");
    assert_string_equal(text_at("places.0.name"), "Ilya");
    assert_equal(number_at("seasons.0.mine.rank"), 2);
    assert_string_equal(text_at("seasons.0.mine.title"), "townsman");
}

TEST(the_next_season_keeps_people_circles_and_the_chronicle_and_nothing_else) {
    assert_equal(next_season(), BG_WRONG_ACT);
    assert_equal(start_season(10), BG_WRONG_ACT);
    honour(ILYA, BG_GLORY_CAMPS, 5000);
    grant(ILYA, BG_TOWN_HALL, 5);
    view(ILYA, "terrain", "{'x':100,'y':100,'radius':20}");
    char old_land[2048];
    snprintf(old_land, sizeof old_land, "%s", text_at("tiles"));
    go_to(DAY(43));
    assert_equal(city_number(ILYA, "town_hall_level"), 5);

    assert_equal(next_season(), BG_OK);
    assert_equal(next_season(), BG_WRONG_ACT);
    game_reload();
    assert_equal(city_number(ILYA, "town_hall_level"), 1);
    assert_equal(number_at("glory"), 0);
    assert_equal(number_at("circle"), 1);
    assert_equal(number_at("season.number"), 2);
    assert_equal(number_at("season.ends_at"), DAY(85));
    view(ILYA, "rankings", "{'by':'glory','of':'circles'}");
    assert_equal(number_at("rankings.0.score"), 0);
    view(ILYA, "terrain", "{'x':100,'y':100,'radius':20}");
    assert_string_not_equal(text_at("tiles"), old_land);
    view(ILYA, "chronicle", "{}");
    assert_equal(length_at("entries"), 1);
    assert_equal(length_at("places"), 0);
    view(ILYA, "chronicle", "{'season':1}");
    assert_string_equal(text_at("places.0.name"), "Ilya");
    assert_that(await_raid(ILYA) >= DAY(43 + 8));
}

TEST(a_deleted_player_stays_in_the_chronicle_nameless) {
    honour(SOLOVEY, BG_GLORY_CAMPS, 5000);
    grant(SOLOVEY, BG_TOWN_HALL, 4);
    go_to(DAY(42));
    remove_player(SOLOVEY);
    assert_that(!strstr(game_save(), "Solovey"));
    game_reload();
    view(ILYA, "chronicle", "{}");
    assert_equal(number_at("places.0.player"), SOLOVEY.n);
    assert_that(!json_at("places.0.name"));
    assert_equal(count_deeds("town_hall"), 1);
}

TEST(a_reset_begins_the_same_season_again) {
    grant(ILYA, BG_TOWN_HALL, 4);
    go_to(DAY(10));
    game_transact(reset_all, NULL);
    game_check();
    assert_string_equal(act_now(), "peace");
    assert_equal(number_at("number"), 1);
    assert_equal(number_at("ends_at"), DAY(52));
    assert_equal(count_deeds("town_hall"), 0);
    assert_equal(count_deeds("peace"), 1);
}

TEST(a_realm_without_end_stays_so_until_it_is_given_a_season) {
    season_open(0);
    grant(ILYA, BG_TOWN_HALL, 4);
    go_to(DAY(50));
    assert_string_equal(act_now(), "endless");
    assert_that(!json_at("ends_at") && !has_quest("wall_3"));
    view(ILYA, "horde", "{}");
    assert_that(!json_at("raid") && !json_at("next_raid"));
    assert_equal(next_season(), BG_WRONG_ACT);
    assert_equal(start_season(0), BG_OUT_OF_RANGE);
    assert_equal(start_season(12), BG_OK);
    assert_equal(city_number(ILYA, "town_hall_level"), 4);
    assert_equal(number_at("season.raids_at"), DAY(52));
    assert_that(await_raid(ILYA) <= DAY(53) + 12 * BG_HOUR);
}

TEST(a_save_from_before_seasons_is_without_end_whatever_a_new_realm_would_be) {
    season_open(0);
    char *old = strdup(game_save_without("season"));
    season_open(42);
    BgCode loaded = game_load(old);
    free(old);
    assert_equal(loaded, BG_OK);
    assert_string_equal(act_now(), "endless");
}

TEST(quests_come_with_their_acts) {
    assert_that(has_quest("wall_3") && !has_quest("repel"));
    command_refused(BG_UNKNOWN_QUEST, ILYA, "quest_claim", "{'quest':'kiev'}");
    go_to(DAY(7));
    assert_that(has_quest("repel") && !has_quest("kiev"));
    go_to(DAY(35));
    command_refused(BG_QUEST_NOT_DONE, ILYA, "quest_claim", "{'quest':'kiev'}");
    honour(ILYA, BG_GLORY_KIEV, 100);
    go_to(DAY(42));
    assert_that(!has_quest("outpost"));
    command(ILYA, "quest_claim", "{'quest':'kiev'}");
}

TEST(a_latecomer_gets_settlers_and_quicker_building_and_no_goods) {
    int64_t wood = city_number(ILYA, "resources.wood.amount");
    int64_t people = number_at("population.total");
    go_to(DAY(10) + 5);
    BgPlayerId late = game_found("Alyosha");
    assert_equal(city_number(late, "resources.wood.amount"), wood);
    assert_equal(number_at("population.total") + number_at("population.at_gate"), people + 300);
    view(late, "effects", "{}");
    assert_string_equal(text_at("effects.0.source"), "latecomer");
    assert_equal(fixed_at("effects.0.value"), -BG_ONE / 5);
    view(late, "horde", "{}");
    assert_that(number_at("next_raid.sets_out_at") >= DAY(17) + 5);
    command(late, "restart", "{}");
    view(late, "effects", "{}");
    assert_equal(length_at("effects"), 0);
    assert_equal(city_number(late, "population.total"), people);
}

static bool write_many(BgRealm *realm, void *context) {
    (void)context;
    for (int32_t i = 0; i < 500; i++) {
        bg_chronicle(realm)->write(realm, BG_EVERY_TIME,
                                   &(BgEntry){BG_DEED_OUTPOST_LOST, .amount = i});
    }
    return true;
}

TEST(the_chronicle_takes_each_first_once_and_a_flood_washes_nothing_rare_away) {
    grant(ILYA, BG_TOWN_HALL, 4);
    grant(SOLOVEY, BG_TOWN_HALL, 4);
    grant(DOBRYNYA, BG_TOWN_HALL, 5);
    game_transact(write_many, NULL);
    assert_equal(count_deeds("town_hall"), 2);
    assert_equal(count_deeds("peace") + count_deeds("circle"), 2);
    assert_equal(length_at("entries"), 200);
    assert_equal(number_at("entries.199.amount"), 499);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SEASON_TEST(each_act_begins_in_its_second_and_not_before),
        SEASON_TEST(it_ends_at_its_time_with_nobody_there_and_later_deeds_change_no_place),
        SEASON_TEST(a_fallen_kiev_has_no_winner),
        SEASON_TEST(a_saved_kiev_waits_for_the_end_and_gives_titles),
        SEASON_TEST(one_who_is_gone_comes_last_and_has_no_title),
        SEASON_TEST(the_next_season_keeps_people_circles_and_the_chronicle_and_nothing_else),
        SEASON_TEST(a_deleted_player_stays_in_the_chronicle_nameless),
        SEASON_TEST(a_reset_begins_the_same_season_again),
        SEASON_TEST(a_realm_without_end_stays_so_until_it_is_given_a_season),
        SEASON_TEST(a_save_from_before_seasons_is_without_end_whatever_a_new_realm_would_be),
        SEASON_TEST(quests_come_with_their_acts),
        SEASON_TEST(a_latecomer_gets_settlers_and_quicker_building_and_no_goods),
        SEASON_TEST(the_chronicle_takes_each_first_once_and_a_flood_washes_nothing_rare_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
