// Commits scattered over a large realm, against a model of what the store should hold.
#include <signal.h>
#include <sqlite3.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

#include "core/random.h"
#include "store/rows.h"

// Each row has an owner of its own, but for the first few, which are the realm's.
#define KEYS 4000
#define REALM_KEYS 10
#define OWNER_STEP 5

typedef struct {
    int32_t sizes[KEYS]; // 0 for no row
    char letters[KEYS];
} Model;

static Model model;
static uint64_t turn;

static int roll(int sides) {
    return (int)(bg_mix(++turn) % (uint64_t)sides);
}

static int32_t owner_of(int64_t key) {
    return key < REALM_KEYS ? 0 : (int32_t)key * OWNER_STEP;
}

// Changes `count` of the first `keys` rows, to up to `size` bytes. The model follows if it is kept.
static bool change(BgStore *store, BgBatch batch, int count, int keys, int size) {
    static char bytes[INT16_MAX];
    Model next = batch.replaces_all ? (Model){0} : model;
    for (int i = 0; i < count; i++) {
        int key = roll(keys);
        next.sizes[key] = roll(5) == 0 ? 0 : 1 + roll(size);
        next.letters[key] = (char)('a' + roll(26));
        memset(bytes, next.letters[key], (size_t)next.sizes[key]);
        BgPackedRow row = {
            {owner_of(key)}, 3, key, next.sizes[key] ? bytes : NULL, (size_t)next.sizes[key]};
        assert_that(bg_batch_add(&batch, &row));
    }
    bool kept = commit(store, &batch);
    model = kept ? next : model;
    return kept;
}

static void scatter(BgStore *store, int size) {
    assert_that(change(store, (BgBatch){0}, 100, KEYS, size));
}

typedef struct {
    Model model;
    int64_t next;
} Seen;

static bool see(void *context, const BgPackedRow *row) {
    Seen *seen = context;
    assert_that(row->id >= seen->next && row->owner.n == owner_of(row->id));
    seen->next = row->id + 1;
    seen->model.sizes[row->id] = (int32_t)row->size;
    seen->model.letters[row->id] = ((const char *)row->bytes)[row->size - 1];
    return true;
}

static void assert_holds_the_model(BgStore *store) {
    BgStore *reader = store->reader(store, &why);
    Seen seen = {0};
    assert_that(reader && reader->read(reader, see, &seen, &why));
    reader->close(reader);
    for (int key = 0; key < KEYS; key++) {
        assert_equal(seen.model.sizes[key], model.sizes[key]);
        assert_that(model.sizes[key] == 0 || seen.model.letters[key] == model.letters[key]);
    }
}

static int64_t ask(const char *path, const char *sql) {
    sqlite3 *db = NULL;
    sqlite3_stmt *statement = NULL;
    sqlite3_open(path, &db);
    assert_equal(sqlite3_prepare_v2(db, sql, -1, &statement, NULL), SQLITE_OK);
    sqlite3_step(statement);
    int64_t answer = sqlite3_column_int64(statement, 0);
    assert_equal(sqlite3_finalize(statement), SQLITE_OK);
    sqlite3_close(db);
    return answer;
}

static int64_t spooled(const char *path) {
    return ask(path, "SELECT total(length(record)) FROM spool");
}

static BgStore *open_store(const char *path) {
    BgStore *store = bg_store_open(path, BG_TO_CREATE, &why);
    check_outcome(HERE, store != NULL, &why, BG_OK);
    return store;
}

static BgStore *begin(void) {
    model = (Model){0};
    return open_store("realm.db");
}

// A copy holds what a crash would leave: the spool as it is, and nothing of the piles.
static void copy_to(BgStore *store, const char *path) {
    write_file(path, "");
    assert_that(store->copy(store, path, &why));
}

TEST(any_run_of_commits_and_crashes_keeps_every_row) {
    BgStore *store = begin();
    for (int step = 1; step <= 300; step++) {
        if (step % 100 == 70) {
            assert_that(change(store, (BgBatch){.replaces_all = step > 200}, 1500, KEYS, 9000));
        } else if (step % 50 < 35 && roll(4) > 0) {
            scatter(store, roll(4) == 0 ? 4000 : 40);
        } else {
            assert_that(change(store, (BgBatch){0}, roll(8), roll(2) ? 60 : KEYS, 40));
        }
        if (step % 40 == 0) {
            char path[32];
            snprintf(path, sizeof path, "%d.db", step);
            copy_to(store, path);
            store->close(store);
            store = open_store(path);
        }
        if (step % 5 == 0) {
            assert_holds_the_model(store);
        }
    }
    store->close(store);
}

TEST(only_a_wide_commit_is_spooled_and_quiet_or_a_stop_empties_it) {
    BgStore *store = begin();
    assert_that(change(store, (BgBatch){0}, 1000, 1000, 40));
    assert_equal(spooled("realm.db"), 0);
    scatter(store, 40);
    assert_that(spooled("realm.db") > 0);
    for (int i = 0; i < 100; i++) {
        assert_that(change(store, (BgBatch){0}, 1, KEYS, 40));
    }
    assert_equal(spooled("realm.db"), 0);
    scatter(store, 40);
    store->close(store);
    assert_equal(spooled("realm.db"), 0);
    store = open_store("realm.db");
    assert_holds_the_model(store);
    store->close(store);
}

TEST(a_pile_that_never_fills_does_not_let_the_spool_grow) {
    BgStore *store = begin();
    scatter(store, 40);
    for (int i = 0; i < 30; i++) {
        assert_that(change(store, (BgBatch){0}, 120, KEYS * 3 / 4, 30000));
    }
    assert_that(spooled("realm.db") < 28 << 20);
    assert_holds_the_model(store);
    store->close(store);
}

TEST(a_failed_commit_loses_no_pile_and_adds_to_none) {
    BgStore *store = begin();
    scatter(store, 400);
    struct rlimit old;
    getrlimit(RLIMIT_FSIZE, &old);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){65536, old.rlim_max});
    bool kept = change(store, (BgBatch){0}, 200, KEYS, 20000);
    setrlimit(RLIMIT_FSIZE, &old);
    assert_that(!kept && store->probe(store, &why));
    scatter(store, 40);
    store->close(store);
    store = open_store("realm.db");
    assert_holds_the_model(store);
    store->close(store);
}

TEST(a_damaged_spool_is_refused_and_can_be_replaced) {
    static const char *const damages[] = {
        "UPDATE spool SET record = substr(record, 2) WHERE number = 0",
        "UPDATE spool SET sum = sum + 1",
        "DELETE FROM spool WHERE number = (SELECT number FROM spool LIMIT 1 OFFSET 1)",
        "DROP TABLE spool",
    };
    BgStore *store = begin();
    for (int i = 0; i < 3; i++) {
        scatter(store, 40);
    }
    for (int i = 0; i < BG_COUNT_OF(damages); i++) {
        copy_to(store, "damaged.db");
        ask("damaged.db", damages[i]);
        BgStore *damaged = open_store("damaged.db");
        assert_that(!damaged->read(damaged, see, &(Seen){0}, &why));
        assert_contains(why.detail, i < 3 ? "malformed" : "no such table");
        assert_that(change(damaged, (BgBatch){.replaces_all = true}, 5, KEYS, 40));
        assert_holds_the_model(damaged);
        damaged->close(damaged);
    }
    store->close(store);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(any_run_of_commits_and_crashes_keeps_every_row),
        IN_SCRATCH(only_a_wide_commit_is_spooled_and_quiet_or_a_stop_empties_it),
        IN_SCRATCH(a_pile_that_never_fills_does_not_let_the_spool_grow),
        IN_SCRATCH(a_failed_commit_loses_no_pile_and_adds_to_none),
        IN_SCRATCH(a_damaged_spool_is_refused_and_can_be_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
