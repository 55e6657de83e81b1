// The whole game through save.json and through packed rows, sound and damaged.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "contracts/population.h"
#include "support/driver.h"
#include "support/stored.h"

static BgPlayerId ilya;

// A city with a famine behind it, another under way, and orders in both queues.
static int set_up(void **state) {
    game_set_up(state);
    ilya = game_found("Илья \"<b>\" \\");
    command(ilya, "build", "{'type':'barracks','x':2,'y':2}");
    command(ilya, "dev_set_level", "{'building':1,'level':2}");
    command(ilya, "set_workers", "{'job':'farmer','count':0}");
    command(ilya, "dev_set_resources", "{'food':0}");
    game_advance(1000);
    command(ilya, "dev_set_resources", "{'food':150}");
    game_advance(100);
    command(ilya, "train", "{'troop':'infantry','count':9}");
    command(ilya, "upgrade", "{'building':1}");
    command(ilya, "upgrade", "{'building':2}");
    command(ilya, "dev_set_resources", "{'food':0}");
    game_advance(7);
    return 0;
}

static BgCode load_edited(const char *old, const char *new) {
    const char *text = game_save();
    const char *at = strstr(text, old);
    assert_contains(text, old);
    char *edited = NULL;
    assert_that(asprintf(&edited, "%.*s%s%s", (int)(at - text), text, new, at + strlen(old)) > 0);
    BgCode code = game_load(edited);
    free(edited);
    return code;
}

static void load_without(const char *section) {
    BgCode code = game_load(game_save_without(section));
    check_outcome(HERE, code == BG_OK, bg_refusal(game.realm), BG_OK);
}

static uint64_t hash_a_day_later(void) {
    game_advance(BG_DAY);
    command(ilya, "fill_jobs", "{}");
    return game_hash();
}

TEST(a_loaded_game_goes_on_just_as_the_saved_one) {
    uint64_t unbroken = hash_a_day_later();
    set_up(state);
    game_reload();
    assert_that(hash_a_day_later() == unbroken);
    set_up(state);
    game_reload_rows();
    assert_that(hash_a_day_later() == unbroken);
}

TEST(a_realm_with_neighbours_saves_loads_and_saves_the_same) {
    game_open(bg_default_settings(), NULL);
    game_found("Ilya");
    game_advance(BG_DAY);
    game_reload();
    game_reload_rows();
    assert_equal(count_events(BG_NEW_GAME_STARTED), 0);
    assert_true(BG_NEWS(BgLoadedNews, last_event(BG_GAME_LOADED))->had_save);
}

static bool check_history(BgRealm *realm, void *context) {
    (void)context;
    bg_population(realm)->catch_up(realm, ilya);
    static const BgTime hungry[] = {0, 999, 1100, 1107};
    for (int i = 0; i < BG_COUNT_OF(hungry); i++) {
        assert_true(bg_population(realm)->was_starving_at(realm, ilya, hungry[i]));
    }
    assert_false(bg_population(realm)->was_starving_at(realm, ilya, 1000));
    assert_false(bg_population(realm)->was_starving_at(realm, ilya, 1099));
    return true;
}

TEST(famine_history_is_saved) {
    game_reload();
    game_transact(check_history, NULL);
    game_reload_rows();
    game_transact(check_history, NULL);
}

TEST(the_changes_handed_to_a_store_add_up_to_the_realm) {
    Stored stored = {0};
    assert_true(bg_visit_rows(game.realm, stored_put, &stored));
    assert_true(bg_track_changes(game.realm));
    static const char *const commands[] = {"fill_jobs", "restart", "fill_jobs"};
    for (int i = 0; i < BG_COUNT_OF(commands); i++) {
        game_advance(200);
        command(ilya, commands[i], "{}");
        assert_true(bg_take_changes(game.realm, stored_put, &stored));
        assert_true(stored_matches(&stored, game.realm));
    }
    view(ilya, "city", "{}");
    assert_equal(bg_change_count(game.realm), 0);
    stored_free(&stored);
}

TEST(a_missing_economy_or_army_brings_no_second_kit) {
    load_without("economy");
    load_without("army");
    view(ilya, "city", "{}");
    assert_equal(number_at("resources.wood.amount"), 0);
    assert_equal(number_at("resources.crystals.amount"), 0);
    assert_equal(number_at("population.soldiers"), 0);
    assert_equal(number_at("population.in_training"), 0);
    assert_equal(number_at("population.civilians"), 270);
}

TEST(each_missing_section_starts_as_new_and_the_game_goes_on) {
    for (int i = 1; bg_section_at(game.realm, i); i++) {
        set_up(state);
        load_without(bg_section_at(game.realm, i)->key);
        assert_equal(count_events(BG_NEW_GAME_STARTED), 1);
        hash_a_day_later();
        game_reload();
    }
}

TEST(a_damaged_section_is_refused_by_name_and_nothing_is_overwritten) {
    static const char *const edits[][3] = {
        {"\"speed\":1", "\"speed\":0", "core"},
        {"\"now\":1107", "\"now\":5", "population"},
        {"\"building\":5", "\"building\":4", "settlement"},
        {"\"grains\":{\"wood\":", "\"grains\":{\"wood\":-", "economy"},
        {"\"grains\":{\"wood\":", "\"grains\":{\"oil\":", "economy"},
        {"\"type\":\"farm\"", "\"type\":\"town_hall\"", "settlement"},
        {"\"type\":\"town_hall\"", "\"type\":\"farm\"", "settlement"},
        {"\"x\":2,\"y\":2", "\"x\":10,\"y\":10", "settlement"},
        {"\"x\":2,\"y\":2", "\"x\":2147483647,\"y\":2", "settlement"},
        {"\"building\":2,\"level\":2", "\"building\":2,\"level\":5", "settlement"},
        {"\"starts_at\":1400", "\"starts_at\":1399", "settlement"},
        {"\"due\":1400,\"subject\":2", "\"due\":1400,\"subject\":3", "settlement"},
        {"\"civilians\":261", "\"civilians\":5", "population"},
        {"\"in_training\":9", "\"in_training\":8", "population"},
        {"\"until\":1000", "\"until\":1105", "population"},
    };
    uint64_t before = game_hash();
    for (int i = 0; i < BG_COUNT_OF(edits); i++) {
        char expected[64];
        snprintf(expected, sizeof expected, "Section \"%s\" is damaged", edits[i][2]);
        assert_equal(load_edited(edits[i][0], edits[i][1]), BG_DAMAGED_SAVE);
        assert_contains(bg_refusal(game.realm)->detail, expected);
        assert_that(game_hash() == before);
    }
}

// Under the sanitizers, this also finds an overflow that a hand-edited number could cause.
TEST(any_number_in_a_save_can_be_edited_without_a_crash) {
    static const char *const numbers[] = {"0", "-1", "2147483647", "4503599627370496",
                                          "9223372036854775807"};
    char *sound = strdup(game_save());
    int accepted = 0;
    int refused = 0;
    for (const char *at = strchr(sound, ':'); at; at = strchr(at + 1, ':')) {
        size_t digits = strspn(at + 1, "0123456789");
        for (int i = 0; digits > 0 && i < BG_COUNT_OF(numbers); i++) {
            char *edited = NULL;
            assert_that(asprintf(&edited, "%.*s:%s%s", (int)(at - sound), sound, numbers[i],
                                 at + 1 + digits) > 0);
            BgCode code = game_load(edited);
            free(edited);
            assert_that(code == BG_OK || code == BG_DAMAGED_SAVE || code == BG_NEWER_SAVE);
            refused += code != BG_OK;
            if (code == BG_OK) {
                accepted++;
                hash_a_day_later();
                view(ilya, "city", "{}");
                game_check();
            }
        }
    }
    free(sound);
    assert_that(accepted > 50 && refused > 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_GAME(a_loaded_game_goes_on_just_as_the_saved_one),
        IN_GAME(a_realm_with_neighbours_saves_loads_and_saves_the_same),
        IN_GAME(famine_history_is_saved),
        IN_GAME(the_changes_handed_to_a_store_add_up_to_the_realm),
        IN_GAME(a_missing_economy_or_army_brings_no_second_kit),
        IN_GAME(each_missing_section_starts_as_new_and_the_game_goes_on),
        IN_GAME(a_damaged_section_is_refused_by_name_and_nothing_is_overwritten),
        IN_GAME(any_number_in_a_save_can_be_edited_without_a_crash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
