// Twelve neighbours live through a season, with a player who does nothing and with one who plays
// well. `test_siege SEEDS [FIRST [DAYS]]` plays that many seasons of each, and prints them.
#include <stdio.h>
#include <stdlib.h>

#include "contracts/objectives.h"
#include "contracts/season.h"
#include "contracts/world.h"
#include "game/living/champion.h"
#include "game/living/life.h"

#define NEIGHBOURS 12

static int seeds;
static int first_seed;
static int season_days;

static struct {
    int outposts_taken;
    int rallied;
    int walls_supplied;
} seen;

static void note(const BgEvent *event) {
    seen.outposts_taken += event->kind == BG_OUTPOST_TAKEN;
    if (event->kind == BG_BATTLE_FOUGHT) {
        const BgFightNews *fight = event->details;
        seen.rallied += fight->rallied;
    } else if (event->kind == BG_CARGO_DELIVERED) {
        seen.walls_supplied += BG_NEWS(BgVisitNews, event)->target.kind == BG_OUTPOST;
    }
}

static bool start(BgRealm *realm, void *days) {
    return bg_season(realm)->start(realm, *(const int *)days);
}

static void begin(int seed, int days, bool well) {
    life_open(seed, NEIGHBOURS, shipped_balance());
    game_transact(start, &days);
    if (well) {
        assert_that(bg_install(game.realm, &champion_module));
        lend_mind(ILYA, BG_BUILDER, 4);
    }
    memset(&seen, 0, sizeof seen);
}

// Leaves the `kiev` view as the last reply.
static bool is_saved(int seed, int days, bool well) {
    begin(seed, days, well);
    live(days * 24, note);
    game_check();
    view(ILYA, "kiev", "{}");
    return strcmp(text_at("state"), "saved") == 0;
}

TEST(neighbours_take_outposts_and_fight_for_kiev_and_fill_a_good_players_circle) {
    is_saved(1, 14, false);
    assert_that(seen.outposts_taken > 0 && seen.rallied > 0);
    assert_that(number_at("siege.goods") > 0 &&
                number_at("siege.host_left") < number_at("siege.host"));
    // So short a season may end either way. What wins a whole one is a Circle for a full rally.
    is_saved(1, 14, true);
    assert_that(number_at("siege.own_felled") > 0);
    view(ILYA, "circle", "{}");
    assert_that(length_at("members") > game.balance.constants.bot_circle_size);
}

TEST(neighbours_with_goods_to_spare_raise_their_outposts_walls) {
    BgBalance balance = shipped_balance();
    lay_over(&balance, "constants", "key,value\nbot_keeps_for_outpost,0\noutpost_horde_first,20\n");
    life_open(1, NEIGHBOURS, balance);
    game_transact(start, &(int){12});
    memset(&seen, 0, sizeof seen);
    live(5 * 24, note);
    assert_that(seen.walls_supplied > 0);
}

TEST(kiev_is_saved_in_under_a_third_of_seeds_without_the_player_and_over_two_thirds_with) {
    int saved[2] = {0};
    for (int run = 0; run < 2 * seeds; run++) {
        int seed = first_seed + run / 2;
        bool well = run % 2;
        saved[well] += is_saved(seed, season_days, well);
        printf("seed %2d, %s: %s, %d of %d regiments and %d of %d soldiers left, %d of %d goods\n",
               seed, well ? "played well" : "idle", text_at("state"),
               (int)number_at("siege.regiments_left"), (int)number_at("siege.regiments"),
               (int)number_at("siege.host_left"), (int)number_at("siege.host"),
               (int)number_at("siege.goods"), (int)number_at("siege.goods_needed"));
        fflush(stdout);
    }
    printf("Kiev is saved in %d of %d seeds idle, and in %d played well\n", saved[false], seeds,
           saved[true]);
    assert_that(3 * saved[false] < seeds && 3 * saved[true] > 2 * seeds);
}

int main(int count, char **words) {
    seeds = count > 1 ? (int)strtol(words[1], NULL, 10) : 0;
    first_seed = count > 2 ? (int)strtol(words[2], NULL, 10) : 1;
    season_days = count > 3 ? (int)strtol(words[3], NULL, 10) : 42;
    const struct CMUnitTest quick[] = {
        LIFE_TEST(neighbours_take_outposts_and_fight_for_kiev_and_fill_a_good_players_circle),
        LIFE_TEST(neighbours_with_goods_to_spare_raise_their_outposts_walls)};
    const struct CMUnitTest whole[] = {LIFE_TEST(
        kiev_is_saved_in_under_a_third_of_seeds_without_the_player_and_over_two_thirds_with)};
    return seeds > 0 ? cmocka_run_group_tests(whole, NULL, NULL)
                     : cmocka_run_group_tests(quick, NULL, NULL);
}
