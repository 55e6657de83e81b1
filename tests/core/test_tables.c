// Tables, their index and what a store is told, against plain arrays.
#include <string.h>

#include "core/random.h"
#include "core/toy.h"
#include "support/stored.h"

#define OWNERS 3
#define IDS 30
#define KEYS 200
#define DEPTH 4

// 0 stands for no row.
typedef struct {
    int32_t values[OWNERS][IDS];
    int32_t keys[OWNERS][IDS];
} Model;

typedef struct {
    BgRandom random;
    Model model;
} Trial;

static int set_up(void **state) {
    (void)state;
    open_toy();
    return 0;
}

static int roll(Trial *trial, int below) {
    return (int)bg_random_between(&trial->random, 0, below - 1);
}

// Owner 0 is the realm, which has numbers of its own and no notes.
static const BgTable *numbers_of(int owner) {
    return owner == 0 ? &realm_numbers : &numbers;
}

static void write_note(Trial *trial, int owner, int id) {
    Note note = {1 + roll(trial, KEYS)};
    const void *rival = bg_find(realm, &notes, (uint64_t)note.key);
    if (owner > 0 && (!rival || rival == bg_get(realm, &notes, PLAYER(owner), id))) {
        memset(note.text, 'a', (size_t)note.key % sizeof note.text);
        bg_put(realm, &notes, PLAYER(owner), id, &note);
        trial->model.keys[owner][id] = note.key;
    }
}

static void delete_if_there(const void *row, int32_t *in_model) {
    if (row) {
        bg_delete(realm, row);
    }
    *in_model = 0;
}

static void write_at_random(Trial *trial) {
    int owner = roll(trial, OWNERS);
    int id = roll(trial, IDS);
    int32_t *value = &trial->model.values[owner][id];
    const Number *row = bg_get(realm, numbers_of(owner), PLAYER(owner), id);
    int kind = roll(trial, 100);
    if (kind == 0) {
        bg_delete_all(realm, numbers_of(owner), PLAYER(owner));
        memset(trial->model.values[owner], 0, sizeof trial->model.values[owner]);
    } else if (kind < 15) {
        delete_if_there(row, value);
    } else if (kind < 30) {
        delete_if_there(bg_get(realm, &notes, PLAYER(owner), id), &trial->model.keys[owner][id]);
    } else if (kind < 45 && row) {
        *value = ((Number *)bg_edit(realm, row))->value = 1 + roll(trial, 3);
    } else if (kind < 70) {
        *value = 1 + roll(trial, 3);
        bg_put(realm, numbers_of(owner), PLAYER(owner), id, &(Number){*value});
    } else {
        write_note(trial, owner, id);
    }
}

// Both kinds of row start with the number that the model holds.
static int compare_table(const BgTable *table, int owner, const int32_t *expected) {
    const int32_t *next = bg_first(realm, table, PLAYER(owner));
    const int32_t *last = NULL;
    int count = 0;
    for (int id = 0; id < IDS; id++) {
        const int32_t *row = bg_get(realm, table, PLAYER(owner), id);
        assert_equal(row ? *row : 0, expected[id]);
        if (row) {
            assert_that(row == next && bg_previous(realm, row) == last);
            assert_that(bg_id_of(row) == id && bg_owner_of(row).n == owner);
            assert_that(!table->key || bg_find(realm, table, (uint64_t)*row) == row);
            next = bg_next(realm, row);
            last = row;
            count++;
        }
    }
    assert_that(next == NULL && bg_last(realm, table, PLAYER(owner)) == last);
    assert_equal(bg_count(realm, table, PLAYER(owner)), count);
    return count;
}

static void compare_scan(const BgTable *table, int owner, const int32_t *expected) {
    if (owner == 0) {
        return;
    }
    int32_t scanned[IDS] = {0};
    int64_t last = -1;
    BG_SCAN (int32_t, row, realm, table, PLAYER(owner)) {
        assert_that(bg_id_of(row) > last && bg_owner_of(row).n == owner);
        last = bg_id_of(row);
        scanned[last] = *row;
    }
    assert_memory_equal(scanned, expected, sizeof scanned);
}

// Jumping between owners and ids leaves each search the hint of an unrelated one.
static void compare_jumps(const Model *model) {
    for (int jump = 0; jump < OWNERS * IDS; jump++) {
        int owner = jump % OWNERS;
        int id = jump / OWNERS * 7 % IDS;
        int from = id;
        while (from < IDS && model->values[owner][from] == 0) {
            from++;
        }
        const void *row = bg_from(realm, numbers_of(owner), PLAYER(owner), id);
        assert_equal(row ? bg_id_of(row) : IDS, from);
    }
}

static void compare(const Model *model) {
    compare_jumps(model);
    int unfound = 0;
    for (int owner = 0; owner < OWNERS; owner++) {
        compare_scan(numbers_of(owner), owner, model->values[owner]);
        compare_scan(&notes, owner, model->keys[owner]);
        compare_table(numbers_of(owner), owner, model->values[owner]);
        unfound += compare_table(&notes, owner, model->keys[owner]);
    }
    for (uint64_t key = 1; key <= KEYS; key++) {
        const Note *note = bg_find(realm, &notes, key);
        unfound -= note != NULL;
        assert_that(!note || strlen(note->text) == key % sizeof note->text);
    }
    assert_equal(unfound, 0);
}

static int depth;

static bool transact_at_random(Trial *trial);

static bool work_at_random(BgRealm *in, void *context) {
    Trial *trial = context;
    for (int writes = roll(trial, 10); writes > 0; writes--) {
        if (depth < DEPTH && roll(trial, 6) == 0) {
            transact_at_random(trial);
        } else {
            write_at_random(trial);
        }
    }
    return roll(trial, 4) > 0 || bg_refuse(in, BG_BUSY, "Not now.");
}

static bool transact_at_random(Trial *trial) {
    Model before = trial->model;
    depth++;
    bool kept = bg_transact(realm, work_at_random, trial);
    depth--;
    if (!kept) {
        trial->model = before;
    }
    compare(&trial->model);
    return kept;
}

typedef struct {
    Stored stored;
    int patience; // rows that it takes before it stops
} Store;

static bool take_some(void *context, const BgPackedRow *row) {
    Store *store = context;
    return store->patience-- > 0 && stored_put(&store->stored, row);
}

TEST(random_nested_writes_match_the_model_and_reach_the_store) {
    Trial trial = {bg_random(2, 1, 0)};
    Store store = {0};
    int whole = 0;
    int kept = 0;
    assert_true(bg_track_changes(realm));
    for (int round = 0; round < 2000; round++) {
        kept += transact_at_random(&trial);
        store.patience = roll(&trial, 15);
        if (roll(&trial, 2) && bg_take_changes(realm, take_some, &store)) {
            whole++;
            assert_that(stored_matches(&store.stored, realm) && bg_change_count(realm) == 0);
        }
    }
    assert_that(whole > 50 && kept > 1000 && kept < 2000);
    stored_free(&store.stored);
}

TEST(a_failed_allocation_undoes_just_its_own_transaction) {
    int64_t allocations = 1;
    for (int64_t failing = 0; failing <= allocations; failing++) {
        open_toy();
        assert_true(bg_track_changes(realm));
        watch.allocations = 0;
        watch.failing_allocation = failing;
        Trial trial = {bg_random(3, 1, 0)};
        for (int round = 0; round < 25; round++) {
            transact_at_random(&trial);
        }
        allocations = failing == 0 ? watch.allocations : allocations;
        Stored stored = {0};
        assert_true(bg_take_changes(realm, stored_put, &stored));
        assert_true(stored_matches(&stored, realm));
        stored_free(&stored);
    }
    assert_that(allocations > 50);
}

TEST(only_a_kept_difference_is_a_change) {
    TRANSACT(put_number(1, 1));
    assert_true(bg_track_changes(realm));
    size_t before = bg_change_count(realm);
    TRANSACT(put_number(1, 1));
    bg_begin(realm);
    put_number(2, 2);
    bg_end(realm, false);
    assert_equal(bg_change_count(realm), before);
    TRANSACT(put_number(1, 2));
    TRANSACT(put_number(1, 3));
    assert_equal(bg_change_count(realm), before + 1);
}

TEST(rows_can_be_deleted_on_the_way_and_stay_readable) {
    TRANSACT(put_number(0, 1), put_number(5, 2), put_number(BG_MAX_ID, 4));
    int32_t sum = 0;
    bg_begin(realm);
    BG_EACH (Number, row, realm, &numbers, ILYA) {
        bg_delete(realm, row);
        sum += row->value;
    }
    bg_end(realm, true);
    assert_that(sum == 7 && bg_count(realm, &numbers, ILYA) == 0);
    assert_null(bg_get(realm, &numbers, PLAYER(-1), 0));
    assert_null(bg_get(realm, &numbers, ILYA, INT64_MAX));
}

TEST(a_misplaced_row_is_a_fault) {
    assert_faults(put_number(-1, 1));
    assert_faults(bg_put(realm, &numbers, BG_REALM, 1, &(Number){1}));
    assert_faults(bg_put(realm, &realm_numbers, ILYA, 1, &(Number){1}));
    assert_faults(bg_single(realm, &numbers, ILYA));
}

TEST(an_index_cannot_be_got_round) {
    TRANSACT(bg_put(realm, &notes, ILYA, 1, &(Note){5}));
    assert_faults(bg_put(realm, &notes, PLAYER(2), 1, &(Note){5}));
    assert_faults(bg_edit(realm, bg_find(realm, &notes, 5)));
    assert_false(bg_fill_row(realm, &(BgPackedRow){ILYA, notes.number, 2, "\x04\x0A\x00", 3}));
    assert_contains(bg_refusal(realm)->detail, "repeats another row");
}

TEST(the_hash_follows_the_rows_and_not_their_history) {
    TRANSACT(put_number(1, 1), put_number(2, 2));
    uint64_t hash = bg_state_hash(realm);
    open_toy();
    TRANSACT(put_number(2, 1), put_number(1, 2));
    assert_that(bg_state_hash(realm) != hash);
    TRANSACT(put_number(2, 2), put_number(1, 1));
    assert_that(bg_state_hash(realm) == hash);
    TRANSACT(bg_delete_all(realm, &numbers, ILYA), put_number(1, 1),
             bg_put(realm, &numbers, PLAYER(2), 2, &(Number){2}));
    assert_that(bg_state_hash(realm) != hash);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_BENCH(random_nested_writes_match_the_model_and_reach_the_store),
        ON_BENCH(a_failed_allocation_undoes_just_its_own_transaction),
        ON_BENCH(only_a_kept_difference_is_a_change),
        ON_BENCH(rows_can_be_deleted_on_the_way_and_stay_readable),
        ON_BENCH(a_misplaced_row_is_a_fault),
        ON_BENCH(an_index_cannot_be_got_round),
        ON_BENCH(the_hash_follows_the_rows_and_not_their_history),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
