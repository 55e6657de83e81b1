// Seeded random wars hold the books, and end the same however their time is cut up.
#include "game/war/books.h"
#include "game/war/campaign.h"
#include "game/war/moves.h"
#include "game/war/referee.h"

#define WARS 12
#define CUT_WARS 6 // are waged again in short steps
#define TURNS 260
#define HUMANS 4

// Small nodes, quick fatigue and short waits, so that a short war meets everything.
static void open_war(int war) {
    BgSettings settings = {war, {(uint8_t)war}, .size = 48, .speed = 1 + war % 2 * 11, .bots = 4};
    referee_open();
    game.extra = &referee_module;
    game_open(settings, NULL);
    game.balance.constants.node_min = 50;
    game.balance.constants.node_max = 600;
    game.balance.constants.tired_after_minutes = 3;
    game.balance.constants.protection_hours = war % 4 == 0;
    game.balance.constants.truce_hours = war % 2 == 0 ? 4 : 0;
    game.balance.constants.restart_days = 0;
    game.balance.constants.circle_size = HUMANS - 1;
    for (int i = 0; i < HUMANS; i++) {
        found_armed_city();
    }
    still_the_neighbours();
    books_open();
}

static BgTime draw_pause(BgRandom *random) {
    static const BgTime longest[] = {0, 0, 0, 20, 20, 100, 100, 300, 2000, 5 * BG_HOUR};
    if (bg_random_between(random, 0, 59) == 0) {
        return 3 * BG_DAY; // long enough for a city to sleep
    }
    return bg_random_between(random, 0,
                             longest[bg_random_between(random, 0, BG_COUNT_OF(longest) - 1)]);
}

// Plays a war, auditing every turn. With no `cuts` it notes each turn's hash; with them it
// compares.
static void wage(int war, BgRandom *cuts, uint64_t *hashes) {
    open_war(war);
    BgRandom random = {(uint64_t)war};
    for (int turn = 0; turn < TURNS; turn++) {
        play_random_move(&random);
        BgTime pause = draw_pause(&random);
        if (cuts) {
            advance_in_pieces(cuts, pause);
        } else {
            game_advance(pause);
        }
        audit();
        referee_audit();
        if (!cuts) {
            hashes[turn] = game_hash();
        } else if (game_hash() != hashes[turn]) {
            fail_at(HERE, "war %d, turn %d: short advances differ from one long one", war, turn);
        }
    }
}

TEST(random_wars_hold_the_books_in_long_steps_and_in_short) {
    static uint64_t hashes[WARS][TURNS];
    for (int war = 0; war < WARS; war++) {
        wage(war, NULL, hashes[war]);
    }
    assert_saw_everything();
    for (int war = 0; war < CUT_WARS; war++) {
        wage(war, &(BgRandom){bg_mix((uint64_t)war + 1)}, hashes[war]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(random_wars_hold_the_books_in_long_steps_and_in_short,
                                  game_tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
