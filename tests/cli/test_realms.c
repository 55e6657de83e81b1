// The subcommands that work on a stored realm.
#include <signal.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/program.h"
#include "cli/subcommands.h"
#include "core/clock.h"

#define DB " --db realm.db"

static void populate(void) {
    assert_equal(run("populate --cities 3 --bots 2 --seed 7" DB), 0);
}

// Writes save.json again as edited.json, with the first `old` replaced.
static void edit_save(const char *old, const char *new) {
    const char *text = read_file("save.json");
    const char *at = strstr(text, old);
    assert_that(at);
    FILE *file = fopen("edited.json", "w");
    assert_that(file);
    fprintf(file, "%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
    fclose(file);
}

TEST(a_realm_keeps_the_difficulty_that_it_was_created_with) {
    assert_fails("populate --cities 1 --difficulty cruel" DB, 2, "easy, normal or hard");
    assert_equal(run("populate --cities 1 --bots 1 --difficulty hard" DB), 0);
    assert_equal(run("populate --cities 1" DB), 0);
    assert_fails("populate --cities 1 --difficulty easy" DB, 1, "created with --difficulty hard");
    assert_equal(run("populate --cities 1 --bots 0 --db plain.db"), 0);
    assert_fails("populate --cities 1 --difficulty hard --db plain.db", 1, "--difficulty normal");
}

TEST(populate_prints_a_token_a_city_and_adds_all_or_none) {
    populate();
    assert_equal(count_of(out, "\n"), 3);
    assert_equal(run("populate --cities 2" DB), 0);
    assert_equal(run("check" DB), 0);
    assert_contains(out, "Players: 5. Neighbours: 2. Game time: 0 s.");

    assert_fails("populate --cities 1 --seed 8" DB, 1, "created with --seed 7");
    assert_fails("populate --cities 5000 --size 32 --db small.db", 1, "Nothing was added");
    assert_string_equal(scratch_names(), "realm.db realm.db.backups ");
}

TEST(populate_spares_a_realm_with_people_unless_told_and_backs_it_up) {
    copy_file(TEST_DATA_DIR "/realms/1/realm.db", "realm.db");
    uint64_t before = hash_of_export("realm.db");
    assert_fails("populate --cities 2" DB, 2, "People play in realm.db (accounts: 6)");
    assert_equal(hash_of_export("realm.db"), before);
    assert_equal(run("populate --cities 2 --yes" DB), 0);
    assert_that(hash_of_export("realm.db") != before);
    assert_equal(count_files("realm.db.backups/before-populate-*"), 1);
    assert_equal(hash_of_export(last_file), before);
}

TEST(a_mistyped_name_is_said_to_be_a_new_realm) {
    populate();
    assert_contains(err, "Created a new realm in realm.db");
    serve_briefly(DB);
    assert_that(!strstr(out, "new realm"));
    serve_briefly(" --db ream.db");
    assert_contains(out, "There was no realm in ream.db, so a new realm was created.");
    assert_that(!strstr(out, "restore"));
    write_file("realm.db", "");
    serve_briefly(DB);
    assert_contains(out, "realm.db.backups holds backups");
}

static void assert_read_in_place(const char *folder, uint64_t saved) {
    char path[64];
    char arguments[128];
    snprintf(path, sizeof path, "%s/realm.db", folder);
    uint64_t before = file_hash(path);
    assert_equal(chmod(folder, 0500), 0);
    snprintf(arguments, sizeof arguments, "check --db %s", path);
    assert_equal(run(arguments), 0);
    assert_equal(hash_of_export(path), saved);
    snprintf(arguments, sizeof arguments, "backup copy.db --db %s", path);
    assert_equal(run(arguments), 0);
    assert_equal(hash_of_export("copy.db"), saved);
    assert_equal(file_hash(path), before);
    assert_equal(chmod(folder, 0700), 0);
}

TEST(a_stopped_realm_is_read_in_a_read_only_folder_with_its_log) {
    populate();
    assert_that(mkdir("a?b%20#", 0700) == 0 && mkdir("crashed", 0700) == 0);
    copy_file("realm.db", "a?b%20#/realm.db");
    assert_read_in_place("a?b%20#", hash_of_export("realm.db"));
    assert_equal(count_files("a*/*"), 1);

    Program server = serve(DB " --clock manual", &(int){0});
    assert_equal(run("admin announce Late" DB), 0);
    uint64_t later = hash_of_export("realm.db");
    copy_file("realm.db", "crashed/realm.db");
    copy_file("realm.db-wal", "crashed/realm.db-wal");
    kill(server.pid, SIGTERM);
    assert_equal(finish(server), 0);
    assert_read_in_place("crashed", later);
}

TEST(a_backup_that_fails_leaves_nothing) {
    assert_equal(run("populate --cities 100" DB), 0);
    struct rlimit old;
    getrlimit(RLIMIT_FSIZE, &old);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){40000, old.rlim_max});
    Program cramped = launch("backup copy.db" DB);
    setrlimit(RLIMIT_FSIZE, &old);
    assert_equal(finish(cramped), 1);
    assert_string_equal(scratch_names(), "realm.db ");
}

TEST(the_default_realm_is_in_the_users_data_folder) {
    assert_fails("check", 1, "There is no realm at");
    assert_equal(run("populate --cities 1"), 0);
    assert_equal(file_mode(".local/share/bogatyri/realm.db"), 0600);
}

TEST(each_stored_realm_has_a_secret_of_its_own) {
    char first[64];
    populate();
    assert_equal(run("export -" DB), 0);
    snprintf(first, sizeof first, "%.42s", strstr(out, "\"secret\":"));
    assert_equal(run("populate --cities 3 --bots 2 --seed 7 --db other.db"), 0);
    assert_equal(run("export - --db other.db"), 0);
    assert_that(strstr(out, "\"secret\":") && !strstr(out, first));
}

static uint64_t hash_of_secret_served(const char *flags) {
    int port = 0;
    Program server = serve(flags, &port);
    assert_equal(kill(server.pid, SIGTERM), 0);
    assert_equal(finish(server), 0);
    assert_equal(run("export -" DB), 0);
    const char *secret = strstr(out, "\"secret\":");
    assert_that(secret);
    char text[64];
    snprintf(text, sizeof text, "%.42s", secret);
    write_file("secret.txt", text);
    assert_equal(unlink("realm.db"), 0);
    return file_hash("secret.txt");
}

TEST(only_a_new_realms_luck_follows_from_its_seed_and_only_when_asked) {
    uint64_t seeded = hash_of_secret_served(" --seeded-luck" DB);
    assert_equal(hash_of_secret_served(" --seeded-luck" DB), seeded);
    assert_that(hash_of_secret_served(" --seeded-luck --seed 2" DB) != seeded);
    assert_that(hash_of_secret_served(" --dev --clock manual" DB) != seeded);
    populate();
    uint64_t kept = hash_of_secret_served(" --seeded-luck" DB);
    assert_that(kept != hash_of_secret_served(" --seeded-luck --seed 7" DB));
}

TEST(export_import_and_export_is_identical) {
    populate();
    uint64_t saved = hash_of_export("realm.db");
    assert_equal(file_mode("save.json"), 0600);
    assert_equal(run("import save.json --db new.db"), 0);
    assert_equal(run("populate --cities 4" DB), 0);
    assert_equal(run("import save.json" DB), 0);
    assert_equal(hash_of_export("new.db"), saved);
    assert_equal(hash_of_export("realm.db"), saved);
}

TEST(a_bad_save_is_named_and_leaves_the_realm_as_it_was) {
    static const char *const edits[][3] = {
        {"\"version\":1", "\"version\":99", "format version 99"},
        {"\"accounts\":{\"version\":2", "\"accounts\":{\"version\":99", "\"accounts\" has version"},
        {"\"sections\":{", "\"sections\":{\"dragons\":{},", "\"dragons\" is unknown"},
        {"\"hash\":\"", "\"hash\":\"00", "\"accounts\" is damaged"},
        {"\"passwords\":[", "\"passwords\":[{\"owner\":1,\"hash\":\"plain\"}", "not Argon2's"},
        {"}}\n", "", "Bad JSON"},
    };
    populate();
    hash_of_export("realm.db");
    uint64_t before = file_hash("realm.db");
    for (int i = 0; i < BG_COUNT_OF(edits); i++) {
        edit_save(edits[i][0], edits[i][1]);
        assert_fails("import edited.json" DB, 1, edits[i][2]);
    }
    assert_equal(file_hash("realm.db"), before);
    assert_fails("import realm.db --db new.db", 1, "is a database");
    assert_fails("import edited.json --db new.db", 1, "edited.json was not imported");
    assert_equal(file_mode("new.db"), -1);
}

static void spoil(const char *sql) {
    sqlite3 *db = NULL;
    sqlite3_open("realm.db", &db);
    assert_equal(sqlite3_exec(db, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(db);
}

TEST(a_damaged_row_is_found_and_an_import_mends_it) {
    populate();
    uint64_t saved = hash_of_export("realm.db");
    spoil("UPDATE rows SET packed = x'ff' WHERE owner = 1 AND tab = 201");
    assert_fails("check" DB, 1, "\"accounts\" is damaged");
    assert_fails("serve --listen 127.0.0.1:0" DB, 1, "\"accounts\" is damaged");
    assert_fails("export save.json" DB, 1, "\"accounts\" is damaged");
    assert_equal(run("import save.json" DB), 0);
    assert_equal(hash_of_export("realm.db"), saved);
}

static bool park_an_upgrade(BgRealm *realm, void *context) {
    (void)context;
    const BgTable *timers = bg_table_numbered(realm, 32);
    const BgTimer *timer = bg_first(realm, timers, PLAYER(1));
    bg_put(realm, timers, PLAYER(1), bg_id_of(timer), &(BgTimer){timer->due, timer->subject, true});
    return true;
}

TEST(check_names_a_parked_timer_and_a_start_tries_it_again) {
    populate();
    BgRun own = {.options = {.db = "realm.db", .wishes = BG_NO_WISHES}};
    own.balance = bg_default_balance(&own.why);
    json_t *arguments = json_pack("{si}", "building", 1);
    assert_that(bg_open_realm(&own, BG_TO_WRITE));
    assert_that(bg_game_command(
        own.realm, &(BgCall){PLAYER(1), "upgrade", arguments, .then = park_an_upgrade}, &own.text));
    assert_that(bg_advance(own.realm, BG_DAY));
    assert_that(bg_hosted_store(own.realm, own.store, false, &own.why));
    json_decref(arguments);
    bg_run_release(&own);
    assert_equal(run("check" DB), 0);
    assert_contains(out, "A timer of player 1 failed and is parked: upgrade_timers");
    assert_equal(run("export -" DB), 0);
    assert_contains(out, "\"upgrade_timers\":[\n{\"owner\":1,");

    Program server = serve(DB, &(int){0});
    kill(server.pid, SIGTERM);
    assert_equal(finish(server), 0);
    assert_string_equal(err, "");
    assert_equal(run("check" DB), 0);
    assert_that(!strstr(out, "parked"));
    assert_equal(run("export -" DB), 0);
    assert_that(!strstr(out, "\"upgrade_timers\":[\n{\"owner\":1,"));
}

TEST(nothing_is_written_over_the_database_or_by_halves) {
    populate();
    uint64_t saved = hash_of_export("realm.db");
    assert_equal(symlink("realm.db", "alias"), 0);
    assert_fails("export realm.db" DB, 1, "the realm's own database");
    assert_fails("export alias" DB, 1, "the realm's own database");
    assert_fails("backup realm.db-wal" DB, 1, "the realm's own database");
    assert_fails("export ." DB, 1, "is a directory");
    assert_fails("export no/save.json" DB, 1, "Cannot write no/save.json");

    assert_equal(run("populate --cities 100" DB), 0);
    struct rlimit old;
    getrlimit(RLIMIT_FSIZE, &old);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){40000, old.rlim_max});
    Program cramped = launch("export save.json" DB);
    setrlimit(RLIMIT_FSIZE, &old);
    assert_equal(finish(cramped), 1);
    assert_contains(err, "Cannot write save.json: File too large");
    assert_equal(file_hash("save.json"), saved);
    assert_string_equal(scratch_names(), "alias realm.db realm.db.backups save.json ");
}

TEST(reset_starts_cities_over_and_keeps_their_tokens) {
    populate();
    assert_equal(run("export -" DB), 0);
    char token[96];
    snprintf(token, sizeof token, "%.72s", strstr(out, "\"hash\":"));
    int barracks = count_of(out, "\"barracks\"");
    assert_equal(run("reset --yes" DB), 0);
    assert_equal(run("export -" DB), 0);
    assert_equal(count_of(out, "\"barracks\""), barracks - 3);
    assert_contains(out, token);
    assert_fails("reset --yes --db missing.db", 1, "There is no realm at missing.db");
}

TEST(reset_keeps_mutes_and_blocks_as_it_does_bans) {
    copy_file(TEST_DATA_DIR "/realms/1/realm.db", "realm.db");
    assert_equal(run("reset --yes" DB), 0);
    assert_equal(run("admin players Solovei" DB), 0);
    assert_contains(out, "muted");
    assert_equal(run("admin chat" DB), 0);
    assert_string_equal(out, "");
    hash_of_export("realm.db");
    assert_contains(read_file("save.json"), "\"blocks\":[\n{\"owner\":1,\"id\":7,");
}

TEST(a_realms_own_balance_is_exported_and_changes_nothing_when_given_back) {
    copy_file(TEST_DATA_DIR "/realms/1/realm.db", "realm.db");
    assert_equal(run("BOGATYRI_DB=realm.db balance export usual"), 0);
    assert_equal(file_hash("usual/constants.csv"), file_hash(PROJECT_DIR "/balance/constants.csv"));
    assert_equal(run("balance export en" DB), 0);
    assert_contains(read_file("en/constants.csv"), "\nloot_per_bandit,35\n");
    assert_equal(run("balance export ru --language ru" DB), 0);
    serve_briefly(DB " --balance en");
    serve_briefly(DB " --balance ru");
    assert_equal(count_files("*.backups/before-rebalance-*"), 0);
    serve_briefly(DB " --balance usual");
    assert_contains(err, "constants.loot_per_bandit from 35 to 30");
    assert_equal(count_files("*.backups/before-rebalance-*"), 1);
    assert_fails("balance export none --db missing.db", 1, "There is no realm");
    assert_equal(file_mode("none"), -1);
}

TEST(a_served_realm_can_be_read_but_not_written) {
    populate();
    assert_equal(run("populate --cities 1 --db other.db"), 0);
    int port = 0;
    Program server = serve(DB, &port);
    uint64_t saved = hash_of_export("realm.db");
    assert_equal(run("check" DB), 0);
    assert_equal(run("backup copy.db" DB), 0);
    assert_equal(file_mode("copy.db"), 0600);
    assert_equal(hash_of_export("copy.db"), saved);

    assert_fails("serve --listen 127.0.0.1:0" DB, 1, "realm.db is in use");
    assert_fails("import save.json" DB, 1, "realm.db is in use");
    assert_fails("reset --yes" DB, 1, "realm.db is in use");
    assert_fails("populate --cities 1" DB, 1, "realm.db is in use");
    assert_fails("backup realm.db --db other.db", 1, "is a realm that is in use");
    char arguments[64];
    snprintf(arguments, sizeof arguments, "serve --db new.db --listen 127.0.0.1:%d", port);
    assert_fails(arguments, 1, "on 127.0.0.1 is already in use");

    kill(server.pid, SIGINT);
    assert_equal(finish(server), 0);
    assert_contains(out, "The realm is kept in realm.db");
    assert_contains(out, "--listen 0.0.0.0:");
    assert_string_equal(scratch_names(), "copy.db other.db realm.db realm.db.backups save.json ");
}

TEST(neither_export_nor_backup_replaces_another_realm) {
    assert_equal(run("populate --cities 1" DB), 0);
    assert_equal(run("populate --cities 2 --db other.db"), 0);
    uint64_t other = hash_of_export("other.db");
    assert_fails("export other.db" DB, 1, "other.db is a database");
    assert_equal(run("backup stranger.db --db other.db"), 0);
    assert_fails("backup stranger.db" DB, 1, "not a copy of this realm");
    assert_equal(hash_of_export("other.db"), other);

    assert_equal(run("backup copy.db" DB), 0);
    assert_equal(run("populate --cities 1" DB), 0);
    assert_equal(run("backup copy.db" DB), 0);
    assert_equal(hash_of_export("copy.db"), hash_of_export("realm.db"));
    assert_string_equal(scratch_names(),
                        "copy.db other.db realm.db realm.db.backups save.json stranger.db ");
}

TEST(a_backup_with_its_names_swapped_leaves_the_realm_alone) {
    populate();
    assert_equal(run("backup monday.db" DB), 0);
    hash_of_export("realm.db");
    edit_save("\"now\":0", "\"now\":1");
    assert_equal(run("import edited.json" DB), 0);
    uint64_t later = file_hash("realm.db");
    assert_fails("backup realm.db --db monday.db", 1, "has been opened as a realm");
    assert_equal(file_hash("realm.db"), later);
    assert_equal(run("backup tuesday.db" DB), 0);
    assert_fails("backup tuesday.db --db monday.db", 1, "at a later time");

    // The clock does not tell these two apart.
    assert_equal(run("admin announce Later" DB), 0);
    assert_equal(run("backup monday.db" DB), 0);
    assert_fails("backup monday.db --db tuesday.db", 1, "at a later time");
    assert_fails("backup realm.db --db tuesday.db", 1, "has been opened as a realm");
}

TEST(a_rotten_row_does_not_replace_a_sound_copy) {
    populate();
    assert_equal(run("backup copy.db" DB), 0);
    uint64_t sound = file_hash("copy.db");
    spoil("UPDATE rows SET id = id + 9 WHERE owner = 1 AND tab = 201");
    assert_fails("backup copy.db" DB, 1,
                 "realm.db was not copied: Section \"accounts\" is damaged");
    assert_equal(file_hash("copy.db"), sound);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_realm_keeps_the_difficulty_that_it_was_created_with),
        IN_SCRATCH(populate_prints_a_token_a_city_and_adds_all_or_none),
        IN_SCRATCH(populate_spares_a_realm_with_people_unless_told_and_backs_it_up),
        IN_SCRATCH(a_mistyped_name_is_said_to_be_a_new_realm),
        IN_SCRATCH(a_stopped_realm_is_read_in_a_read_only_folder_with_its_log),
        IN_SCRATCH(a_backup_that_fails_leaves_nothing),
        IN_SCRATCH(the_default_realm_is_in_the_users_data_folder),
        IN_SCRATCH(each_stored_realm_has_a_secret_of_its_own),
        IN_SCRATCH(only_a_new_realms_luck_follows_from_its_seed_and_only_when_asked),
        IN_SCRATCH(export_import_and_export_is_identical),
        IN_SCRATCH(a_bad_save_is_named_and_leaves_the_realm_as_it_was),
        IN_SCRATCH(a_damaged_row_is_found_and_an_import_mends_it),
        IN_SCRATCH(check_names_a_parked_timer_and_a_start_tries_it_again),
        IN_SCRATCH(nothing_is_written_over_the_database_or_by_halves),
        IN_SCRATCH(neither_export_nor_backup_replaces_another_realm),
        IN_SCRATCH(reset_starts_cities_over_and_keeps_their_tokens),
        IN_SCRATCH(reset_keeps_mutes_and_blocks_as_it_does_bans),
        IN_SCRATCH(a_realms_own_balance_is_exported_and_changes_nothing_when_given_back),
        IN_SCRATCH(a_served_realm_can_be_read_but_not_written),
        IN_SCRATCH(a_backup_with_its_names_swapped_leaves_the_realm_alone),
        IN_SCRATCH(a_rotten_row_does_not_replace_a_sound_copy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
