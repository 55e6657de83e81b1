// The automatic backups of a realm in PostgreSQL, which has no file to put them beside.
#include <glob.h>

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

int main(void) {
    const struct CMUnitTest tests[] = {IN_SCRATCH(they_are_databases_in_the_data_folder)};
    return cmocka_run_group_tests(tests, cluster_set_up, cluster_tear_down);
}
