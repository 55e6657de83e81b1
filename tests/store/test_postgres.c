// What only PostgreSQL's store does: many realms, a lock that can be lost, and a URL.
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "store/postgres_session.h"
#include "store/rows.h"
#include "support/cluster.h"

static BgStore *open_realm(const char *realm, BgAccess access) {
    BgStore *store = bg_store_open_realm(cluster_url, realm, access, &why);
    check_outcome(HERE, store != NULL, &why, BG_OK);
    return store;
}

static BgStore *serve(const char *realm) {
    BgStore *store = open_realm(realm, BG_TO_SERVE);
    check_outcome(HERE, store->probe(store, &why), &why, BG_OK);
    return store;
}

static void assert_refused(const char *url, const char *realm, BgAccess access, const char *cause) {
    assert_that(!bg_store_open_realm(url, realm, access, &why));
    assert_contains(why.detail, cause);
    assert_that(!strstr(why.detail, "sezam") && !strstr(why.detail, "otkroysya"));
}

static bool try_to_put(BgStore *store, int count) {
    BgBatch batch = {0};
    for (int id = 1; id <= count; id++) {
        add(&batch, 7, 7, id, "late");
    }
    return commit(store, &batch);
}

// A session that has hung up keeps its lock for a moment.
static void await_lock(BgStore *store) {
    for (int tries = 0; !store->probe(store, &why); tries++) {
        check_outcome(HERE, false, &why, BG_BUSY);
        assert_that(tries < 600);
        usleep(50000);
    }
}

TEST(looking_at_an_empty_database_leaves_it_empty) {
    cluster_sql("DROP SCHEMA IF EXISTS bogatyri CASCADE");
    assert_refused(cluster_url, NULL, BG_TO_READ,
                   "There is no realm at postgresql://ilya@127.0.0.1");
    assert_refused(cluster_url, NULL, BG_TO_WRITE, "/rus (realm \"main\")");
    assert_string_equal(cluster_sql("SELECT to_regnamespace('bogatyri')"), "");
}

TEST(a_strangers_tables_are_left_alone) {
    cluster_sql("DROP SCHEMA IF EXISTS bogatyri CASCADE; CREATE SCHEMA bogatyri;"
                "CREATE TABLE bogatyri.rows AS SELECT 'oars'");
    assert_refused(cluster_url, NULL, BG_TO_CREATE, "\"rows\" already exists");
    assert_string_equal(cluster_sql("SELECT count(*) FROM pg_tables WHERE schemaname = 'bogatyri'"),
                        "1");
    cluster_sql("DROP TABLE bogatyri.rows");
}

TEST(realms_of_any_name_keep_apart) {
    static const char *const names[] = {"kiev", "Kiev", "Киев 2", "'; DROP TABLE rows; --",
                                        "\"%s\\$1"};
    BgStore *stores[BG_COUNT_OF(names)];
    for (int i = 0; i < BG_COUNT_OF(names); i++) {
        stores[i] = open_realm(names[i], BG_TO_CREATE);
        BgBatch batch = {.replaces_all = true};
        add(&batch, 1, 2, 1, names[i]);
        assert_that(commit(stores[i], &batch));
    }
    int64_t number = 0;
    assert_that(stores[0]->post(stores[0], "for the first", &number, &why));
    put(stores[0], 1, NULL);
    BgSlip slip = {0};
    for (int i = 0; i < BG_COUNT_OF(names); i++) {
        char rows[64];
        snprintf(rows, sizeof rows, "1.2.1=%s ", names[i]);
        assert_string_equal(rows_of(stores[i]), i == 0 ? "" : rows);
        stores[i]->take(stores[i], &slip);
        assert_equal(slip.number, i == 0 ? number : 0);
        stores[i]->close(stores[i]);
    }
    bg_buffer_free(&slip.text);
}

TEST(a_bad_name_is_refused) {
    char too_long[BG_MAX_REALM_NAME + 2] = "";
    memset(too_long, 'a', BG_MAX_REALM_NAME + 1);
    const char *names[] = {"", "two\nlines", "\xFF", too_long};
    for (int i = 0; i < BG_COUNT_OF(names); i++) {
        assert_refused(cluster_url, names[i], BG_TO_CREATE, "1 to 100 bytes of UTF-8");
    }
    assert_refused("realm.db", "kiev", BG_TO_CREATE, "a file holds one realm");
    assert_string_equal(scratch_names(), "");
}

TEST(no_refusal_repeats_the_password) {
    static const char *const cases[][3] = {
        {"postgresql://ilya:sezam@", "/rus", "password authentication failed"},
        {"postgres://ilya@", "/rus?password=sezam", "password authentication failed"},
        {"postgresql://ilya:" CLUSTER_PASSWORD "@", "/other", "\"other\" does not exist"},
        {"postgresql://ilya:sezam@otkroysya@", "/rus", "cannot be read"},
        {"postgresql://ilya:sezam/otkroysya@", "/rus", "cannot be read"},
        {"postgresql://ilya:sezam%zz@", "/rus", "cannot be read"},
        {"postgresql://ilya:sezam@", "/rus?otkroysya", "cannot be read"},
        {"postgresql://", "?password=sezam@otkroysya", "cannot be read"},
        {"postgresql://ilya:sezam,", "/rus", "cannot be read"},
        {"postgresql:/ilya:sezam@", "/rus", "starts with postgresql://"},
        {"postgresql//ilya:sezam@", "/rus", "starts with postgresql://"},
        {"mysql://ilya:sezam@", "/rus", "starts with postgresql://"},
        {"password=sezam host=", "", "starts with postgresql://"},
    };
    char url[256];
    for (int i = 0; i < BG_COUNT_OF(cases); i++) {
        snprintf(url, sizeof url, "%s127.0.0.1:%d%s", cases[i][0], cluster_port, cases[i][1]);
        assert_refused(url, NULL, BG_TO_CREATE, cases[i][2]);
    }
    assert_string_equal(scratch_names(), "");
}

TEST(a_later_format_is_refused_even_by_a_standby) {
    BgStore *store = serve("newer");
    put(store, 1, "a");
    BgStore *standby = open_realm("newer", BG_TO_SERVE);
    cluster_sql("UPDATE bogatyri.format SET version = 2");
    store->close(store);
    check_outcome(HERE, standby->probe(standby, &why), &why, BG_NEWER_SAVE);
    standby->close(standby);
    for (BgAccess access = BG_TO_READ; access <= BG_TO_SERVE; access++) {
        assert_refused(cluster_url, "newer", access, "from a newer release: its format is 2");
    }
    cluster_sql("UPDATE bogatyri.format SET version = 1");
}

TEST(a_raised_fence_stops_every_kind_of_commit) {
    BgStore *store = open_realm("fenced", BG_TO_SERVE);
    assert_that(!try_to_put(store, 1));
    await_lock(store);
    put(store, 1, "a");
    for (int kind = 0; kind < 5; kind++) {
        assert_that(store->confirm(store, &why));
        cluster_sql("UPDATE bogatyri.realms SET fence = fence + 1 WHERE name = 'fenced'");
        BgBatch batch = {.replaces_all = kind == 0};
        add(&batch, 1, 2, 1, NULL);
        bool done = kind < 2   ? commit(store, &batch)
                    : kind < 4 ? try_to_put(store, kind == 2 ? 1 : 15000)
                               : store->confirm(store, &why);
        bg_batch_free(&batch);
        assert_that(!done);
        assert_contains(why.detail, "has taken over");
        await_lock(store);
        assert_string_equal(rows_of(store), "1.2.1=a ");
    }
    store->close(store);
}

TEST(a_large_commit_that_fails_late_keeps_nothing) {
    BgStore *store = serve("whole");
    put(store, 1, "a");
    cluster_sql("ALTER TABLE bogatyri.rows ADD CONSTRAINT small CHECK (id <> 15000)");
    assert_that(!try_to_put(store, 15000));
    assert_contains(why.detail, "small");
    cluster_sql("ALTER TABLE bogatyri.rows DROP CONSTRAINT small");
    await_lock(store);
    assert_string_equal(rows_of(store), "1.2.1=a ");
    store->close(store);
}

TEST(a_holder_that_is_busy_elsewhere_is_not_taken_for_frozen) {
    BgStore *holder = serve("busy");
    BgStore *standby = open_realm("busy", BG_TO_SERVE);
    sleep(BG_SILENCE_SECONDS + 1);
    check_outcome(HERE, standby->probe(standby, &why), &why, BG_BUSY);
    put(holder, 1, "a");
    holder->release(holder);
    await_lock(standby);
    assert_that(!holder->confirm(holder, &why) && !try_to_put(holder, 1));
    check_outcome(HERE, holder->probe(holder, &why), &why, BG_BUSY);
    holder->close(holder);
    standby->close(standby);
}

// The cluster's own default would keep these commits in memory for ten seconds.
TEST(commits_outlive_a_crash_whatever_the_default) {
    assert_string_equal(cluster_sql("SHOW synchronous_commit"), "off");
    BgStore *store = serve("durable");
    put(store, 1, "a");
    put(store, 2, "b");
    cluster_crash();
    assert_that(!try_to_put(store, 1));
    check_outcome(HERE, store->probe(store, &why), &why, BG_CANNOT_STORE);
    cluster_start();
    assert_that(store->probe(store, &why));
    assert_string_equal(rows_of(store), "1.2.1=a 1.2.2=b ");
    store->close(store);
}

// PostgreSQL 17's transaction_timeout is cleared by the same statement as the second of these.
TEST(the_databases_own_timeouts_end_no_session) {
    BgSession session = {.access = BG_TO_CREATE, .realm = "patient", .name = "patient"};
    char url[256];
    snprintf(url, sizeof url,
             "%s?options=-cstatement_timeout%%3D9s%%20-cidle_session_timeout%%3D9s", cluster_url);
    session.link = bg_link_create(url, session.name, 60);
    assert_that(bg_pq_load(&why) && session.link && bg_session_begin(&session, &why));
    int64_t left = 0;
    BgQuery count = {"SELECT count(*) FROM pg_settings WHERE setting <> '0' AND name IN"
                     " ('statement_timeout', 'idle_session_timeout', 'transaction_timeout')"};
    assert_that(bg_link_number(session.link, &count, &left, &why));
    assert_equal(left, 0);

    // What a pooler in transaction mode comes to.
    assert_that(!bg_link_run(session.link, &(BgQuery){"EXECUTE prepared_elsewhere"}, &why));
    assert_contains(why.detail, "pool_mode = session");
    bg_link_destroy(session.link);
}

static const char *url_of_two(const char *password, int first, int second) {
    static char url[256];
    snprintf(url, sizeof url, "postgresql://ilya:%s@127.0.0.1:%d,127.0.0.1:%d/rus", password, first,
             second);
    return url;
}

TEST(of_several_hosts_even_a_reader_takes_the_primary_while_there_is_one) {
    BgStore *store = serve("hosts");
    put(store, 1, "a");
    store->close(store);
    int replica = cluster_start_replica();
    store = bg_store_open_realm(url_of_two(CLUSTER_PASSWORD, replica, cluster_port), "hosts",
                                BG_TO_WRITE, &why);
    assert_that(store);
    put(store, 2, "b");
    BgStore *reader = store->reader(store, &why);
    assert_string_equal(rows_of(reader), "1.2.1=a 1.2.2=b ");
    assert_that(reader->post(reader, "pause", &(int64_t){0}, &why));
    reader->close(reader);
    store->close(store);

    const char *orphan = url_of_two(CLUSTER_PASSWORD, free_port(), replica);
    assert_refused(orphan, "hosts", BG_TO_SERVE, "read-only");
    reader = bg_store_open_realm(orphan, "hosts", BG_TO_READ, &why);
    assert_string_equal(rows_of(reader), "1.2.1=a ");
    reader->close(reader);
}

TEST(a_refusal_names_each_host_and_its_cause) {
    int closed = free_port();
    assert_refused(url_of_two("sezam", closed, cluster_port), NULL, BG_TO_READ,
                   "password authentication failed");
    assert_contains(why.detail, "Connection refused; ");
    char hosts[64];
    snprintf(hosts, sizeof hosts, "@127.0.0.1:%d,127.0.0.1:%d/rus", closed, cluster_port);
    assert_contains(why.detail, hosts);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(looking_at_an_empty_database_leaves_it_empty),
        IN_SCRATCH(a_strangers_tables_are_left_alone),
        IN_SCRATCH(realms_of_any_name_keep_apart),
        IN_SCRATCH(a_bad_name_is_refused),
        IN_SCRATCH(no_refusal_repeats_the_password),
        IN_SCRATCH(a_later_format_is_refused_even_by_a_standby),
        IN_SCRATCH(a_raised_fence_stops_every_kind_of_commit),
        IN_SCRATCH(a_large_commit_that_fails_late_keeps_nothing),
        IN_SCRATCH(a_holder_that_is_busy_elsewhere_is_not_taken_for_frozen),
        IN_SCRATCH(the_databases_own_timeouts_end_no_session),
        IN_SCRATCH(commits_outlive_a_crash_whatever_the_default),
        IN_SCRATCH(of_several_hosts_even_a_reader_takes_the_primary_while_there_is_one),
        IN_SCRATCH(a_refusal_names_each_host_and_its_cause),
    };
    return cmocka_run_group_tests(tests, cluster_set_up, cluster_tear_down);
}
