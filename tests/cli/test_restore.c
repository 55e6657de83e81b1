// `restore`: what it brings back, what it keeps, and what it refuses.
#include <signal.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/program.h"

#define DB " --db realm.db"
#define KEPT "realm.db.backups/before-restore-*.db"

// Leaves a realm, and its earlier state in copy.db and old.json. Returns the hash of that.
static uint64_t play_past_a_backup(void) {
    assert_equal(run("populate --cities 2 --bots 1" DB), 0);
    assert_equal(run("backup copy.db" DB), 0);
    assert_equal(run("export old.json" DB), 0);
    assert_equal(run("admin announce Later" DB), 0);
    return file_hash("old.json");
}

// Leaves the last change in the log alone. Returns the hash of the realm with it.
static uint64_t crash(void) {
    Program server = serve(DB " --clock manual --keep-backups 0", &(int){0});
    assert_equal(run("admin announce Last" DB), 0);
    uint64_t last = hash_of_export("realm.db");
    kill(server.pid, SIGKILL);
    waitpid(server.pid, NULL, 0);
    fclose(server.in);
    fclose(server.out);
    assert_equal(file_mode("realm.db-wal"), 0600);
    return last;
}

TEST(each_restore_keeps_what_it_replaces_and_can_be_undone) {
    uint64_t old = play_past_a_backup();
    uint64_t backup = file_hash("copy.db");
    static const char *const calls[] = {"restore copy.db" DB, "restore old.json" DB};
    for (int i = 0; i < BG_COUNT_OF(calls); i++) {
        uint64_t last = crash();
        assert_equal(run(calls[i]), 0);
        assert_equal(count_files(KEPT), 2 * i + 1);
        assert_contains(err, last_file);
        assert_equal(count_files("realm.db-*"), 0);
        assert_equal(file_mode("realm.db"), 0600);
        assert_equal(hash_of_export("realm.db"), old);

        char undo[300];
        count_files(KEPT);
        snprintf(undo, sizeof undo, "restore %s" DB, last_file);
        assert_equal(run(undo), 0);
        assert_equal(hash_of_export("realm.db"), last);
    }
    assert_equal(file_hash("copy.db"), backup);
}

static void cut_short(void) {
    assert_equal(truncate("realm.db", 5000), 0);
}

static void cut_to_nothing(void) {
    assert_equal(truncate("realm.db", 0), 0);
}

static void lose_the_file(void) {
    assert_equal(unlink("realm.db"), 0);
}

TEST(a_damaged_realm_is_replaced_and_kept_byte_for_byte_with_its_log) {
    uint64_t old = play_past_a_backup();
    void (*const mishaps[])(void) = {cut_short, cut_to_nothing, lose_the_file};
    for (int i = 0; i < BG_COUNT_OF(mishaps); i++) {
        crash();
        mishaps[i]();
        uint64_t damaged = file_hash(file_mode("realm.db") < 0 ? "/dev/null" : "realm.db");
        uint64_t log = file_hash("realm.db-wal");
        assert_equal(run("restore copy.db" DB), 0);
        assert_equal(hash_of_export("realm.db"), old);
        assert_equal(count_files(KEPT), i + 1);
        assert_equal(file_hash(last_file), damaged);
        assert_equal(count_files(KEPT "-wal"), i + 1);
        assert_equal(file_hash(last_file), log);
    }
}

TEST(a_file_that_does_not_look_like_a_realm_is_replaced_only_when_told) {
    uint64_t old = play_past_a_backup();
    write_file("realm.db", "Dear diary");
    assert_fails("restore copy.db" DB, 1, "--yes");
    assert_string_equal(read_file("realm.db"), "Dear diary");
    assert_equal(run("restore copy.db --yes" DB), 0);
    assert_equal(hash_of_export("realm.db"), old);
    count_files(KEPT);
    assert_string_equal(read_file(last_file), "Dear diary");
    assert_fails("restore copy.db --yes --db .", 1, "a directory");
}

TEST(a_restore_that_is_refused_changes_nothing) {
    play_past_a_backup();
    copy_file("copy.db", "rotten.db");
    sqlite3 *db = NULL;
    sqlite3_open("rotten.db", &db);
    sqlite3_exec(db, "UPDATE rows SET id = id + 9 WHERE tab = 201", NULL, NULL, NULL);
    sqlite3_close(db);
    write_file("taken", "");
    Program server = serve(DB " --keep-backups 0", &(int){0});
    assert_fails("restore copy.db" DB, 1, "realm.db is in use");
    kill(server.pid, SIGTERM);
    assert_equal(finish(server), 0);

    crash();
    uint64_t before = file_hash("realm.db") ^ file_hash("realm.db-wal");
    assert_fails("restore rotten.db" DB, 1, "checksum is wrong");
    assert_fails("restore missing.db" DB, 1, "No such file");
    assert_fails("restore taken" DB, 1, "taken was not restored");
    assert_fails("restore copy.db --backups taken" DB, 1, "Nothing was changed");
    assert_fails("restore rotten.db --db new.db", 1, "checksum is wrong");
    assert_equal(file_hash("realm.db") ^ file_hash("realm.db-wal"), before);
    assert_fails("restore realm.db" DB, 1, "the realm's own database");
    assert_string_equal(scratch_names(), "copy.db old.json realm.db rotten.db save.json taken ");
}

TEST(a_link_is_followed_and_a_new_realm_is_said_to_be_new) {
    uint64_t old = play_past_a_backup();
    assert_equal(symlink("realm.db", "alias"), 0);
    assert_equal(run("restore copy.db --db alias"), 0);
    assert_equal(hash_of_export("realm.db"), old);
    assert_equal(run("restore copy.db"), 0);
    assert_contains(out, "where there was no realm");
    assert_equal(hash_of_export(".local/share/bogatyri/realm.db"), old);
    assert_equal(count_files(".local/share/bogatyri/*"), 1);
}

TEST(an_earlier_releases_backup_is_restored_unmigrated) {
    copy_file(TEST_DATA_DIR "/realms/1/realm.db", "copy.db");
    assert_equal(run("restore copy.db" DB), 0);
    sqlite3 *db = NULL;
    sqlite3_open("realm.db", &db);
    sqlite3_exec(db, "ATTACH 'copy.db' AS old", NULL, NULL, NULL);
    sqlite3_stmt *select = NULL;
    sqlite3_prepare_v2(db, "SELECT * FROM old.rows EXCEPT SELECT * FROM main.rows", -1, &select,
                       NULL);
    assert_equal(sqlite3_step(select), SQLITE_DONE);
    sqlite3_finalize(select);
    sqlite3_close(db);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(each_restore_keeps_what_it_replaces_and_can_be_undone),
        IN_SCRATCH(a_damaged_realm_is_replaced_and_kept_byte_for_byte_with_its_log),
        IN_SCRATCH(a_file_that_does_not_look_like_a_realm_is_replaced_only_when_told),
        IN_SCRATCH(a_restore_that_is_refused_changes_nothing),
        IN_SCRATCH(a_link_is_followed_and_a_new_realm_is_said_to_be_new),
        IN_SCRATCH(an_earlier_releases_backup_is_restored_unmigrated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
