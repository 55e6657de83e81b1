// The automatic backups of a realm in PostgreSQL, which has no file to put them beside.
#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/files.h"
#include "cli/postgres/nodes.h"

#define REALM "../Киев"
#define FOLDER ".local/share/bogatyri/.._Киев.backups/"

static void assert_kept(const char *pattern) {
    glob_t found;
    assert_equal(glob(pattern, 0, NULL, &found), 0);
    assert_equal(found.gl_pathc, 1);
    assert_equal(file_mode(found.gl_pathv[0]), 0600);
    char arguments[256];
    snprintf(arguments, sizeof arguments, "export kept.json --db %s", found.gl_pathv[0]);
    globfree(&found);
    assert_equal(run(arguments), 0);
    assert_equal(file_hash("kept.json"), file_hash("save.json"));
}

TEST(they_are_databases_in_the_data_folder) {
    assert_equal(run(on_realm(REALM, "populate --cities 2 --bots 0")), 0);
    assert_equal(run(on_realm(REALM, "export save.json")), 0);
    Node node = {"node.log"};
    node_start(&node, REALM);
    assert_equal(node_stop(&node), 0);
    assert_kept(FOLDER "daily-*");
    assert_equal(run(on_realm(REALM, "reset --yes")), 0);
    assert_kept(FOLDER "before-reset-*");
}

// The test holds the folder, as a third server's long backup would, so that both are let go at
// once.
TEST(servers_that_share_a_folder_take_turns_and_a_standby_waits_for_no_backup) {
    assert_equal(run(on_realm("shared", "populate --cities 2 --bots 0")), 0);
    assert_equal(run(on_realm("shared", "export save.json")), 0);
    char path[] = ".local/share/bogatyri/shared.backups/";
    bg_make_folders_above(path, 0700);
    int folder = open(path, O_RDONLY | O_CLOEXEC);
    assert_equal(flock(folder, LOCK_EX), 0);
    Node active = {"active.log"};
    Node standby = {"standby.log"};
    node_start(&active, "shared");
    node_start(&standby, "shared");
    kill(active.program.pid, SIGTERM);
    for (double since = seconds_now(); health_of(&standby) != 200;) {
        pause_within_a_minute(since);
    }
    assert_equal(glob(".local/share/bogatyri/*/*", 0, NULL, &(glob_t){0}), GLOB_NOMATCH);
    close(folder);
    write_file(".err", "");
    assert_equal(finish(active.program), 0);
    assert_equal(node_stop(&standby), 0);
    assert_that(!strstr(read_file(active.log), "failed") && !strstr(err, "failed"));
    assert_kept(".local/share/bogatyri/shared.backups/*");
}

TEST(a_restore_replaces_a_realm_there_damaged_or_not_and_keeps_it) {
    assert_equal(run(on_realm("restored", "populate --cities 2 --bots 0")), 0);
    assert_equal(run(on_realm("restored", "backup copy.db")), 0);
    assert_equal(run(on_realm("restored", "admin announce Later")), 0);
    assert_equal(run(on_realm("restored", "export save.json")), 0);
    assert_equal(run(on_realm("restored", "restore copy.db")), 0);
    assert_kept(".local/share/bogatyri/restored.backups/before-restore-*");

    cluster_sql("UPDATE bogatyri.rows SET id = id + 9 WHERE tab = 201 AND realm ="
                " (SELECT id FROM bogatyri.realms WHERE name = 'restored')");
    assert_fails(on_realm("restored", "check"), 1, "checksum");
    assert_equal(run(on_realm("restored", "restore copy.db")), 0);
    assert_equal(count_files(".local/share/bogatyri/restored.backups/before-restore-*"), 2);
    assert_equal(run(on_realm("restored", "export now.json")), 0);
    assert_equal(hash_of_export("copy.db"), file_hash("now.json"));
}

static void start_with_growth(Node *node, const char *growth) {
    char constants[64];
    snprintf(constants, sizeof constants, "key,value\ngrowth_per_hour,%s\n", growth);
    write_file("m/constants.csv", constants);
    node_start(node, "balanced --balance m");
}

static void assert_growth(const char *line) {
    assert_equal(run(on_realm("balanced", "export now.json")), 0);
    assert_contains(read_file("now.json"), line);
}

TEST(only_a_start_changes_the_balance_with_a_backup_and_a_takeover_never) {
    assert_equal(mkdir("m", 0700), 0);
    Node active = {"active.log"};
    Node standby = {"standby.log"};
    start_with_growth(&active, "3");
    assert_equal(node_stop(&active), 0);
    assert_equal(run(on_realm("balanced", "export save.json")), 0);
    start_with_growth(&active, "4");
    assert_contains(read_file(active.log), "constants.growth_per_hour from 3 to 4");
    assert_kept(".local/share/bogatyri/balanced.backups/before-rebalance-*");

    start_with_growth(&standby, "3");
    assert_contains(read_file(standby.log), "a takeover keeps the realm's");
    node_kill(&active);
    for (double since = seconds_now(); health_of(&standby) != 200;) {
        pause_within_a_minute(since);
    }
    assert_equal(node_stop(&standby), 0);
    assert_growth("growth_per_hour,4\\");

    write_file("taken", "");
    assert_fails(on_realm("balanced", "serve --listen 127.0.0.1:0 --balance m --backups taken"), 1,
                 "Nothing was changed");
    assert_growth("growth_per_hour,4\\");
}

TEST(a_standby_that_migrates_the_realm_backs_it_up_as_it_takes_over) {
    Node active = {"active.log"};
    Node standby = {"standby.log"};
    node_start(&active, "older");
    node_start(&standby, "older");
    assert_equal(run(on_realm("older", "admin announce Later")), 0);
    // As if the active one were a release that had no accounts.
    cluster_sql("DELETE FROM bogatyri.rows WHERE tab = 10 AND position('accounts' IN packed) > 0"
                " AND realm = (SELECT id FROM bogatyri.realms WHERE name = 'older')");
    assert_equal(run(on_realm("older", "export save.json")), 0);
    node_kill(&active);
    for (double since = seconds_now(); health_of(&standby) != 200;) {
        pause_within_a_minute(since);
    }
    assert_equal(node_stop(&standby), 0);
    assert_kept(".local/share/bogatyri/older.backups/before-migration-*");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(they_are_databases_in_the_data_folder),
        IN_SCRATCH(servers_that_share_a_folder_take_turns_and_a_standby_waits_for_no_backup),
        IN_SCRATCH(a_restore_replaces_a_realm_there_damaged_or_not_and_keeps_it),
        IN_SCRATCH(only_a_start_changes_the_balance_with_a_backup_and_a_takeover_never),
        IN_SCRATCH(a_standby_that_migrates_the_realm_backs_it_up_as_it_takes_over),
    };
    return cmocka_run_group_tests(tests, cluster_set_up, cluster_tear_down);
}
