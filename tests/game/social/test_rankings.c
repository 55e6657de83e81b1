// Rankings in the whole game: nobody is caught up for them, yet every score is of this second.
#include "contracts/circle.h"
#include "contracts/population.h"
#include "core/random.h"
#include "support/driver.h"

#define CITIES 6

static int set_up(void **state) {
    game_set_up(state);
    for (int i = 0; i < CITIES; i++) {
        BgPlayerId player = game_found((char[]){'C', 'i', (char)('a' + i), '\0'});
        command(player, "build", "{'type':'house','x':0,'y':0}");
        command(player, "dev_set_level", "{'building':%d,'level':%d}", (int)number_at("building"),
                1 + i);
        command(player, "set_workers", "{'job':'farmer','count':%d}", 12 * i);
    }
    command(PLAYER(1), "circle_found", "{'name':'Дружина'}");
    return 0;
}

typedef struct {
    int64_t of[CITIES + 1];
    int64_t circle;
} People;

static bool count_people(BgRealm *realm, void *context) {
    People *people = context;
    BG_EACH_PLAYER (player, realm) {
        bg_population(realm)->catch_up(realm, player);
        people->of[player.n] = bg_population(realm)->total(realm, player);
        people->circle += bg_circle(realm)->circle_of(realm, player).n * people->of[player.n];
    }
    return true;
}

static void compare_with_catching_up(void) {
    view(PLAYER(1), "rankings", "{}");
    People people = {0};
    assert_true(bg_rehearse(game.realm, count_people, &people));
    assert_equal(length_at("rankings"), CITIES);
    for (int i = 0; i < CITIES; i++) {
        assert_equal(number_at("rankings.%d.score", i),
                     people.of[number_at("rankings.%d.player", i)]);
    }
    view(PLAYER(1), "rankings", "{'of':'circles'}");
    assert_equal(number_at("mine.score"), people.circle);
}

TEST(scores_follow_births_famine_sleep_circles_and_the_balance) {
    BgRandom random = bg_random(1, 1, 0);
    static const BgTime steps[] = {1, 1439, 1440, 5000, 20000};
    for (int turn = 0; turn < 120; turn++) {
        game_advance(steps[bg_random_between(&random, 0, BG_COUNT_OF(steps) - 1)]);
        // The last city never comes back, and falls asleep.
        BgPlayerId player = {(int32_t)bg_random_between(&random, 2, CITIES - 1)};
        if (turn % 10 == 3) {
            command(player, "dev_set_resources", "{'food':%d}", turn % 20 == 3 ? 0 : 900);
        } else if (turn % 10 == 6 && try_command(player, "circle_join", "{'circle':1}") != BG_OK) {
            command(player, "circle_leave", "{}");
        } else if (turn == 20) {
            BgBalance faster = game.balance;
            faster.constants.growth_per_hour *= 2;
            assert_true(bg_game_rebalance(game.realm, &faster));
        }
        bg_game_tidy(game.realm, turn % 3);
        compare_with_catching_up();
    }
    game_reload_rows();
    assert_true(bg_game_tidy(game.realm, CITIES - 1));
    assert_false(bg_game_tidy(game.realm, 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_GAME(scores_follow_births_famine_sleep_circles_and_the_balance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
