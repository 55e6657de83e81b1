// Whole seasons among living neighbours: the books, the cutting of time, and how ways of playing
// end.
#include <stdio.h>

#include "contracts/bots.h"
#include "game/war/books.h"
#include "game/war/moves.h"
#include "game/war/season/season.h"
#include "support/balances.h"

#define SHORT_DAYS 12
#define TURNS (SHORT_DAYS * 4 + 4)
#define HUMANS 4

static int outcomes[BG_MATE_DEFENDED + 1];

static void count_and_book(void) {
    for (int i = 0; i < watch.event_count; i++) {
        if (watch.events[i].kind == BG_RAID_NEWS) {
            outcomes[BG_NEWS(BgRaidNews, &watch.events[i])->outcome]++;
        }
    }
    book_events();
}

static void face_the_horde(BgRandom *random, BgPlayerId player) {
    view(player, "horde", "{}");
    if (length_at("camps") > 0 && bg_random_between(random, 0, 19) == 0) {
        int x = (int)number_at("camps.0.x");
        int y = (int)number_at("camps.0.y");
        give_infantry(player, 40);
        book_people(player, 40);
        try_command(player, "march", "{'mission':'attack','x':%d,'y':%d,'troops':{'infantry':40}}",
                    x, y);
    }
    try_command(player, "set_tribute", "{'pay':%s}",
                bg_random_between(random, 0, 3) ? "false" : "true");
}

// With no `cuts` it notes each turn's hash; with them it compares.
static void play(int seed, BgRandom *cuts, uint64_t *hashes) {
    game_open((BgSettings){seed,
                           {(uint8_t)seed},
                           .size = 64,
                           .speed = 1 + seed % 2 * 11,
                           .bots = 2,
                           .season_days = SHORT_DAYS},
              NULL);
    for (int i = 0; i < HUMANS; i++) {
        found_armed_city();
    }
    books_open();
    let_neighbours_trade();
    BgRandom random = {(uint64_t)seed};
    for (int turn = 0; turn < TURNS; turn++) {
        play_random_move(&random);
        BG_EACH_PLAYER (player, game.realm) {
            if (!bg_player(game.realm, player)->bot) {
                face_the_horde(&random, player);
            }
        }
        if (cuts) {
            advance_in_pieces(cuts, 6 * BG_HOUR);
        } else {
            game_advance(6 * BG_HOUR);
            count_and_book();
        }
        audit();
        if (!cuts) {
            hashes[turn] = game_hash();
        } else if (game_hash() != hashes[turn]) {
            fail_at(HERE, "seed %d, turn %d: short advances differ from one long one", seed, turn);
        }
    }
    assert_equal(bg_calendar(game.realm).act, BG_ACT_OVER);
}

TEST(random_seasons_hold_the_books_however_time_is_cut_and_wherever_they_are_saved) {
    for (int seed = 0; seed < 2; seed++) {
        uint64_t hashes[TURNS];
        play(seed, NULL, hashes);
        play(seed, &(BgRandom){bg_mix((uint64_t)seed + 1)}, hashes);
    }
    for (int outcome = 0; outcome <= BG_CAPTIVES_LOST; outcome++) {
        if (outcomes[outcome] == 0) {
            fail_at(HERE, "outcome %d was never met", outcome);
        }
    }
}

static void open_among_neighbours(int seed, int32_t days, int32_t bots) {
    BgSettings settings = {seed, {(uint8_t)seed}, 256, 1, bots, days};
    BgBalance balance = shipped_balance();
    game_open(settings, &balance);
    game_found("Ilya");
}

TEST(one_advance_over_a_whole_season_ends_as_many_do) {
    open_among_neighbours(3, SHORT_DAYS, 3);
    game_advance(DAY(SHORT_DAYS + 1));
    catch_everyone_up();
    uint64_t at_once = game_hash();
    open_among_neighbours(3, SHORT_DAYS, 3);
    for (int hours = 0; hours < 24 * (SHORT_DAYS + 1); hours += 3) {
        game_advance(3 * BG_HOUR);
        if (hours % 72 == 69) {
            game_reload_rows();
        }
    }
    catch_everyone_up();
    assert_equal((int64_t)game_hash(), (int64_t)at_once);
}

typedef struct {
    int held;
    int paid;
    int lost;
    int64_t most_people;
    int64_t worst_fall; // in people, from the most so far, per thousand
} Fate;

static void witness(BgPlayerId player, Fate *fate) {
    for (int i = 0; i < watch.event_count; i++) {
        const BgEvent *event = &watch.events[i];
        if (event->kind == BG_RAID_NEWS && event->player.n == player.n) {
            BgRaidOutcome outcome = BG_NEWS(BgRaidNews, event)->outcome;
            fate->held += outcome == BG_RAID_REPELLED;
            fate->paid += outcome == BG_TRIBUTE_PAID;
            fate->lost += outcome == BG_CAPTIVES_TAKEN;
        }
    }
    int64_t people = city_number(player, "population.total");
    fate->most_people = bg_max(fate->most_people, people);
    fate->worst_fall =
        bg_max(fate->worst_fall, 1000 - 1000 * people / bg_max(fate->most_people, 1));
}

// ILYA builds as well as a bot can, and has no soldier. The others come once a day.
TEST(no_army_ends_in_the_lower_half_and_a_sensible_one_is_never_ruined) {
    open_among_neighbours(1, 42, 3);
    BgCharacterRule *pacifist = &game.balance.characters[BG_CARELESS];
    *pacifist = game.balance.characters[BG_BUILDER];
    pacifist->army_share = 0;
    disband(ILYA);
    BgPlayerId guardian = game_found("Dobrynya");
    BgPlayerId raider = game_found("Alyosha");
    lend_mind(ILYA, BG_CARELESS, 4);
    lend_mind(guardian, BG_GUARDIAN, 1);
    lend_mind(raider, BG_RAIDER, 1);
    // Neighbours keep their armies, or the lower half would be full of pacifists.
    BG_EACH_PLAYER (player, game.realm) {
        if (player.n != ILYA.n &&
            bg_bots(game.realm)->character_of(game.realm, player) == BG_CARELESS) {
            lend_mind(player, BG_BUILDER, 2);
        }
    }
    Fate fates[3] = {0};
    const BgPlayerId players[] = {ILYA, guardian, raider};
    for (int hours = 0; hours < 42 * 24; hours += 4) {
        forget_events();
        game_advance(4 * BG_HOUR);
        assert_that(watch.event_count < WATCHED_EVENTS);
        for (int i = 0; i < BG_COUNT_OF(players); i++) {
            witness(players[i], &fates[i]);
        }
    }
    for (int i = 0; i < BG_COUNT_OF(players); i++) {
        int64_t level = city_number(players[i], "town_hall_level");
        view(players[i], "chronicle", "{}");
        int64_t rank = number_at("seasons.0.mine.rank");
        print_message(
            "held %d, paid %d, lost %d; worst fall %lld‰ of %lld; place %lld, %lld glory\n",
            fates[i].held, fates[i].paid, fates[i].lost, (long long)fates[i].worst_fall,
            (long long)fates[i].most_people, (long long)rank,
            (long long)number_at("seasons.0.mine.glory"));
        assert_that(level >= 9);
        if (i == 0) {
            assert_that(2 * rank > number_at("seasons.0.players"));
        } else {
            // It may spend its whole army, a quarter of its people, before Kiev.
            assert_that(fates[i].held >= 7 && fates[i].worst_fall < 250);
        }
    }
}

TEST(a_town_that_loses_every_raid_still_grows) {
    open_among_neighbours(2, 42, 0);
    BgCharacterRule *meek = &game.balance.characters[BG_BUILDER];
    meek->army_share = meek->stand_chance = meek->least_chance = 0; // so it never pays either
    disband(ILYA);
    lend_mind(ILYA, BG_BUILDER, 1);
    Fate fate = {0};
    int64_t before_raids = 0;
    for (int day = 1; day <= 42; day++) {
        forget_events();
        game_advance(BG_DAY);
        witness(ILYA, &fate);
        before_raids = day == 7 ? number_at("population.total") : before_raids;
    }
    print_message("lost %d; worst fall %lld‰; %lld people on day 7 and %lld at the end\n",
                  fate.lost, (long long)fate.worst_fall, (long long)before_raids,
                  (long long)number_at("population.total"));
    assert_equal(fate.lost, 9);
    assert_that(fate.worst_fall < 150 && !flag_at("population.starving"));
    assert_that(2 * number_at("population.total") >= 3 * before_raids);
    assert_that(number_at("town_hall_level") >= 9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(
            random_seasons_hold_the_books_however_time_is_cut_and_wherever_they_are_saved,
            game_tear_down),
        cmocka_unit_test_teardown(one_advance_over_a_whole_season_ends_as_many_do, game_tear_down),
        cmocka_unit_test_teardown(no_army_ends_in_the_lower_half_and_a_sensible_one_is_never_ruined,
                                  game_tear_down),
        cmocka_unit_test_teardown(a_town_that_loses_every_raid_still_grows, game_tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
