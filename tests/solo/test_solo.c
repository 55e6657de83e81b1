// The solo game's host, natively and so under the sanitizers.
#include <stdio.h>
#include <string.h>

#include "core/buffer.h"
#include "solo/solo.h"
#include "support/testing.h"

#define DAY (24 * 3600)

static const uint8_t secret[16] = {1, 2, 3};

static const char *answer(const BgSolo *solo) {
    static char text[1 << 16];
    snprintf(text, sizeof text, "%.*s", (int)bg_solo_answer_size(solo), bg_solo_answer(solo));
    return text;
}

static void keep_answer(const BgSolo *solo, BgBuffer *to) {
    bg_buffer_add(to, bg_solo_answer(solo), bg_solo_answer_size(solo));
}

static BgSolo *begun(void) {
    BgSolo *solo = bg_solo_create();
    assert_that(bg_solo_begin(solo, "{\"name\":\"Илья\",\"seed\":7,\"speed\":20,\"season_days\":2}",
                              secret));
    assert_contains(answer(solo), "{\"player\":1,\"name\":\"Илья\",\"speed\":20}");
    return solo;
}

static void advance(BgSolo *solo, int32_t to) {
    while (bg_solo_now(solo) < to || bg_solo_next_due(solo) <= to) {
        assert_that(bg_solo_advance(solo, to, 16));
    }
}

static void assert_same_save(BgSolo *one, BgSolo *other) {
    assert_that(bg_solo_export(one) && bg_solo_export(other));
    assert_equal(bg_solo_answer_size(one), bg_solo_answer_size(other));
    assert_that(memcmp(bg_solo_answer(one), bg_solo_answer(other), bg_solo_answer_size(one)) == 0);
}

TEST(rows_and_their_changes_open_as_the_same_game_in_the_next_season_too) {
    BgSolo *solo = begun();
    BgBuffer stored = {0};
    assert_that(bg_solo_rows(solo));
    keep_answer(solo, &stored);
    assert_that(bg_solo_command(solo, "build", "{\"type\":\"house\",\"x\":2,\"y\":2}"));
    assert_that(bg_solo_events(solo));
    assert_contains(answer(solo), "[\"building_placed\",{\"at\":0");
    assert_that(!bg_solo_next_season(solo));
    assert_contains(answer(solo), "{\"status\":409,\"code\":\"wrong_act\"");
    for (int half = 1; half <= 5; half++) {
        advance(solo, half * DAY / 2);
        assert_that((half < 5 || bg_solo_next_season(solo)) && bg_solo_changes(solo));
        keep_answer(solo, &stored);
        BgSolo *again = bg_solo_create();
        assert_that(bg_solo_open(again, stored.bytes, stored.size));
        assert_same_save(solo, again);
        bg_solo_destroy(again);
    }

    BgSolo *cut = bg_solo_create();
    assert_that(!bg_solo_open(cut, stored.bytes, stored.size - 1));
    assert_contains(answer(cut), "damaged_save");
    bg_solo_destroy(cut);
    bg_buffer_free(&stored);
    bg_solo_destroy(solo);
}

TEST(an_imported_game_keeps_its_pace_and_its_balance) {
    BgSolo *solo = begun();
    BgSolo *imported = bg_solo_create();
    assert_that(bg_solo_export(solo));
    assert_that(bg_solo_import(imported, bg_solo_answer(solo), bg_solo_answer_size(solo)));
    assert_contains(answer(imported), "\"speed\":20");
    assert_same_save(solo, imported);
    // The 48 real hours of a server, at twenty to one.
    assert_that(bg_solo_view(imported, "rules", "{}"));
    assert_contains(answer(imported), "\"bot_rest_hours\":3");
    bg_solo_destroy(imported);
    bg_solo_destroy(solo);
}

TEST(the_player_picks_the_neighbours) {
    BgSolo *solo = bg_solo_create();
    assert_that(bg_solo_begin(
        solo,
        "{\"name\":\"Ilya\",\"seed\":7,\"speed\":1,\"season_days\":2,\"difficulty\":\"easy\"}",
        secret));
    assert_that(bg_solo_view(solo, "rules", "{}"));
    assert_contains(answer(solo), "\"difficulty\":\"easy\"");
    bg_solo_destroy(solo);
}

TEST(there_is_no_cheating_and_no_unfit_name) {
    BgSolo *solo = begun();
    assert_that(!bg_solo_command(solo, "dev_advance", "{\"seconds\":5}"));
    assert_contains(answer(solo), "dev_only");
    bg_solo_destroy(solo);

    solo = bg_solo_create();
    assert_that(
        !bg_solo_begin(solo, "{\"name\":\"I\",\"seed\":7,\"speed\":1,\"season_days\":2}", secret));
    assert_contains(answer(solo), "bad_name");
    bg_solo_destroy(solo);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rows_and_their_changes_open_as_the_same_game_in_the_next_season_too),
        cmocka_unit_test(an_imported_game_keeps_its_pace_and_its_balance),
        cmocka_unit_test(the_player_picks_the_neighbours),
        cmocka_unit_test(there_is_no_cheating_and_no_unfit_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
