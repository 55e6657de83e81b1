// Founding and naming neighbours. tests/game/war has them in the whole game.
#include <stdlib.h>
#include <string.h>

#include "core/players.h"
#include "modules/bots/module.h"
#include "modules/bots/names.h"
#include "support/bench.h"

static int32_t sites;

static bool found_city(BgRealm *realm, const char *name, bool bot, BgPlayerId *player) {
    return bg_last_id(realm, BG_PLAYER_IDS) < sites
               ? bg_add_player(realm, name, bot, player)
               : bg_refuse(realm, BG_MAP_FULL, "The fake map is full.");
}

static int set_up(void **state) {
    (void)state;
    static const BgSave save = {.found_city = found_city};
    sites = 100;
    bench_open(&bg_bots_module);
    bg_register(bench.realm, BG_SAVE, &save);
    return 0;
}

#define BOTS_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, bench_tear_down)

// Returns how many neighbours there are afterwards.
static int32_t announce(BgEventKind kind, BgPlayerId whom) {
    TRANSACT(bg_announce(bench.realm, kind, whom));
    int32_t bots = 0;
    BG_EACH_PLAYER (player, bench.realm) {
        bots += bg_player(bench.realm, player)->bot;
    }
    return bots;
}

TEST(twelve_are_founded_once_after_the_first_player) {
    assert_equal(announce(BG_GAME_LOADED, BG_REALM), 0);
    BgPlayerId first = bench_city(BG_WITH_KIT);
    assert_equal(announce(BG_NEW_GAME_STARTED, first), 12);
    assert_equal(announce(BG_NEW_GAME_STARTED, first), 12);
    assert_equal(announce(BG_NEW_GAME_STARTED, bench_city(BG_WITH_KIT)), 12);
    assert_equal(announce(BG_GAME_LOADED, BG_REALM), 12);
}

TEST(a_section_that_starts_anew_counts_those_that_are_there) {
    assert_done(found_city(bench.realm, "Ratibor", true, &(BgPlayerId){0}));
    assert_done(bg_bots_module.section->open(bench.realm));
    assert_equal(announce(BG_GAME_LOADED, BG_REALM), 12);
}

TEST(a_map_that_has_filled_up_gets_as_many_as_fit) {
    sites = 6;
    assert_equal(announce(BG_NEW_GAME_STARTED, bench_city(BG_WITH_KIT)), 5);
    assert_equal(announce(BG_GAME_LOADED, BG_REALM), 5);
}

static int compare(const void *a, const void *b) {
    return strcmp(a, b);
}

TEST(the_most_neighbours_all_have_names_of_their_own) {
    static char names[BG_MAX_BOTS][BG_NAME_SIZE];
    for (int32_t turn = 0; turn < BG_MAX_BOTS; turn++) {
        bg_neighbour_name(1, turn, names[turn]);
        int characters = 0;
        for (const char *at = names[turn]; *at; at++) {
            characters += (*at & 0xc0) != 0x80;
        }
        assert_in_range(characters, 3, 24);
    }
    assert_string_equal(names[0], "Воибор Угрюмый");
    qsort(names, BG_MAX_BOTS, BG_NAME_SIZE, compare);
    for (int32_t turn = 1; turn < BG_MAX_BOTS; turn++) {
        assert_string_not_equal(names[turn - 1], names[turn]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        BOTS_TEST(twelve_are_founded_once_after_the_first_player),
        BOTS_TEST(a_section_that_starts_anew_counts_those_that_are_there),
        BOTS_TEST(a_map_that_has_filled_up_gets_as_many_as_fit),
        BOTS_TEST(the_most_neighbours_all_have_names_of_their_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
