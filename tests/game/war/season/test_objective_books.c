// Two Circles fight at random over the outposts and before Kiev. The books hold, and the season
// ends the same however its time is cut up and wherever it is saved.
#include <stdio.h>

#include "contracts/effects.h"
#include "contracts/objectives.h"
#include "contracts/world.h"
#include "game/war/books.h"
#include "game/war/moves.h"
#include "game/war/season/season.h"

#define DAYS 6
#define TURN (2 * BG_HOUR)
#define TURNS (DAYS * BG_DAY / TURN + 2)
#define HUMANS 5

static struct {
    int taken_by_rally;
    int taken_from_a_circle;
    int raided;
    int walls_supplied;
    int kiev_struck;
    int kiev_supplied;
} seen;

static void count(const BgEvent *event) {
    if (event->kind == BG_CARGO_DELIVERED) {
        seen.walls_supplied += BG_NEWS(BgVisitNews, event)->target.kind == BG_OUTPOST;
        seen.kiev_supplied += BG_NEWS(BgVisitNews, event)->target.kind == BG_KIEV;
    } else if (event->kind == BG_BATTLE_FOUGHT) {
        const BgFightNews *fight = event->details;
        bool taken = fight->target.kind == BG_OUTPOST && fight->battle.winner == BG_ATTACKER;
        seen.taken_by_rally += taken && fight->rallied;
        seen.taken_from_a_circle +=
            taken && fight->attacker.n != 0 && !bg_fought_as_attacker(fight, event->player);
        seen.raided += fight->target.kind == BG_OUTPOST && fight->attacker.n == 0;
        seen.kiev_struck += fight->target.kind == BG_KIEV;
    }
}

static void go_for_an_objective(BgRandom *random, BgPlayerId player) {
    try_command(player, "circle_join", "{'circle':%d}", 1 + player.n % 2);
    view(player, "outposts", "{}");
    char path[32] = "";
    bool own = false;
    if (bg_calendar(game.realm).act == BG_ACT_RAIDS) {
        int which = (int)bg_random_between(random, 0, 1);
        snprintf(path, sizeof path, "outposts.%d.", which);
        own = flag_at("%sown", path);
    } else {
        view(player, "kiev", "{}");
    }
    BgPoint tile = {(int32_t)number_at("%sx", path), (int32_t)number_at("%sy", path)};
    int64_t choice = bg_random_between(random, 0, 3);
    give_infantry(player, 200);
    book_people(player, 200);
    if (choice == 0) {
        march_at_random(random, player, "transport", tile, ",'cargo':{'wood':30}");
    } else if (own) {
        march_at_random(random, player, "reinforce", tile, "");
    } else {
        rally_at_random(random, player, tile, (int32_t)bg_random_between(random, 7200, 9000));
    }
}

// A town has a kind's effects exactly while its Circle holds an outpost of that kind.
static void audit_effects(BgPlayerId player) {
    view(player, "outposts", "{}");
    static const char *const kinds[] = {"ford", "pass", "abatis"};
    for (int kind = 0; kind < BG_COUNT_OF(kinds); kind++) {
        bool held = false;
        for (int i = 0; i < length_at("outposts"); i++) {
            held |= flag_at("outposts.%d.own", i) &&
                    strcmp(text_at("outposts.%d.kind", i), kinds[kind]) == 0;
        }
        char source[32];
        snprintf(source, sizeof source, "outpost_%s", kinds[kind]);
        assert_equal(bg_effects(game.realm)->level(game.realm, player, source, (BgMarchId){0}),
                     held);
    }
}

// With no `cuts` it notes each turn's hash; with them it compares.
static void play(int seed, BgRandom *cuts, uint64_t *hashes) {
    game_open((BgSettings){seed, {(uint8_t)seed}, 48, 1 + seed % 2 * 11, .season_days = DAYS},
              NULL);
    game.balance.constants.food_per_soldier = 0;
    for (int i = 0; i < HUMANS; i++) {
        BgPlayerId player = found_armed_city();
        assert_that(i > 1 ||
                    try_command(player, "circle_found", "{'name':'Circle %d'}", i + 1) == BG_OK);
    }
    books_open();
    BgRandom random = {(uint64_t)seed};
    for (int turn = 0; turn < TURNS; turn++) {
        play_random_move(&random);
        go_for_an_objective(&random, draw_other(&random, BG_REALM, false));
        if (cuts) {
            advance_in_pieces(cuts, TURN);
        } else {
            game_advance(TURN);
        }
        for (int i = 0; i < watch.event_count; i++) {
            count(&watch.events[i]);
        }
        audit_effects(draw_other(&random, BG_REALM, false));
        audit();
        if (!cuts) {
            hashes[turn] = game_hash();
        } else if (game_hash() != hashes[turn]) {
            fail_at(HERE, "seed %d, turn %d: short advances differ from one long one", seed, turn);
        }
    }
}

TEST(the_books_hold_for_rallies_outposts_and_kiev_however_time_is_cut) {
    for (int seed = 0; seed < 3; seed++) {
        uint64_t hashes[TURNS];
        play(seed, NULL, hashes);
        play(seed, &(BgRandom){bg_mix((uint64_t)seed + 1)}, hashes);
    }
    assert_that(seen.taken_by_rally > 0 && seen.taken_from_a_circle > 0);
    assert_that(seen.raided > 0 && seen.walls_supplied > 0);
    assert_that(seen.kiev_struck > 0 && seen.kiev_supplied > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test_teardown(
        the_books_hold_for_rallies_outposts_and_kiev_however_time_is_cut, game_tear_down)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
