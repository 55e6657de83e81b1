// libbogatyri through its public header alone.
#include <bogatyri/bogatyri.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "support/scratch.h"

#define HOUSE "{\"type\":\"house\",\"x\":2,\"y\":2}"
#define DAY (24 * 3600)

static BogatyriError error;

// The call must give `failure` and leave that code; the error is then wiped for the next.
#define assert_refused(call, failure, expected) check_refused(HERE, (call) == (failure), expected)

static void check_refused(Place place, bool failed, const char *code) {
    if (!failed || strcmp(error.code, code) != 0 || !error.detail[0] || !strstr(error.json, code)) {
        fail_at(place, "expected %s, and the error is \"%s\"", code, error.json);
    }
    error.code[0] = '\0';
}

// With Ilya as player 1.
static BogatyriRealm *settled(BogatyriRealmDef def) {
    BogatyriRealm *realm = bogatyri_realm_create(&def, &error);
    assert_that(realm);
    assert_equal(bogatyri_add_player(realm, "Илья", &error), 1);
    return realm;
}

// The names of the waiting events, each followed by a space.
static const char *take_events(BogatyriRealm *realm) {
    static char names[8192];
    size_t size = 0;
    names[0] = '\0';
    BogatyriEvent event;
    while (bogatyri_next_event(realm, &event, NULL) == 1) {
        assert_that(event.player == 0 || event.player == 1);
        size += (size_t)snprintf(names + size, sizeof names - size, "%s ", event.name);
        assert_that(size < sizeof names);
    }
    return names;
}

TEST(every_null_is_an_error) {
    BogatyriEvent event;
    assert_refused(bogatyri_realm_create(NULL, &error), NULL, "missing_field");
    assert_refused(bogatyri_add_player(NULL, "Ilya", &error), -1, "missing_field");
    assert_refused(bogatyri_players(NULL, &error), NULL, "missing_field");
    assert_refused(bogatyri_advance(NULL, 1, &error), -1, "missing_field");
    assert_refused(bogatyri_now(NULL, &error), -1, "missing_field");
    assert_refused(bogatyri_command(NULL, 1, "build", HOUSE, &error), NULL, "missing_field");
    assert_refused(bogatyri_view(NULL, 1, "city", NULL, &error), NULL, "missing_field");
    assert_refused(bogatyri_next_event(NULL, &event, &error), -1, "missing_field");
    assert_refused(bogatyri_save(NULL, &error), NULL, "missing_field");
    assert_refused(bogatyri_load(NULL, "{}", 2, &error), -1, "missing_field");
    assert_refused(bogatyri_rebalance(NULL, NULL, &error), -1, "missing_field");
    assert_refused(bogatyri_battle(NULL, "{}", &error), NULL, "missing_field");
    assert_refused(bogatyri_hash(NULL, &error), 0, "missing_field");
    bogatyri_realm_destroy(NULL);
    bogatyri_realm_def_init(NULL, sizeof(BogatyriRealmDef));

    BogatyriRealm *realm = settled(bogatyri_realm_def());
    assert_refused(bogatyri_add_player(realm, NULL, &error), -1, "missing_field");
    assert_refused(bogatyri_command(realm, 1, NULL, NULL, &error), NULL, "missing_field");
    assert_refused(bogatyri_view(realm, 1, NULL, NULL, &error), NULL, "missing_field");
    assert_refused(bogatyri_next_event(realm, NULL, &error), -1, "missing_field");
    assert_refused(bogatyri_battle(realm, NULL, &error), NULL, "missing_field");
    assert_refused(bogatyri_load(realm, NULL, 9, &error), -1, "missing_field");
    assert_contains(error.detail, "`save`");
    assert_that(!bogatyri_view(realm, 1, "nothing", NULL, NULL));
    bogatyri_realm_destroy(realm);
}

TEST(a_bad_argument_is_named_and_changes_nothing) {
    BogatyriRealm *realm = settled(bogatyri_realm_def());
    assert_that(bogatyri_command(realm, 1, "build", HOUSE, &error));
    uint64_t before = bogatyri_hash(realm, &error);
    static const int32_t strangers[] = {0, -1, INT32_MIN, INT32_MAX, 999};
    for (int i = 0; i < BG_COUNT_OF(strangers); i++) {
        assert_refused(bogatyri_view(realm, strangers[i], "city", NULL, &error), NULL,
                       "unknown_player");
    }
    static char huge[70000];
    memset(huge, 'a', sizeof huge - 1);
    const char *const names[] = {"", " \t", "Il\xFFya", huge};
    for (int i = 0; i < BG_COUNT_OF(names); i++) {
        assert_refused(bogatyri_add_player(realm, names[i], &error), -1, "bad_name");
        assert_refused(bogatyri_command(realm, 1, names[i], NULL, &error), NULL, "unknown_command");
    }
    assert_refused(bogatyri_command(realm, 1, "build", huge, &error), NULL, "too_large");
    assert_refused(bogatyri_command(realm, 1, "build", "{", &error), NULL, "malformed");
    assert_refused(bogatyri_command(realm, 1, "build", "[]", &error), NULL, "wrong_type");
    assert_refused(bogatyri_command(realm, 1, "build", HOUSE, &error), NULL, "cells_taken");
    assert_refused(bogatyri_command(realm, 1, "dev_advance", "{\"seconds\":1}", &error), NULL,
                   "dev_only");
    assert_refused(bogatyri_advance(realm, -1, &error), -1, "out_of_range");
    assert_refused(bogatyri_advance(realm, INT64_MAX, &error), -1, "out_of_range");
    assert_refused(bogatyri_battle(realm, "{}", &error), NULL, "missing_field");
    assert_refused(bogatyri_load(realm, "", 0, &error), -1, "malformed");
    assert_refused(bogatyri_load(realm, "{}", 2, &error), -1, "damaged_save");
    assert_refused(bogatyri_rebalance(realm, "nowhere", &error), -1, "bad_balance");
    assert_that(bogatyri_hash(realm, &error) == before);
    bogatyri_realm_destroy(realm);
}

TEST(a_definition_is_checked_and_knows_its_size) {
    assert_refused(bogatyri_realm_create(&(BogatyriRealmDef){0}, &error), NULL, "out_of_range");
    assert_contains(error.detail, "bogatyri_realm_def");
    BogatyriRealmDef def = bogatyri_realm_def();
    def.map_size = 31;
    assert_refused(bogatyri_realm_create(&def, &error), NULL, "out_of_range");
    def = bogatyri_realm_def();
    def.difficulty = BOGATYRI_HARD + 1;
    assert_refused(bogatyri_realm_create(&def, &error), NULL, "out_of_range");
    def = bogatyri_realm_def();
    def.max_event_bytes = -1;
    assert_refused(bogatyri_realm_create(&def, &error), NULL, "out_of_range");

    BogatyriRealmDef later[2];
    bogatyri_realm_def_init(later, sizeof later);
    assert_refused(bogatyri_realm_create(later, &error), NULL, "out_of_range");
    assert_contains(error.detail, "later than");

    def.speed = 77;
    bogatyri_realm_def_init(&def, offsetof(BogatyriRealmDef, speed));
    assert_equal(def.speed, 77);
}

TEST(a_designers_balance_travels_with_the_save) {
    assert_equal(mkdir("tables", 0700), 0);
    write_file("tables/constants.csv", "key,value\nmax_offline_hours,41\n");
    BogatyriRealmDef def = bogatyri_realm_def();
    def.balance_folder = "tables";
    BogatyriRealm *tuned = settled(def);
    BogatyriRealm *plain = settled(bogatyri_realm_def());
    const char *changed = "\"max_offline_hours\":41";
    assert_that(!strstr(bogatyri_view(plain, 1, "rules", NULL, &error), changed));
    const char *save = bogatyri_save(tuned, &error);
    assert_equal(bogatyri_load(plain, save, strlen(save), &error), 0);
    assert_equal(bogatyri_load(plain, save, strlen(save) + 1, &error), 0);
    bogatyri_realm_destroy(tuned);
    assert_contains(bogatyri_view(plain, 1, "rules", NULL, &error), changed);
    assert_equal(bogatyri_rebalance(plain, NULL, &error), 0);
    assert_that(!strstr(bogatyri_view(plain, 1, "rules", NULL, &error), changed));
    bogatyri_realm_destroy(plain);

    write_file("tables/constants.csv", "key,value\nmax_offline_hours,lots\n");
    assert_refused(bogatyri_realm_create(&def, &error), NULL, "bad_balance");
    assert_contains(error.detail, "constants.csv");
}

TEST(a_balance_can_be_given_as_text) {
    BogatyriRealmDef def = bogatyri_realm_def();
    BogatyriTable tables[] = {
        {"Constants.csv", "\xEF\xBB\xBFkey;value\r\nmax_offline_hours;41\r\n"},
        {"constants", "key,value\nmax_offline_hours,42\n"}};
    def.balance_tables = tables;
    def.balance_table_count = 1;
    BogatyriRealm *realm = settled(def);
    assert_contains(bogatyri_view(realm, 1, "rules", NULL, &error), "\"max_offline_hours\":41");
    assert_equal(bogatyri_rebalance_tables(realm, tables + 1, 1, &error), 0);

    static const struct {
        BogatyriTable table;
        const char *cause;
    } flawed[] = {
        {{"constants.csv", "key,value\nmax_offline_hours,many\n"}, "constants.csv: line 2"},
        {{"constants.csv", "key,value\n\xFF,1\n"}, "not text in UTF-8"},
        {{"prices.csv", ""}, "unknown file"},
    };
    for (int i = 0; i < BG_COUNT_OF(flawed); i++) {
        assert_refused(bogatyri_rebalance_tables(realm, &flawed[i].table, 1, &error), -1,
                       "bad_balance");
        assert_contains(error.detail, flawed[i].cause);
    }
    assert_refused(bogatyri_rebalance_tables(realm, tables, 2, &error), -1, "bad_balance");
    assert_contains(error.detail, "the same table");
    assert_refused(bogatyri_rebalance_tables(realm, NULL, 1, &error), -1, "missing_field");
    assert_refused(bogatyri_rebalance_tables(NULL, tables, 1, &error), -1, "missing_field");
    assert_contains(bogatyri_view(realm, 1, "rules", NULL, &error), "\"max_offline_hours\":42");
    bogatyri_realm_destroy(realm);

    def.balance_folder = ".";
    assert_refused(bogatyri_realm_create(&def, &error), NULL, "bad_balance");
}

TEST(a_realm_goes_back_to_its_own_save_and_plays_the_same_again) {
    BogatyriRealm *realm = settled(bogatyri_realm_def());
    assert_equal(bogatyri_advance(realm, 600, &error), 600);
    char *save = strdup(bogatyri_save(realm, &error));
    uint64_t saved = bogatyri_hash(realm, &error);
    assert_equal(bogatyri_advance(realm, DAY, &error), 600 + DAY);
    uint64_t played = bogatyri_hash(realm, &error);
    assert_that(played != saved);
    assert_equal(bogatyri_add_player(realm, "Добрыня", &error) > 1, true);

    assert_equal(bogatyri_load(realm, save, strlen(save), &error), 0);
    assert_equal(bogatyri_now(realm, &error), 600);
    assert_that(bogatyri_hash(realm, &error) == saved);
    assert_contains(bogatyri_players(realm, &error),
                    "{\"players\":[{\"player\":1,\"name\":\"Илья\",\"bot\":false},{\"player\":2,");
    assert_that(!strstr(bogatyri_players(realm, &error), "Добрыня"));
    bogatyri_advance(realm, DAY, &error);
    assert_that(bogatyri_hash(realm, &error) == played);
    free(save);
    bogatyri_realm_destroy(realm);
}

TEST(a_given_secret_is_the_realms) {
    BogatyriRealmDef def = bogatyri_realm_def();
    def.secret = (const uint8_t *)"0123456789abcdef";
    BogatyriRealm *realm = settled(def);
    assert_contains(bogatyri_save(realm, &error), "30313233343536373839616263646566");
    bogatyri_realm_destroy(realm);
}

TEST(events_come_once_and_in_order_without_the_bots) {
    BogatyriRealm *realm = settled(bogatyri_realm_def());
    assert_contains(take_events(realm), "new_game_started ");
    assert_that(bogatyri_command(realm, 1, "build", HOUSE, &error));
    BogatyriEvent event;
    do {
        assert_equal(bogatyri_next_event(realm, &event, &error), 1);
    } while (strcmp(event.name, "building_placed") != 0);
    assert_equal(event.player, 1);
    assert_contains(event.json, "\"type\":\"house\"");
    take_events(realm);
    assert_that(!bogatyri_command(realm, 1, "build", HOUSE, &error));
    assert_string_equal(take_events(realm), "");

    bogatyri_advance(realm, 7200, &error);
    bogatyri_advance(realm, 1, &error);
    int64_t last = 0;
    while (bogatyri_next_event(realm, &event, &error) == 1) {
        assert_that(event.player <= 1 && (event.player == 1 || event.at >= last));
        last = event.player == 0 ? event.at : last;
    }
    assert_equal(last, 7201);
    bogatyri_realm_destroy(realm);
}

TEST(events_that_nobody_takes_are_dropped_with_a_notice) {
    BogatyriRealmDef def = bogatyri_realm_def();
    def.bots = 0;
    def.max_event_bytes = 2000;
    BogatyriRealm *realm = settled(def);
    take_events(realm);
    BogatyriEvent event;
    bogatyri_advance(realm, 1, &error);
    for (int second = 1; second <= 200; second++) {
        bogatyri_advance(realm, 1, &error);
        assert_equal(bogatyri_next_event(realm, &event, &error), 1);
        assert_string_equal(event.name, "time_advanced");
        assert_equal(event.at, second);
    }
    for (int i = 0; i < 200; i++) {
        bogatyri_advance(realm, 1, &error);
    }
    const char *names = take_events(realm);
    assert_that(strncmp(names, "events_dropped ", 15) == 0 && strlen(names) < 600);
    bogatyri_realm_destroy(realm);

    def.max_event_bytes = 0;
    realm = settled(def);
    assert_string_equal(take_events(realm), "");
    bogatyri_realm_destroy(realm);
}

typedef struct {
    int64_t seed;
    uint64_t hash;
    pthread_t thread;
} Game;

static void *play_a_day(void *context) {
    Game *game = context;
    BogatyriRealmDef def = bogatyri_realm_def();
    def.seed = game->seed;
    BogatyriRealm *realm = bogatyri_realm_create(&def, NULL);
    bogatyri_command(realm, bogatyri_add_player(realm, "Ilya", NULL), "build", HOUSE, NULL);
    bogatyri_advance(realm, DAY, NULL);
    game->hash = bogatyri_hash(realm, NULL);
    bogatyri_realm_destroy(realm);
    return NULL;
}

TEST(realms_on_several_threads_play_as_each_would_alone) {
    Game games[] = {{1}, {2}, {1}, {3}};
    for (int i = 0; i < BG_COUNT_OF(games); i++) {
        assert_equal(pthread_create(&games[i].thread, NULL, play_a_day, &games[i]), 0);
    }
    for (int i = 0; i < BG_COUNT_OF(games); i++) {
        pthread_join(games[i].thread, NULL);
        Game alone = {games[i].seed};
        play_a_day(&alone);
        assert_that(alone.hash != 0 && alone.hash == games[i].hash);
    }
    assert_that(games[0].hash != games[1].hash);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_null_is_an_error),
        IN_SCRATCH(a_bad_argument_is_named_and_changes_nothing),
        cmocka_unit_test(a_definition_is_checked_and_knows_its_size),
        IN_SCRATCH(a_designers_balance_travels_with_the_save),
        cmocka_unit_test(a_balance_can_be_given_as_text),
        cmocka_unit_test(a_realm_goes_back_to_its_own_save_and_plays_the_same_again),
        cmocka_unit_test(a_given_secret_is_the_realms),
        cmocka_unit_test(events_come_once_and_in_order_without_the_bots),
        cmocka_unit_test(events_that_nobody_takes_are_dropped_with_a_notice),
        cmocka_unit_test(realms_on_several_threads_play_as_each_would_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
