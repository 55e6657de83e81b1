// The backups that nobody asks for: daily, and before a migration, an import or a reset.
#include <fcntl.h>
#include <signal.h>
#include <sqlite3.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/backups/before.h"
#include "cli/backups/daily.h"
#include "cli/backups/rotation.h"
#include "cli/program.h"
#include "core/clock.h"

#define DB " --db realm.db"
#define MANUAL " --clock manual"
#define FOLDER "realm.db.backups/"
#define NEW_YEAR ((time_t)1767225600) // 2026-01-01

static uint64_t populate(void) {
    assert_equal(run("populate --cities 2 --bots 1" DB), 0);
    return hash_of_export("realm.db");
}

static BgRun open_run(int64_t kept) {
    BgRun own = {.options = {.db = "realm.db", .wishes = BG_NO_WISHES, .keep_backups = kept}};
    own.balance = bg_default_balance(&own.why);
    assert_that(bg_open_realm(&own, BG_TO_WRITE));
    return own;
}

static void back_up_on(BgRun *own, int day) {
    check_outcome(HERE, bg_back_up_daily(own, NEW_YEAR + day * BG_DAY, &(time_t){0}), &own->why,
                  BG_OK);
}

static void play_for(BgRun *own, BgTime seconds) {
    assert_that(bg_advance(own->realm, bg_now(own->realm) + seconds));
    assert_that(bg_hosted_store(own->realm, own->store, false, &own->why));
}

TEST(a_server_restarted_often_makes_one_private_backup_a_day) {
    uint64_t saved = populate();
    time_t day = time(NULL) / BG_DAY;
    for (int i = 0; i < 3; i++) {
        serve_briefly(MANUAL DB);
    }
    int count = count_files(FOLDER "*");
    assert_that(count == 1 || (count == 2 && time(NULL) / BG_DAY != day));
    assert_contains(last_file, FOLDER "daily-00001-20");
    assert_equal(file_mode(FOLDER), 0700);
    assert_equal(file_mode(last_file), 0600);
    assert_equal(hash_of_export(last_file), saved);
}

TEST(flags_move_the_backups_or_turn_them_off) {
    serve_briefly(MANUAL DB " --keep-backups 0");
    assert_string_equal(scratch_names(), "realm.db ");
    serve_briefly(MANUAL DB " --backups far/[a]way");
    assert_equal(count_files("far/*/daily-*.db"), 1);
    serve_briefly(" --db other.db --keep-backups 1 --backups far/[a]way");
    assert_equal(count_files("far/*/daily-*.db"), 2);
    assert_string_equal(scratch_names(), "far other.db realm.db ");
    assert_fails("serve --keep-backups -1", 2, "from 0 to 1000");
}

TEST(a_daily_backup_that_fails_is_logged_and_the_server_goes_on) {
    write_file("taken", "");
    serve_briefly(MANUAL DB " --backups taken");
    assert_contains(err, "The daily backup failed");
    assert_contains(err, "Not a directory");
    assert_contains(out, "Stopped. The realm is saved.");
}

TEST(rotation_keeps_the_latest_and_deletes_only_its_own) {
    populate();
    BgRun own = open_run(3);
    back_up_on(&own, 0);
    count_files(FOLDER "daily-*");
    static const char *const endings[] = {".kept", ".draft-Ab12Cd", ".draft-Ab12Cd-journal"};
    for (int i = 0; i < BG_COUNT_OF(endings); i++) {
        char path[300];
        snprintf(path, sizeof path, "%s%s", last_file, endings[i]);
        write_file(path, "x");
    }
    write_file(FOLDER "daily-2020-01-01T000000Z-00000000.db", "another realm's");
    assert_that(bg_back_up_before(&own, "reset"));
    play_for(&own, BG_DAY);
    back_up_on(&own, 1);
    count_files(FOLDER "daily-*-2026-01-02*");
    FILE *served = fopen(last_file, "r");
    assert_that(served && flock(fileno(served), LOCK_EX) == 0);
    for (int day = 2; day < 7; day++) {
        play_for(&own, BG_DAY);
        back_up_on(&own, day);
        back_up_on(&own, day);
    }
    fclose(served);
    assert_equal(count_files(FOLDER "daily-*-2026-01-0[2567]T000000Z-*.db"), 4);
    assert_equal(count_files(FOLDER "*.kept") + count_files(FOLDER "daily-2020*"), 2);
    assert_equal(count_files(FOLDER "before-reset-*"), 1);
    assert_equal(count_files(FOLDER "*"), 7);
    bg_run_release(&own);
}

TEST(the_first_releases_backups_are_rotated_with_the_rest) {
    populate();
    BgRun own = open_run(2);
    back_up_on(&own, 0);
    count_files(FOLDER "daily-*");
    char unnumbered[300];
    snprintf(unnumbered, sizeof unnumbered, FOLDER "daily-%s", strstr(last_file, "2026"));
    assert_equal(rename(last_file, unnumbered), 0);
    for (int day = 0; day < 3; day++) {
        back_up_on(&own, day);
        assert_equal(count_files(FOLDER "*"), day == 0 ? 1 : 2);
        assert_equal(file_mode(unnumbered), day < 2 ? 0600 : -1);
        play_for(&own, BG_DAY);
    }
    bg_run_release(&own);
}

// The real binary, with libfaketime for the host's date.
static void serve_on(const char *date) {
    assert_equal(count_files("/usr/lib/*/faketime/libfaketimeMT.so.1"), 1);
    setenv("LD_PRELOAD", last_file, 1);
    setenv("FAKETIME", date, 1);
    setenv("FAKETIME_DONT_FAKE_MONOTONIC", "1", 1);
    Program server = serve(MANUAL DB " --keep-backups 3", &(int){0});
    unsetenv("LD_PRELOAD");
    kill(server.pid, SIGTERM);
    assert_equal(finish(server), 0);
}

static void play_a_day(void) {
    BgRun own = open_run(0);
    play_for(&own, BG_DAY + 1);
    bg_run_release(&own);
}

TEST(a_wrong_date_neither_disorders_good_backups_nor_rotates_them_away) {
    static const char *const right[] = {"@2026-01-01 12:00:00", "@2026-01-02 12:00:00",
                                        "@2026-01-03 12:00:00"};
    static const char *const wrong[] = {"@2027-01-03 12:00:00", "@2025-01-03 12:00:00",
                                        "@2099-01-01 12:00:00", "@1970-01-02 12:00:00"};
    populate();
    for (int i = 0; i < BG_COUNT_OF(right); i++) {
        play_a_day();
        serve_on(right[i]);
    }
    for (int i = 0; i < BG_COUNT_OF(wrong); i++) {
        serve_on(wrong[i]);
        assert_equal(count_files(FOLDER "daily-*-2026-01-0[123]T*"), 3);
    }
    // A host that starts on the same date every day still has its days backed up, in order.
    for (int day = 0; day < 3; day++) {
        play_a_day();
        serve_on(wrong[3]);
        assert_equal(count_files(FOLDER "daily-*-2026-*"), 2 - day);
        assert_equal(count_files(FOLDER "*"), 3);
        assert_equal(hash_of_export(last_file), hash_of_export("realm.db"));
    }
}

TEST(a_rotten_row_does_not_push_a_sound_backup_out) {
    populate();
    BgRun own = open_run(1);
    back_up_on(&own, 0);
    sqlite3 *db = NULL;
    sqlite3_open("realm.db", &db);
    assert_equal(sqlite3_exec(db, "UPDATE rows SET id = id + 9 WHERE owner = 1 AND tab = 201", NULL,
                              NULL, NULL),
                 SQLITE_OK);
    sqlite3_close(db);
    check_outcome(HERE, bg_back_up_daily(&own, NEW_YEAR + BG_DAY, &(time_t){0}), &own.why,
                  BG_DAMAGED_SAVE);
    assert_equal(count_files(FOLDER "*"), 1);
    assert_contains(last_file, "daily-00001-2026-01-01");
    bg_run_release(&own);
}

static _Atomic time_t wall;
static atomic_int looks;

static time_t read_wall(time_t *unused) { // NOLINT(readability-non-const-parameter): as `time`
    (void)unused;
    time_t now = wall;
    looks++;
    return now;
}

// Returns once the thread has seen that time and acted on it.
static void let_it_see(time_t now) {
    wall = now;
    for (int seen = looks, tries = 0; looks < seen + 3; tries++) {
        assert_that(tries < 6000);
        usleep(10000);
    }
}

static bool is_locked_by_sqlite(const char *path) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    struct flock lock = {F_WRLCK};
    assert_that(file >= 0 && fcntl(file, F_OFD_GETLK, &lock) == 0);
    close(file);
    return lock.l_type != F_UNLCK;
}

TEST(a_server_that_stays_up_backs_up_each_day_and_retries_after_an_hour) {
    populate();
    write_file("realm.db.backups", "");
    BgRun own = open_run(7);
    BgDailyBackups *backups = NULL;
    BgBackupHealth health = {0};
    wall = NEW_YEAR;
    assert_that(bg_daily_backups_start(&own, read_wall, &health, &backups));
    let_it_see(NEW_YEAR);
    assert_that(health.failing && health.failures == 1 && !health.has_one);
    unlink("realm.db.backups");
    let_it_see(NEW_YEAR + BG_HOUR);
    assert_equal(count_files(FOLDER "daily-*-2026-01-01T010000Z*"), 1);
    assert_that(!health.failing && health.failures == 1 && health.has_one);
    let_it_see(NEW_YEAR + BG_DAY);
    assert_equal(count_files(FOLDER "*"), 2);
    // Without that lock, a `check` would take the log from under the server.
    assert_that(is_locked_by_sqlite("realm.db"));
    bg_daily_backups_stop(backups);
    bg_run_release(&own);
}

TEST(an_import_and_a_reset_each_keep_what_they_replace) {
    populate();
    assert_equal(rename("save.json", "old.json"), 0);
    uint64_t larger = populate();
    assert_equal(run("import old.json --db new.db"), 0);
    assert_equal(count_files("new.db.backups"), 0);

    assert_equal(run("import old.json" DB), 0);
    assert_equal(count_files(FOLDER "before-import-*"), 1);
    assert_contains(err, last_file);
    assert_equal(hash_of_export(last_file), larger);

    assert_equal(run("reset --yes" DB), 0);
    assert_equal(count_files(FOLDER "before-reset-*"), 1);
    assert_equal(hash_of_export(last_file), file_hash("old.json"));
    populate();
    assert_equal(run("reset --yes" DB), 0);
    assert_equal(count_files(FOLDER "before-reset-*"), 2);
}

TEST(neither_goes_ahead_without_its_backup) {
    populate();
    uint64_t before = file_hash("realm.db");
    write_file("realm.db.backups", "");
    assert_fails("import save.json" DB, 1, "Nothing was changed, as the backup before the import");
    assert_fails("reset --yes" DB, 1, "Nothing was changed, as the backup before the reset");
    assert_equal(file_hash("realm.db"), before);
    assert_equal(run("reset --yes --backups elsewhere" DB), 0);
}

// As from a release that had no moderation.
static void make_old_realm(const char *path) {
    populate();
    sqlite3 *db = NULL;
    sqlite3_open("realm.db", &db);
    sqlite3_exec(db,
                 "DELETE FROM rows WHERE tab = 10 AND instr(packed, CAST('moderation' AS BLOB))",
                 NULL, NULL, NULL);
    assert_equal(sqlite3_changes(db), 1);
    sqlite3_close(db);
    copy_file("realm.db", path);
}

static int count_differing_rows(const char *path, const char *other) {
    char *sql = sqlite3_mprintf("ATTACH %Q AS other", other);
    sqlite3 *db = NULL;
    sqlite3_stmt *select = NULL;
    sqlite3_open(path, &db);
    sqlite3_exec(db, sql, NULL, NULL, NULL);
    sqlite3_free(sql);
    sqlite3_prepare_v2(db,
                       "SELECT count(*) FROM main.rows a FULL JOIN other.rows b"
                       " USING (owner, tab, id) WHERE a.packed IS NOT b.packed",
                       -1, &select, NULL);
    assert_equal(sqlite3_step(select), SQLITE_ROW);
    int count = sqlite3_column_int(select, 0);
    sqlite3_finalize(select);
    sqlite3_close(db);
    return count;
}

TEST(an_old_realm_is_migrated_once_and_only_after_its_backup) {
    make_old_realm("old.db");
    uint64_t old = file_hash("realm.db");
    assert_equal(run("check" DB), 0);
    write_file("taken", "");
    static const char *const writers[] = {"serve --listen 127.0.0.1:0 --backups taken" DB,
                                          "admin pause --backups taken" DB,
                                          "populate --cities 1 --backups taken" DB};
    for (int i = 0; i < BG_COUNT_OF(writers); i++) {
        assert_fails(writers[i], 1, "Nothing was changed, as the backup before the migration");
    }
    for (int i = 0; i < 2; i++) {
        assert_fails("serve --listen 127.0.0.1:0 --seed 99" DB, 1, "cannot change");
    }
    assert_equal(count_files(FOLDER "*"), 1);
    assert_equal(file_hash("realm.db"), old);

    serve_briefly(MANUAL DB " --keep-backups 0");
    assert_contains(err, "before the migration is kept in " FOLDER "before-migration-");
    serve_briefly(MANUAL DB " --keep-backups 0");
    assert_string_equal(err, "");
    assert_equal(count_files(FOLDER "*"), 1);
    assert_equal(count_differing_rows(last_file, "old.db"), 0);
    assert_that(count_differing_rows("realm.db", "old.db") > 0);
    assert_equal(hash_of_export("realm.db"), hash_of_export("old.db"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_server_restarted_often_makes_one_private_backup_a_day),
        IN_SCRATCH(flags_move_the_backups_or_turn_them_off),
        IN_SCRATCH(a_daily_backup_that_fails_is_logged_and_the_server_goes_on),
        IN_SCRATCH(rotation_keeps_the_latest_and_deletes_only_its_own),
        IN_SCRATCH(the_first_releases_backups_are_rotated_with_the_rest),
        IN_SCRATCH(a_wrong_date_neither_disorders_good_backups_nor_rotates_them_away),
        IN_SCRATCH(a_rotten_row_does_not_push_a_sound_backup_out),
        IN_SCRATCH(a_server_that_stays_up_backs_up_each_day_and_retries_after_an_hour),
        IN_SCRATCH(an_import_and_a_reset_each_keep_what_they_replace),
        IN_SCRATCH(neither_goes_ahead_without_its_backup),
        IN_SCRATCH(an_old_realm_is_migrated_once_and_only_after_its_backup),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
