// Each subcommand that takes --db, on PostgreSQL.
#include <string.h>

#include "cli/postgres/nodes.h"

#define ILYA "{\"name\":\"Ilya\",\"password\":\"kladenets\"}"

static void succeed(const char *arguments) {
    check_equal(HERE, arguments, run(arguments), 0);
    assert_that(!strstr(out, CLUSTER_PASSWORD) && !strstr(err, CLUSTER_PASSWORD));
}

static int post(const Node *node, const char *path, const char *body) {
    return reply_on(send_to(node, path, "", body), 60).status;
}

TEST(a_realm_moves_there_and_back_with_its_accounts) {
    Node node = {"node.log"};
    node_start(&node, "Киев");
    assert_equal(post(&node, "/api/v1/register", ILYA), 200);
    succeed(on_realm("Киев", "export served.json"));
    succeed(on_realm("Киев", "backup copy.db"));
    succeed(on_realm("Киев", "backup copy.db"));
    assert_equal(node_stop(&node), 0);
    assert_contains(out, "The realm is saved");
    succeed("export copy.json --db copy.db");
    assert_equal(file_hash("copy.json"), file_hash("served.json"));

    succeed("import served.json --db realm.db");
    succeed("export file.json --db realm.db");
    succeed(on_realm("Novgorod", "import file.json"));
    assert_contains(out, "/rus (realm \"Novgorod\")");
    succeed(on_realm("Novgorod", "export back.json"));
    assert_equal(file_hash("back.json"), file_hash("served.json"));
    assert_equal(run(on_realm("Novgorod", "reset --yes")), 0);
    succeed(on_realm("Novgorod", "check"));
    node_start(&node, "Novgorod");
    assert_equal(post(&node, "/api/v1/login", ILYA), 200);
    assert_equal(node_stop(&node), 0);
}

TEST(the_host_keeps_order_beside_a_server_and_its_standby) {
    succeed(on_realm("order", "populate --cities 2 --bots 0 --seed 5"));
    succeed(on_realm("order", "admin pause"));
    Node active = {"active.log"};
    Node standby = {"standby.log"};
    node_start(&active, "order");
    node_start(&standby, "order");
    Reply reply = reply_on(send_to(&standby, "/api/v1/session", "", NULL), 60);
    assert_equal(reply.status, 503);
    assert_contains(reply.text, "standby");
    reply = reply_on(send_to(&standby, "/metrics", "", NULL), 60);
    assert_contains(reply.text, "\nbogatyri_standby 1\n");
    succeed(on_realm("order", "admin resume"));
    succeed(on_realm("order", "admin log"));
    assert_equal(count_of(out, "pause"), 1);
    assert_equal(count_of(out, "resume"), 1);
    assert_fails(on_realm("order", "reset --yes"), 1, "is in use");
    assert_fails(on_realm("order", "serve --listen 127.0.0.1:0 --seed 6"), 1, "--seed 5");
    assert_equal(node_stop(&standby), 0);
    assert_contains(out, "Another server has the realm");
    assert_equal(count_of(read_file("standby.log"), "Standing by"), 1);
    assert_equal(node_stop(&active), 0);
}

TEST(a_wrong_place_is_named) {
    assert_fails(on_realm("nowhere", "check"), 1, "There is no realm at postgresql://ilya@");
    assert_fails("check --db realm.db --realm kiev", 2, "a file holds one realm");
    char arguments[256];
    snprintf(arguments, sizeof arguments,
             "serve --listen 127.0.0.1:0 --db postgresql://ilya:sezam@127.0.0.1:%d/rus",
             free_port());
    assert_fails(arguments, 1, "Connection refused");
    assert_that(!strstr(err, "sezam"));
    static const char *const slips[] = {
        "serve ",          "export ",        "export a ",   "",
        "--db=",           "check -d",       "check --db:", "check --realm ",
        "serve --listen=", "play --balance "};
    for (int i = 0; i < BG_COUNT_OF(slips); i++) {
        snprintf(arguments, sizeof arguments, "%s%s", slips[i], cluster_url);
        assert_fails(arguments, 2, "URL");
        assert_that(!strstr(err, "sezam"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_realm_moves_there_and_back_with_its_accounts),
        IN_SCRATCH(the_host_keeps_order_beside_a_server_and_its_standby),
        IN_SCRATCH(a_wrong_place_is_named),
    };
    return cmocka_run_group_tests(tests, cluster_set_up, cluster_tear_down);
}
