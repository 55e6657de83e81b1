#include <stdlib.h>

#include "core/leaderboards.h"
#include "core/players.h"
#include "core/random.h"
#include "core/toy.h"

#define PLAYERS 600
#define TEAMS 200

// Rows of a player's numbers.
enum {
    POINTS,
    TEAM,
    BONUS_AT // from then on, ten more points
};

static int scored;

static int32_t number_of(BgPlayerId player, int64_t id) {
    const Number *row = bg_get(realm, &numbers, player, id);
    return row ? row->value : 0;
}

static BgScores score(BgRealm *in, BgPlayerId player) {
    scored++;
    BgTime bonus_at = number_of(player, BONUS_AT);
    bool due = bonus_at <= bg_now(in);
    return (BgScores){{[1] = number_of(player, POINTS) + 10 * due},
                      number_of(player, TEAM),
                      due ? BG_NEVER : bonus_at};
}

static int set_up(void **state) {
    (void)state;
    open_toy();
    bg_begin(realm);
    while (bg_last_id(realm, BG_PLAYER_IDS) < PLAYERS) {
        assert_true(bg_add_player(realm, "Ilya", false, &(BgPlayerId){0}));
    }
    return !bg_end(realm, true);
}

static int best_first(const void *first, const void *second) {
    const BgPlacing *a = first;
    const BgPlacing *b = second;
    return (int)(a->score != b->score ? b->score - a->score : a->id - b->id);
}

static void compare_with_sorting(bool of_teams) {
    BgPlacing all[PLAYERS + 1] = {0};
    BG_EACH_PLAYER (player, realm) {
        BgScores scores = score(realm, player);
        int64_t id = of_teams ? scores.team : player.n;
        all[id] = (BgPlacing){0, id, all[id].score + scores.on[1]};
    }
    int32_t count = 0;
    for (int id = 1; id <= PLAYERS; id++) {
        all[count] = all[id];
        count += all[id].id != 0;
    }
    qsort(all, (size_t)count, sizeof *all, best_first);
    BgLeaderboard leaderboard = {of_teams, 1};
    assert_true(bg_leaderboards_refresh(realm, 2, score, INT32_MAX));
    assert_equal(bg_leaderboard_size(realm, leaderboard), count);
    int32_t offset = count / 3;
    const BgPlacing *page = bg_leaderboard_page(realm, leaderboard, offset, count - offset);
    for (int32_t i = 0; i < count; i++) {
        assert_equal(bg_leaderboard_placing(realm, leaderboard, all[i].id).rank, i + 1);
        assert_that(i < offset ||
                    (page[i - offset].rank == i + 1 && page[i - offset].id == all[i].id &&
                     page[i - offset].score == all[i].score));
    }
}

TEST(leaderboards_agree_with_sorting_through_writes_removals_undoing_and_time) {
    BgRandom random = bg_random(1, 1, 0);
    for (int round = 0; round < 30; round++) {
        bg_begin(realm);
        for (int write = 0; write < 200; write++) {
            BgPlayerId player = {(int32_t)bg_random_between(&random, 1, PLAYERS)};
            int64_t row = bg_random_between(&random, POINTS, BONUS_AT);
            int32_t value = (int32_t)bg_random_between(&random, 0, row == TEAM ? TEAMS : 40);
            bg_put(realm, &numbers, player, row, &(Number){value});
            if (write == 0 && bg_player(realm, player)) {
                bg_delete(realm, bg_player(realm, player));
            }
        }
        compare_with_sorting(round % 2 == 0);
        bg_end(realm, round % 3 != 0);
        TRANSACT(put_number(POINTS, round));
        bench_advance(1);
        TRANSACT(compare_with_sorting(round % 2 != 0));
    }
}

static int scorings(int32_t most, bool finishes) {
    scored = 0;
    bg_begin(realm);
    assert_equal(bg_leaderboards_refresh(realm, 2, score, most), finishes);
    bg_end(realm, false);
    return scored;
}

TEST(only_those_whose_score_may_have_moved_are_scored_and_in_slices) {
    assert_equal(scorings(400, false), 400);
    assert_equal(scorings(400, true), PLAYERS - 400);
    bg_begin(realm);
    put_number(POINTS, 5);
    bg_end(realm, false);
    assert_equal(scorings(400, true), 0);
    TRANSACT(put_number(BONUS_AT, 9));
    TRANSACT(bg_announce(realm, BG_CIRCLE_JOINED, PLAYER(7)));
    assert_equal(scorings(400, true), 2);
    bench_advance(8);
    assert_equal(scorings(400, true), 0);
    bench_advance(1);
    assert_equal(scorings(400, true), 1);
}

static bool refresh(BgRealm *in, void *context) {
    (void)context;
    return bg_leaderboards_refresh(in, 2, score, INT32_MAX);
}

TEST(leaderboards_that_ran_short_of_memory_are_made_again) {
    TRANSACT(put_number(TEAM, 3));
    int failures = 0;
    for (watch.failing_allocation = watch.allocations + 1; !bg_rehearse(realm, refresh, NULL);) {
        watch.failing_allocation = watch.allocations + 1 + ++failures;
    }
    watch.failing_allocation = 0;
    assert_that(failures > 10);
    TRANSACT(compare_with_sorting(false));
    TRANSACT(compare_with_sorting(true));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_BENCH(leaderboards_agree_with_sorting_through_writes_removals_undoing_and_time),
        ON_BENCH(only_those_whose_score_may_have_moved_are_scored_and_in_slices),
        ON_BENCH(leaderboards_that_ran_short_of_memory_are_made_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
