// What store.h promises, on SQLite and on PostgreSQL.
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "store/rows.h"
#include "support/cluster.h"

// More than PostgreSQL's store sends or fetches at once.
#define MANY 25000

static bool on_postgresql;
static char realm[24];

static int set_up(void **state) {
    static int count;
    snprintf(realm, sizeof realm, "realm %d", ++count);
    return scratch_set_up(state);
}

static BgStore *try_to_open(BgAccess access) {
    return on_postgresql ? bg_store_open_realm(cluster_url, realm, access, &why)
                         : bg_store_open("realm.db", access, &why);
}

static BgStore *open_store(BgAccess access) {
    BgStore *store = try_to_open(access);
    check_outcome(HERE, store != NULL, &why, BG_OK);
    return store;
}

static void fill(BgStore *store, const char *text) {
    BgBatch batch = {0};
    for (int id = MANY; id > 0; id--) {
        add(&batch, 1, 2, id, text);
    }
    assert_that(commit(store, &batch));
}

typedef struct {
    char letter;
    BgStore *writer; // changes every row when the first is read
    int64_t count;
} Tally;

static bool tally_row(void *context, const BgPackedRow *row) {
    Tally *tally = context;
    assert_equal(row->id, ++tally->count);
    assert_equal(*(const char *)row->bytes, tally->letter);
    if (tally->writer && tally->count == 1) {
        fill(tally->writer, "b");
    }
    return true;
}

static void assert_filled(BgStore *store, Tally tally) {
    assert_that(store->read(store, tally_row, &tally, &why));
    assert_equal(tally.count, MANY);
}

TEST(rows_come_back_in_order_after_reopening) {
    BgStore *store = open_store(BG_TO_CREATE);
    BgBatch batch = {0};
    add(&batch, 10, 1, 1, "last");
    add(&batch, 2, 30, BG_MAX_ID, "old");
    add(&batch, 2, 4, 7, "gone");
    add(&batch, 0, 255, 0, "");
    assert_that(commit(store, &batch));
    add(&batch, 2, 30, BG_MAX_ID, "new");
    add(&batch, 2, 4, 7, NULL);
    add(&batch, 9, 9, 9, NULL);
    assert_that(commit(store, &batch));
    assert_that(commit(store, &batch));
    store->close(store);

    store = open_store(BG_TO_READ);
    assert_string_equal(rows_of(store), "0.255.0= 2.30.281474976710655=new 10.1.1=last ");
    store->close(store);
}

TEST(of_one_key_in_a_batch_the_last_counts) {
    BgStore *store = open_store(BG_TO_CREATE);
    put(store, 3, "old");
    BgBatch batch = {0};
    static const char *const turns[][3] = {{"a", NULL, "a"}, {"b", "b", NULL}};
    for (int turn = 0; turn < 2; turn++) {
        for (int id = 1; id <= 3; id++) {
            add(&batch, 1, 2, id, turns[turn][id - 1]);
        }
    }
    assert_that(commit(store, &batch));
    assert_string_equal(rows_of(store), "1.2.1=b 1.2.2=b ");
    store->close(store);
}

static bool is_the_row(void *context, const BgPackedRow *row) {
    const BgPackedRow *wanted = context;
    assert_equal((int64_t)row->size, (int64_t)wanted->size);
    assert_memory_equal(row->bytes, wanted->bytes, row->size);
    return false;
}

TEST(any_bytes_are_kept_and_a_visitor_may_stop) {
    static unsigned char bytes[INT16_MAX];
    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i] = (unsigned char)i;
    }
    BgStore *store = open_store(BG_TO_CREATE);
    BgPackedRow row = {{BG_MAX_PLAYER}, 1, 1, bytes, sizeof bytes};
    BgBatch batch = {0};
    assert_that(bg_batch_add(&batch, &row) && commit(store, &batch));
    why.code = BG_OK;
    assert_that(!store->read(store, is_the_row, &row, &why));
    assert_equal(why.code, BG_OK);
    put(store, 1, "a");
    store->close(store);
}

TEST(a_batch_can_replace_everything) {
    BgStore *store = open_store(BG_TO_CREATE);
    put(store, 1, "a");
    BgBatch batch = {.replaces_all = true};
    add(&batch, 3, 3, 3, "only");
    assert_that(commit(store, &batch));
    assert_string_equal(rows_of(store), "3.3.3=only ");
    store->close(store);
}

TEST(there_is_one_writer_at_a_time) {
    BgStore *store = open_store(BG_TO_CREATE);
    put(store, 1, "a");
    check_outcome(HERE, try_to_open(BG_TO_WRITE), &why, BG_BUSY);
    check_outcome(HERE, try_to_open(BG_TO_CREATE), &why, BG_BUSY);
    assert_contains(why.detail, "is in use");
    store->close(store);
    store = open_store(BG_TO_WRITE);
    assert_that(store->probe(store, &why));
    put(store, 2, "b");
    assert_string_equal(rows_of(store), "1.2.1=a 1.2.2=b ");
    store->close(store);
}

TEST(a_store_that_got_nothing_is_no_realm) {
    BgStore *store = open_store(BG_TO_CREATE);
    store->close(store);
    for (BgAccess access = BG_TO_READ; access <= BG_TO_WRITE; access++) {
        assert_that(!try_to_open(access));
        assert_contains(why.detail, "There is no realm at");
    }
    assert_string_equal(scratch_names(), "");
}

TEST(a_reader_sees_one_snapshot_beside_a_writer) {
    BgStore *writer = open_store(BG_TO_CREATE);
    fill(writer, "a");
    BgStore *reader = open_store(BG_TO_READ);
    assert_filled(reader, (Tally){'a', writer});
    assert_filled(reader, (Tally){'b'});
    reader->close(reader);
    writer->close(writer);
}

static void *copy_aside(void *context) {
    BgStore *store = context;
    BgRefusal own;
    BgStore *reader = store->reader(store, &own);
    bool copied = reader && reader->copy(reader, "it's a copy", &own);
    if (reader) {
        reader->close(reader);
    }
    return copied ? store : NULL;
}

TEST(another_thread_copies_a_store_that_is_being_written) {
    BgStore *store = open_store(BG_TO_CREATE);
    fill(store, "a");
    write_file("it's a copy", "");
    pthread_t thread;
    assert_equal(pthread_create(&thread, NULL, copy_aside, store), 0);
    for (int id = 1; id <= 20; id++) {
        put(store, id, "again");
    }
    void *copied = NULL;
    pthread_join(thread, &copied);
    assert_that(copied);
    store->close(store);
    assert_that(!strstr(scratch_names(), "copy-"));
    store = bg_store_open("it's a copy", BG_TO_WRITE, &why);
    assert_that(store);
    assert_filled(store, (Tally){'a'});
    store->close(store);
}

TEST(a_request_is_taken_until_it_is_answered_or_withdrawn) {
    static const char text[] = "'); DROP TABLE rows; -- \\ Добрыня";
    BgStore *writer = open_store(BG_TO_CREATE);
    put(writer, 1, "a");
    BgStore *reader = open_store(BG_TO_READ);
    int64_t first = 0;
    int64_t second = 0;
    assert_that(reader->post(reader, text, &first, &why));
    assert_that(reader->post(reader, "second", &second, &why));
    BgSlip slip = {0};
    BgBuffer reply = {0};
    assert_that(reader->collect(reader, first, false, &reply, &why) && reply.size == 0);
    writer->take(writer, &slip);
    assert_equal(slip.number, first);
    assert_string_equal(bg_buffer_text(&slip.text), text);

    BgBatch batch = {.answer = {first}};
    bg_buffer_add_text(&batch.answer.text, text);
    assert_that(commit(writer, &batch));
    writer->take(writer, &slip);
    assert_equal(slip.number, second);
    assert_that(reader->collect(reader, first, false, &reply, &why));
    assert_string_equal(bg_buffer_text(&reply), text);
    assert_that(reader->collect(reader, second, true, &reply, &why) && reply.size == 0);
    writer->take(writer, &slip);
    assert_equal(slip.number, 0);
    bg_buffer_free(&reply);
    bg_buffer_free(&slip.text);
    reader->close(reader);
    writer->close(writer);
}

#define ON_EITHER(test) cmocka_unit_test_setup_teardown(test, set_up, scratch_tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_EITHER(rows_come_back_in_order_after_reopening),
        ON_EITHER(of_one_key_in_a_batch_the_last_counts),
        ON_EITHER(any_bytes_are_kept_and_a_visitor_may_stop),
        ON_EITHER(a_batch_can_replace_everything),
        ON_EITHER(there_is_one_writer_at_a_time),
        ON_EITHER(a_store_that_got_nothing_is_no_realm),
        ON_EITHER(a_reader_sees_one_snapshot_beside_a_writer),
        ON_EITHER(another_thread_copies_a_store_that_is_being_written),
        ON_EITHER(a_request_is_taken_until_it_is_answered_or_withdrawn),
    };
    int failed = cmocka_run_group_tests_name("SQLite", tests, NULL, NULL);
    on_postgresql = true;
    return failed |
           cmocka_run_group_tests_name("PostgreSQL", tests, cluster_set_up, cluster_tear_down);
}
