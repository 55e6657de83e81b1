// The Horde's raids: their warning and odds, tribute, captives and rescues.
#include <stdio.h>
#include <string.h>

#include "contracts/glory.h"
#include "contracts/population.h"
#include "game/war/season/season.h"
#include "support/balances.h"

static int64_t raiders(const char *path) {
    int64_t total = 0;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        total += json_integer_value(json_at("%s.%s", path, bg_troop_types.names[troop]));
    }
    return total;
}

static const BgFightNews *raid_fought(BgPlayerId player) {
    for (int i = watch.event_count - 1; i >= 0; i--) {
        const BgEvent *event = &watch.events[i];
        if (event->kind == BG_BATTLE_FOUGHT && event->player.n == player.n) {
            return event->details;
        }
    }
    return NULL;
}

static void land(BgPlayerId player) {
    BgTime lands_at = await_raid(player);
    go_to(lands_at - 1);
    forget_events();
    game_advance(1);
}

static BgRaidNews lose_a_raid(BgPlayerId player) {
    await_raid(player);
    disband(player);
    land(player);
    assert_equal(raid_news(player)->outcome, BG_CAPTIVES_TAKEN);
    return *raid_news(player);
}

// Returns the seconds of the road.
static BgTime march_on(BgPlayerId player, BgPoint tile, int infantry) {
    give_infantry(player, infantry);
    view(player, "forecast", "{'x':%d,'y':%d,'infantry':%d}", tile.x, tile.y, infantry);
    BgTime seconds = number_at("seconds");
    command(player, "march", "{'mission':'attack','x':%d,'y':%d,'troops':{'infantry':%d}}", tile.x,
            tile.y, infantry);
    return seconds;
}

static int64_t glory_from(BgPlayerId player, BgGlorySource source) {
    return bg_glory(game.realm)->from(game.realm, player, source);
}

TEST(raids_come_every_three_days_a_day_after_their_warning_and_grow) {
    int64_t last_size = 0;
    int count = 0;
    grant(ILYA, BG_TOWN_HALL, 6);
    for (view(ILYA, "horde", "{}"); json_at("next_raid"); view(ILYA, "horde", "{}"), count++) {
        int64_t foretold = raiders("next_raid.troops");
        BgTime lands_at = await_raid(ILYA);
        BgTime wave = DAY(7 + 3 * count);
        assert_in_range(bg_now(game.realm), wave, wave + 12 * BG_HOUR);
        assert_equal(city_number(ILYA, "incoming.0.arrives_at"), bg_now(game.realm) + BG_DAY);
        assert_that(!json_at("incoming.0.player") && lands_at <= DAY(35));
        assert_equal(raiders("incoming.0.troops"), foretold);
        assert_that(foretold > last_size);
        last_size = foretold;
        go_to(lands_at);
    }
    assert_equal(count, 9);
}

TEST(its_size_follows_the_town_hall_and_effects_and_never_the_army) {
    lay_over(&game.balance, "effects", "source,stat,scope,value\nwall,raid_size,,-0.1\n");
    view(ILYA, "horde", "{}");
    int64_t small = raiders("next_raid.troops");
    give_infantry(ILYA, 500);
    view(ILYA, "horde", "{}");
    assert_equal(raiders("next_raid.troops"), small);
    grant(ILYA, BG_TOWN_HALL, 5);
    view(ILYA, "horde", "{}");
    int64_t great = raiders("next_raid.troops");
    assert_that(great > 3 * small);
    grant(ILYA, BG_WALL, 5);
    view(ILYA, "horde", "{}");
    assert_in_range(raiders("next_raid.troops"), great / 2 - 2, great / 2 + 3);
}

TEST(every_wave_is_spread_over_its_hours) {
    for (int i = 0; i < 120; i++) {
        char name[32];
        snprintf(name, sizeof name, "Town %d", i);
        game_found(name);
    }
    for (int day = 6; day < 35; day += 3) {
        game_advance(DAY(day) - bg_now(game.realm));
        int in_hours[3] = {0};
        int raided = 0;
        BG_EACH_PLAYER (player, game.realm) {
            view(player, "horde", "{}");
            if (json_at("next_raid")) {
                int64_t part =
                    (number_at("next_raid.sets_out_at") - DAY(day + 1) - 1) / (4 * BG_HOUR);
                assert_in_range(part, 0, 2);
                in_hours[part]++;
                raided++;
            }
        }
        for (int part = 0; part < 3; part++) {
            assert_that(2 * in_hours[part] <= raided);
        }
    }
}

TEST(a_town_that_sleeps_is_passed_by) {
    game_advance(DAY(20));
    assert_equal(count_events(BG_VISITORS_CHANGED), 0);
    go_to(DAY(21));
    assert_that(await_raid(ILYA) > DAY(21));
}

TEST(the_odds_are_those_of_the_battle_with_recruits_and_hunger_foreseen) {
    for (int hungry = 0; hungry < 2; hungry++) {
        season_open(42);
        grant(ILYA, BG_BARRACKS, 1);
        await_raid(ILYA);
        disband(ILYA);
        command(ILYA, "set_workers", "{'job':'farmer','count':%d}", hungry ? 0 : 100);
        command(ILYA, "dev_set_resources", "{'food':%d,'metal':500,'gold':500}",
                hungry ? 700 : 900);
        int count = hungry ? 40 : 20;
        command(ILYA, "train", "{'troop':'infantry','count':%d}", count);
        view(ILYA, "horde", "{}");
        assert_equal(number_at("raid.defenders.infantry"), count);
        assert_equal(flag_at("raid.starving"), hungry);
        assert_that(!flag_at("raid.may_change"));
        BgFixed chance = fixed_at("raid.odds.win_chance");
        BgFixed power = fixed_at("raid.odds.enemy_power");
        land(ILYA);
        assert_equal(raid_fought(ILYA)->battle.win_chance, chance);
        assert_equal(raid_fought(ILYA)->battle.defender.power, power);
    }
}

TEST(the_infantry_that_it_asks_for_is_the_least_that_makes_victory_certain) {
    await_raid(ILYA);
    disband(ILYA);
    view(ILYA, "horde", "{}");
    give_infantry(ILYA, (int)number_at("raid.infantry_short") - 1);
    view(ILYA, "horde", "{}");
    assert_that(number_at("raid.odds.winning_steps") > 0);
    give_infantry(ILYA, 1);
    view(ILYA, "horde", "{}");
    assert_equal(number_at("raid.odds.winning_steps"), 0);
    assert_equal(number_at("raid.infantry_short"), 0);
}

TEST(a_victory_brings_the_glory_and_goods_that_were_shown) {
    await_raid(ILYA);
    int64_t glory = number_at("raid.glory");
    int64_t gold = number_at("raid.spoils.gold");
    command(ILYA, "dev_set_resources", "{'gold':0}");
    land(ILYA);
    assert_equal(raid_news(ILYA)->outcome, BG_RAID_REPELLED);
    assert_that(glory > 0 && gold > 0);
    assert_equal(glory_from(ILYA, BG_GLORY_RAIDS), glory);
    assert_equal(raid_news(ILYA)->goods.of[BG_GOLD], gold);
    command(ILYA, "quest_claim", "{'quest':'repel'}");
}

TEST(guests_earn_only_the_part_of_the_glory_for_which_they_were_needed) {
    static const int armies[] = {0, 15, 120};
    for (int i = 0; i < BG_COUNT_OF(armies); i++) {
        int own = armies[i];
        season_open(42);
        grant(ILYA, BG_TOWN_HALL, 3);
        grant(DOBRYNYA, BG_TOWN_HALL, 3);
        await_raid(ILYA);
        int64_t whole = number_at("raid.glory");
        disband(ILYA);
        if (own > 0) {
            give_infantry(ILYA, own);
        }
        give_infantry(DOBRYNYA, 200);
        int x = (int)city_number(ILYA, "x");
        command(DOBRYNYA, "march",
                "{'mission':'reinforce','x':%d,'y':%d,'troops':{'infantry':200}}", x,
                (int)number_at("y"));
        view(ILYA, "horde", "{}");
        assert_that(flag_at("raid.may_change"));
        game_advance(BG_HOUR);
        view(ILYA, "horde", "{}");
        int64_t shown = number_at("raid.glory");
        go_to(await_raid(ILYA) - 1);
        int64_t before = glory_from(DOBRYNYA, BG_GLORY_RAIDS);
        game_advance(1);
        assert_equal(glory_from(ILYA, BG_GLORY_RAIDS), shown);
        assert_equal(glory_from(DOBRYNYA, BG_GLORY_RAIDS) - before, whole - shown);
        assert_that(own == 0    ? shown == 0
                    : own == 15 ? shown > 0 && shown < whole
                                : shown == whole);
    }
}

TEST(tribute_turns_a_raid_back_rises_each_time_and_earns_nothing) {
    view(ILYA, "horde", "{}");
    assert_that(!flag_at("pay"));
    command(ILYA, "set_tribute", "{'pay':true}");
    for (int paid = 0; paid < 3; paid++) {
        go_to(await_raid(ILYA) - 1);
        command(ILYA, "dev_set_resources", "{'gold':500,'wood':900,'food':900}");
        forget_events();
        game_advance(1);
        assert_that(!raid_fought(ILYA));
        assert_equal(raid_news(ILYA)->outcome, BG_TRIBUTE_PAID);
        assert_equal(city_number(ILYA, "resources.gold.amount"), 500 - 30 - 15 * paid);
        assert_equal(length_at("incoming"), 0);
    }
    assert_equal(glory_from(ILYA, BG_GLORY_RAIDS), 0);
}

TEST(a_town_that_cannot_pay_it_all_pays_nothing_and_fights) {
    command(ILYA, "set_tribute", "{'pay':true}");
    go_to(await_raid(ILYA) - 1);
    command(ILYA, "dev_set_resources", "{'gold':29}");
    view(ILYA, "horde", "{}");
    assert_equal(number_at("raid.missing.gold"), 1);
    land(ILYA);
    assert_that(raid_fought(ILYA));
    view(ILYA, "horde", "{}");
    assert_equal(number_at("tributes"), 0);
}

TEST(a_defeat_costs_plunder_and_captives_who_are_lost_after_three_days) {
    BgRaidNews taken = lose_a_raid(ILYA);
    assert_that(bg_goods_total(raid_fought(ILYA)->loot) > 0);
    assert_equal(taken.captives, 300 * 8 / 100);
    view(SOLOVEY, "map", "{'x':%d,'y':%d,'radius':0}", taken.tile.x, taken.tile.y);
    assert_string_equal(text_at("objects.0.kind"), "horde");
    assert_string_equal(text_at("objects.0.name"), "Ilya");
    assert_equal(number_at("objects.0.amount"), taken.captives);
    assert_equal(number_at("objects.0.leaves_at"), bg_now(game.realm) + DAY(3));
    command(ILYA, "set_tribute", "{'pay':true}");
    go_to(taken.until - 1);
    assert_equal(city_number(ILYA, "population.total"), 300 - taken.captives);
    give_infantry(DOBRYNYA, 100);
    view(DOBRYNYA, "forecast", "{'x':%d,'y':%d,'infantry':100}", taken.tile.x, taken.tile.y);
    assert_string_equal(text_at("turns_back"), "target_gone");
    game_advance(1);
    assert_equal(raid_news(ILYA)->outcome, BG_CAPTIVES_LOST);
    view(SOLOVEY, "map", "{'x':%d,'y':%d,'radius':0}", taken.tile.x, taken.tile.y);
    assert_equal(length_at("objects"), 0);
    game_advance(12 * BG_HOUR);
    assert_equal(city_number(ILYA, "population.total"), 300);
}

TEST(the_reserve_is_never_led_away) {
    lay_over(&game.balance, "constants", "key,value\ncaptives_share,1\n");
    lose_a_raid(ILYA);
    int64_t reserve = city_number(ILYA, "population.reserve");
    assert_equal(number_at("population.civilians"), reserve);
}

static bool keep_smiths(BgRealm *realm, void *smiths) {
    bg_population(realm)->catch_up(realm, ILYA);
    return bg_population(realm)->set_smiths(realm, ILYA, *(const int32_t *)smiths);
}

TEST(a_town_of_only_smiths_and_its_reserve_loses_a_raid_and_no_captives) {
    await_raid(ILYA);
    disband(ILYA);
    game_transact(keep_smiths, &(int32_t){290});
    land(ILYA);
    assert_equal(raid_fought(ILYA)->battle.winner, BG_ATTACKER);
    view(ILYA, "horde", "{}");
    assert_equal(length_at("camps"), 0);
    game_transact(keep_smiths, &(int32_t){0});
}

TEST(a_mate_who_beats_the_camp_sends_the_captives_home) {
    BgRaidNews taken = lose_a_raid(ILYA);
    view(SOLOVEY, "horde", "{}");
    assert_equal(length_at("camps"), 0);
    view(DOBRYNYA, "horde", "{}");
    int64_t guards = raiders("camps.0.troops");
    int64_t glory = number_at("camps.0.glory");
    game_advance(march_on(DOBRYNYA, taken.tile, (int)guards / 2));
    game_reload();
    view(DOBRYNYA, "horde", "{}");
    assert_that(raiders("camps.0.troops") <= guards);
    game_advance(BG_HOUR);
    game_advance(march_on(DOBRYNYA, taken.tile, 60));
    assert_equal(raid_news(ILYA)->outcome, BG_CAPTIVES_HOME);
    assert_equal(raid_news(ILYA)->other.n, DOBRYNYA.n);
    assert_equal(city_number(ILYA, "population.total"), 300);
    assert_that(glory > 0);
    assert_equal(glory_from(DOBRYNYA, BG_GLORY_CAPTIVES), glory);
    assert_equal(glory_from(ILYA, BG_GLORY_CAPTIVES), 0);
    view(DOBRYNYA, "quests", "{}");
    command(DOBRYNYA, "quest_claim", "{'quest':'rescue'}");
    command_refused(BG_QUEST_NOT_DONE, DOBRYNYA, "quest_claim", "{'quest':'raid'}");
    game_check();
}

TEST(a_staged_defeat_earns_less_than_a_victory_and_a_week_earns_only_so_much) {
    lay_over(&game.balance, "constants", "key,value\nrescue_glory_per_week,15\n");
    await_raid(ILYA);
    int64_t for_victory = number_at("raid.glory");
    game_advance(march_on(DOBRYNYA, lose_a_raid(ILYA).tile, 60));
    assert_that(2 * glory_from(DOBRYNYA, BG_GLORY_CAPTIVES) <= for_victory);
    game_advance(march_on(DOBRYNYA, lose_a_raid(ILYA).tile, 60));
    assert_equal(glory_from(DOBRYNYA, BG_GLORY_CAPTIVES), 15);
    assert_equal(raid_news(ILYA)->outcome, BG_CAPTIVES_HOME);
    game_advance(march_on(DOBRYNYA, lose_a_raid(ILYA).tile, 60));
    assert_that(glory_from(DOBRYNYA, BG_GLORY_CAPTIVES) > 15);
}

TEST(starting_over_or_leaving_takes_the_camp_away_and_dodges_no_raid) {
    await_raid(ILYA);
    command_refused(BG_MARCHES_OUT, ILYA, "restart", "{}");
    BgRaidNews taken = lose_a_raid(ILYA);
    BgTime road = march_on(DOBRYNYA, taken.tile, 60);
    command(ILYA, "restart", "{}");
    game_advance(road);
    assert_equal(glory_from(DOBRYNYA, BG_GLORY_CAPTIVES), 0);
    assert_equal(city_number(ILYA, "population.total"), 300);
    go_to(DAY(9));
    lose_a_raid(SOLOVEY);
    await_raid(SOLOVEY);
    remove_player(SOLOVEY);
    game_reload();
    go_to(DAY(20));
    game_check();
}

TEST(a_save_without_one_of_its_sections_still_opens) {
    static const char *const sections[] = {"horde", "season", "chronicle", "population", "world"};
    for (int i = 0; i < BG_COUNT_OF(sections); i++) {
        season_open(42);
        lose_a_raid(ILYA);
        await_raid(ILYA);
        assert_equal(game_load(game_save_without(sections[i])), BG_OK);
        go_to(DAY(20));
        game_check();
    }
}

TEST(a_battle_whose_subscribers_fail_leaves_a_sound_town_that_is_raided_again) {
    BgTime lands_at = await_raid(ILYA);
    for (int number = 1; number <= BG_MAX_SUBSCRIBERS; number++) {
        bg_unsubscribe(game.realm, number);
    }
    go_to(lands_at);
    game_check();
    go_to(lands_at + BG_DAY);
    game_reload();
    view(ILYA, "horde", "{}");
    assert_that(!json_at("raid"));
    lose_a_raid(ILYA);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SEASON_TEST(raids_come_every_three_days_a_day_after_their_warning_and_grow),
        SEASON_TEST(its_size_follows_the_town_hall_and_effects_and_never_the_army),
        SEASON_TEST(every_wave_is_spread_over_its_hours),
        SEASON_TEST(a_town_that_sleeps_is_passed_by),
        SEASON_TEST(the_odds_are_those_of_the_battle_with_recruits_and_hunger_foreseen),
        SEASON_TEST(the_infantry_that_it_asks_for_is_the_least_that_makes_victory_certain),
        SEASON_TEST(a_victory_brings_the_glory_and_goods_that_were_shown),
        SEASON_TEST(guests_earn_only_the_part_of_the_glory_for_which_they_were_needed),
        SEASON_TEST(tribute_turns_a_raid_back_rises_each_time_and_earns_nothing),
        SEASON_TEST(a_town_that_cannot_pay_it_all_pays_nothing_and_fights),
        SEASON_TEST(a_defeat_costs_plunder_and_captives_who_are_lost_after_three_days),
        SEASON_TEST(the_reserve_is_never_led_away),
        SEASON_TEST(a_town_of_only_smiths_and_its_reserve_loses_a_raid_and_no_captives),
        SEASON_TEST(a_mate_who_beats_the_camp_sends_the_captives_home),
        SEASON_TEST(a_staged_defeat_earns_less_than_a_victory_and_a_week_earns_only_so_much),
        SEASON_TEST(starting_over_or_leaving_takes_the_camp_away_and_dodges_no_raid),
        SEASON_TEST(a_save_without_one_of_its_sections_still_opens),
        SEASON_TEST(a_battle_whose_subscribers_fail_leaves_a_sound_town_that_is_raided_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
