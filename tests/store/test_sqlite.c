#include <fcntl.h>
#include <signal.h>
#include <sqlite3.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/rows.h"

static BgStore *open_store(const char *path, BgAccess access) {
    BgStore *store = bg_store_open(path, access, &why);
    check_outcome(HERE, store != NULL, &why, BG_OK);
    return store;
}

static void assert_not_opened(const char *path, BgAccess access, const char *cause) {
    assert_that(!bg_store_open(path, access, &why));
    assert_contains(why.detail, cause);
}

static void make_realm(const char *path) {
    BgStore *store = open_store(path, BG_TO_CREATE);
    put(store, 1, "a");
    store->close(store);
}

static void run_sql(const char *path, const char *sql) {
    sqlite3 *db = NULL;
    assert_equal(sqlite3_open(path, &db), SQLITE_OK);
    assert_equal(sqlite3_exec(db, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(db);
}

TEST(the_files_are_private) {
    mode_t mask = umask(0);
    write_file("empty.db", "");
    make_realm("empty.db");
    BgStore *store = open_store("realm.db", BG_TO_CREATE);
    put(store, 1, "a");
    umask(mask);
    assert_equal(file_mode("empty.db"), 0600);
    assert_equal(file_mode("realm.db"), 0600);
    assert_equal(file_mode("realm.db-wal"), 0600);
    store->close(store);
}

TEST(there_is_one_writer_under_any_name) {
    make_realm("realm.db");
    assert_equal(symlink("realm.db", "alias.db"), 0);
    BgStore *store = open_store("realm.db", BG_TO_WRITE);
    assert_not_opened("realm.db", BG_TO_CREATE, "realm.db is in use");
    assert_not_opened("alias.db", BG_TO_WRITE, "alias.db is in use");
    assert_that(store->uses_file(store, "alias.db") && store->uses_file(store, "realm.db-wal"));
    assert_that(!store->uses_file(store, "other.db"));
    store->close(store);
    make_realm("alias.db");
}

// The lock that SQLite holds on a file in use, as another process would meet it.
static bool has_posix_lock(int descriptor) {
    struct flock lock = {F_WRLCK};
    assert_equal(fcntl(descriptor, F_OFD_GETLK, &lock), 0);
    return lock.l_type != F_UNLCK;
}

TEST(closing_a_reader_leaves_the_writer_its_locks) {
    BgStore *store = open_store("realm.db", BG_TO_CREATE);
    put(store, 1, "a");
    int descriptor = open("realm.db", O_RDWR);
    BgStore *reader = store->reader(store, &why);
    assert_string_equal(rows_of(reader), "1.2.1=a ");
    reader->close(reader);
    assert_that(has_posix_lock(descriptor));
    store->close(store);
    assert_that(!has_posix_lock(descriptor));
    close(descriptor);
    assert_string_equal(scratch_names(), "realm.db ");
}

// One request makes the log longer than the 1,000 pages at which SQLite would checkpoint.
TEST(a_reader_that_posts_leaves_checkpoints_to_the_writer) {
    BgStore *store = open_store("realm.db", BG_TO_CREATE);
    put(store, 1, "a");
    BgStore *reader = store->reader(store, &why);
    static char request[5 << 20];
    memset(request, 'x', sizeof request - 1);
    assert_true(reader->post(reader, request, &(int64_t){0}, &why));
    reader->close(reader);
    struct stat file;
    assert_that(stat("realm.db", &file) == 0 && file.st_size < 1 << 20);
    store->close(store);
}

static int version = SQLITE_VERSION_NUMBER;

// Takes the place of the library's own.
int sqlite3_libversion_number(void) {
    return version;
}

TEST(an_sqlite_that_is_too_old_is_named) {
    version = 3026000;
    BgStore *store = bg_store_open("realm.db", BG_TO_CREATE, &why);
    version = SQLITE_VERSION_NUMBER;
    assert_null(store);
    assert_contains(why.detail, "needs SQLite 3.27 or newer");
}

TEST(what_is_not_a_realm_is_named_and_left_alone) {
    write_file("notes.txt", "Milk, bread and honey.\n");
    write_file("save.json", "{\"format\":\"bogatyri\"}");
    run_sql("other.db", "PRAGMA journal_mode = WAL; CREATE TABLE rows (a)");
    make_realm("newer.db");
    run_sql("newer.db", "PRAGMA user_version = 3");
    static const char *const causes[][2] = {
        {"notes.txt", "not an SQLite database"},
        {"save.json", "bogatyri restore"},
        {"other.db", "another program's"},
        {"newer.db", "from a newer release: its format is 3"},
    };
    for (int i = 0; i < BG_COUNT_OF(causes); i++) {
        uint64_t before = file_hash(causes[i][0]);
        for (BgAccess access = BG_TO_READ; access <= BG_TO_CREATE; access++) {
            assert_not_opened(causes[i][0], access, causes[i][1]);
        }
        assert_equal(file_hash(causes[i][0]), before);
    }
    assert_not_opened(".", BG_TO_CREATE, "it is a directory");
    assert_not_opened("missing.db", BG_TO_READ, "There is no realm at missing.db");
    assert_not_opened("missing.db", BG_TO_WRITE, "There is no realm at missing.db");
    assert_not_opened("no/folder.db", BG_TO_CREATE, "No such file or directory");
    assert_string_equal(scratch_names(), "newer.db notes.txt other.db save.json ");
}

TEST(a_cut_file_is_called_damaged) {
    make_realm("realm.db");
    assert_equal(truncate("realm.db", 4096 + 100), 0);
    assert_not_opened("realm.db", BG_TO_WRITE, "malformed");
    assert_equal(why.code, BG_DAMAGED_SAVE);
}

static bool pass_a_row(void *context, const BgPackedRow *row) {
    return context != row;
}

TEST(a_large_file_that_hides_a_row_is_called_damaged) {
    BgStore *store = open_store("realm.db", BG_TO_CREATE);
    BgBatch batch = {0};
    for (int id = 0; id < 30000; id++) {
        add(&batch, 1, 1, id, "row");
    }
    assert_that(commit(store, &batch) && store->read(store, pass_a_row, NULL, &why));
    store->close(store);
    // The start of a leaf page: its kind, 10, and in its fifth byte the low one of its cells'
    // count.
    unsigned char page[5];
    int file = open("realm.db", O_RDWR);
    assert_that(pread(file, page, sizeof page, 4096 * 20) == sizeof page && page[0] == 10);
    page[4]--;
    assert_that(pwrite(file, page, sizeof page, 4096 * 20) == sizeof page && close(file) == 0);
    store = open_store("realm.db", BG_TO_READ);
    check_outcome(HERE, store->read(store, pass_a_row, NULL, &why), &why, BG_DAMAGED_SAVE);
    store->close(store);
}

TEST(a_store_that_got_nothing_leaves_no_file) {
    BgStore *store = open_store("realm.db", BG_TO_CREATE);
    store->close(store);
    assert_string_equal(scratch_names(), "");
}

TEST(names_that_sqlite_treats_specially_are_plain_files) {
    make_realm(":memory:");
    BgStore *store = open_store(":memory:", BG_TO_READ);
    assert_string_equal(rows_of(store), "1.2.1=a ");
    store->close(store);
}

TEST(a_commit_without_room_keeps_nothing_and_the_store_recovers) {
    BgStore *store = open_store("realm.db", BG_TO_CREATE);
    put(store, 1, "a");
    BgBatch batch = {.replaces_all = true};
    for (int id = 0; id < 10000; id++) {
        add(&batch, 5, 5, id, "more than there is room for");
    }
    struct rlimit old;
    getrlimit(RLIMIT_FSIZE, &old);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){65536, old.rlim_max});
    bool committed = commit(store, &batch);
    bool probed = store->probe(store, &why);
    setrlimit(RLIMIT_FSIZE, &old);

    assert_that(!committed);
    check_outcome(HERE, probed, &why, BG_CANNOT_STORE);
    assert_that(store->probe(store, &why));
    put(store, 2, "b");
    assert_string_equal(rows_of(store), "1.2.1=a 1.2.2=b ");
    store->close(store);
}

TEST(a_file_that_is_moved_in_use_takes_nothing_until_it_is_back) {
    BgStore *store = open_store("realm.db", BG_TO_CREATE);
    put(store, 1, "a");
    assert_equal(rename("realm.db", "away.db"), 0);
    BgBatch batch = {0};
    add(&batch, 1, 2, 2, "lost");
    assert_that(!commit(store, &batch) && !store->probe(store, &why));
    assert_contains(why.detail, "realm.db was moved");
    assert_equal(rename("away.db", "realm.db"), 0);
    assert_that(store->probe(store, &why));
    put(store, 3, "c");
    assert_string_equal(rows_of(store), "1.2.1=a 1.2.3=c ");
    store->close(store);
}

TEST(a_log_left_behind_is_neither_deleted_nor_laid_over_a_backup) {
    BgStore *store = open_store("realm.db", BG_TO_CREATE);
    put(store, 1, "a");
    write_file("backup.db", "");
    assert_that(store->copy(store, "backup.db", &why));
    put(store, 2, "b");
    assert_equal(rename("realm.db", "away.db"), 0);
    store->close(store);
    assert_not_opened("realm.db", BG_TO_CREATE, "realm.db-wal holds the last changes");
    assert_equal(rename("backup.db", "realm.db"), 0);
    assert_not_opened("realm.db", BG_TO_READ, "realm.db-wal holds the last changes");
    assert_equal(rename("away.db", "realm.db"), 0);
    store = open_store("realm.db", BG_TO_WRITE);
    assert_string_equal(rows_of(store), "1.2.1=a 1.2.2=b ");
    store->close(store);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_files_are_private),
        IN_SCRATCH(there_is_one_writer_under_any_name),
        IN_SCRATCH(closing_a_reader_leaves_the_writer_its_locks),
        IN_SCRATCH(a_reader_that_posts_leaves_checkpoints_to_the_writer),
        IN_SCRATCH(an_sqlite_that_is_too_old_is_named),
        IN_SCRATCH(what_is_not_a_realm_is_named_and_left_alone),
        IN_SCRATCH(a_cut_file_is_called_damaged),
        IN_SCRATCH(a_large_file_that_hides_a_row_is_called_damaged),
        IN_SCRATCH(a_store_that_got_nothing_leaves_no_file),
        IN_SCRATCH(names_that_sqlite_treats_specially_are_plain_files),
        IN_SCRATCH(a_commit_without_room_keeps_nothing_and_the_store_recovers),
        IN_SCRATCH(a_file_that_is_moved_in_use_takes_nothing_until_it_is_back),
        IN_SCRATCH(a_log_left_behind_is_neither_deleted_nor_laid_over_a_backup),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
