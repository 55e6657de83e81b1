// Seeded random wars hold the books, and end the same however their time is cut up.
#include "core/contracts/army.h"
#include "core/contracts/settlement.h"
#include "game/war/books.h"
#include "game/war/campaign.h"
#include "game/war/moves.h"

#define WARS 8
#define TURNS 120
#define HUMANS 3

static bool arm(BgRealm *realm, void *context) {
    BgPlayerId player = *(BgPlayerId *)context;
    bool armed = bg_settlement(realm)->grant(realm, player, BG_TOWN_HALL, 5) &&
                 bg_settlement(realm)->grant(realm, player, BG_BARRACKS, 5);
    for (int troop = 0; armed && troop < BG_SIEGE; troop++) {
        armed = bg_army(realm)->add_troops(realm, player, troop, 30);
    }
    return armed;
}

// Small nodes and quick fatigue, so that a short war meets dry nodes and tired armies.
static void open_war(int war, BgPlayerId *humans) {
    BgSettings settings = {war, {(uint8_t)war}, .size = 48, .speed = 1 + war % 2 * 11, .bots = 4};
    game_open(settings, NULL);
    game.balance.constants.node_min = 50;
    game.balance.constants.node_max = 600;
    game.balance.constants.tired_after_minutes = 3;
    for (int i = 0; i < HUMANS; i++) {
        humans[i] = game_found("Ilya");
        game_transact(arm, &humans[i]);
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

// Stops at random moments, and at the very second of a timer, to catch up or to save and load.
static void advance_in_pieces(BgRandom *cuts, BgTime seconds) {
    BgTime end = bg_now(game.realm) + seconds;
    do {
        BgTime left = end - bg_now(game.realm);
        BgTime to_timer = bg_min(bg_next_due(game.realm) - bg_now(game.realm), left);
        game_advance(bg_random_between(cuts, 0, 2) == 0 ? to_timer
                                                        : bg_random_between(cuts, 0, left));
        book_events();
        int64_t choice = bg_random_between(cuts, 0, 39);
        if (choice == 0) {
            game_reload();
        } else if (choice < 4) {
            game_reload_rows();
        } else if (choice < 24) {
            catch_everyone_up();
        }
    } while (bg_now(game.realm) < end);
}

// Plays a war, auditing every turn. With no `cuts` it notes each turn's hash; with them it
// compares.
static void wage(int war, BgRandom *cuts, uint64_t *hashes) {
    BgPlayerId humans[HUMANS];
    open_war(war, humans);
    BgRandom random = {(uint64_t)war};
    for (int turn = 0; turn < TURNS; turn++) {
        play_random_move(&random, humans[bg_random_between(&random, 0, HUMANS - 1)]);
        BgTime pause = draw_pause(&random);
        if (cuts) {
            advance_in_pieces(cuts, pause);
        } else {
            game_advance(pause);
        }
        audit();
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
    for (int war = 0; war < WARS; war++) {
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
