// How rows lie in memory: the pool, the realm's rows in many pages, and squeezed rows.
#include "core/internal/pool.h"
#include "core/internal/squeeze.h"
#include "core/random.h"
#include "core/toy.h"

static int set_up(void **state) {
    (void)state;
    open_toy();
    return 0;
}

// Sanitized realms do without the pool, so here it is alone.
TEST(pieces_of_a_pool_never_overlap_and_are_used_again) {
    static struct {
        unsigned char *bytes;
        size_t size;
    } held[1000];
    BgPool pool = {BG_POOL_LARGEST};
    BgRandom random = bg_random(1, 1, 0);
    for (int step = 0; step < 41000; step++) {
        int i = step % 1000;
        if (step >= 1000) {
            assert_that(held[i].bytes[0] == i % 256 && held[i].bytes[held[i].size - 1] == i % 256);
            bg_pool_give(&pool, held[i].bytes, held[i].size);
        }
        if (step < 40000) {
            held[i].size = (size_t)bg_random_between(&random, 1, BG_POOL_LARGEST + 20);
            held[i].bytes = memset(bg_pool_take(realm, &pool, held[i].size), i, held[i].size);
            assert_equal((uintptr_t)held[i].bytes % BG_POOL_STEP, 0);
        }
    }
    assert_that(pool.block_size >= 128 << 10 && pool.block_size <= 256 << 10);
    bg_pool_free(&pool);
}

#define IDS 2000

static void compare(const int32_t *expected) {
    const Number *next = bg_first(realm, &realm_numbers, BG_REALM);
    const Number *last = NULL;
    int32_t count = 0;
    for (int id = 0; id < IDS; id++) {
        const Number *row = bg_get(realm, &realm_numbers, BG_REALM, id);
        assert_equal(row ? row->value : 0, expected[id]);
        assert_that(bg_from(realm, &realm_numbers, BG_REALM, id) == next);
        assert_that(bg_before(realm, &realm_numbers, BG_REALM, id) == last);
        if (row) {
            last = row;
            next = bg_next(realm, row);
            count++;
        }
    }
    assert_that(!next && bg_last(realm, &realm_numbers, BG_REALM) == last);
    assert_equal(bg_count(realm, &realm_numbers, BG_REALM), count);
    assert_equal(bg_count_all(realm, &realm_numbers), count);
}

static void write_a_stretch(BgRandom *random, int32_t *values) {
    int64_t id = bg_random_between(random, 0, IDS - 1);
    int64_t stride = bg_random_between(random, 1, 3);
    int32_t value = (int32_t)bg_max(bg_random_between(random, -900, 1000), 0);
    for (int64_t left = bg_random_between(random, 1, 500); left > 0 && id < IDS;
         left--, id += stride) {
        if (value > 0) {
            bg_put(realm, &realm_numbers, BG_REALM, id, &(Number){value});
        } else if (values[id] > 0) {
            bg_delete(realm, bg_get(realm, &realm_numbers, BG_REALM, id));
        }
        values[id] = value;
    }
}

TEST(a_long_table_keeps_its_order_as_pages_split_and_join_and_undoing_takes_no_memory) {
    static int32_t kept[IDS];
    static int32_t tried[IDS];
    BgRandom random = bg_random(2, 1, 0);
    for (int round = 0; round < 60; round++) {
        memcpy(tried, kept, sizeof kept);
        bg_begin(realm);
        for (int stretch = 0; stretch < 4; stretch++) {
            write_a_stretch(&random, tried);
        }
        compare(tried);
        int64_t allocations = watch.allocations;
        if (bg_end(realm, round % 3 != 2)) {
            memcpy(kept, tried, sizeof kept);
        }
        assert_equal(watch.allocations, allocations);
        compare(kept);
    }
    assert_faults(bg_scan(realm, &realm_numbers, BG_REALM));
}

TEST(any_words_come_back_from_squeezing_and_fit_its_room) {
    BgRandom random = bg_random(3, 1, 0);
    for (size_t count = 0; count <= BG_MAX_SQUEEZED_SIZE / 4; count++) {
        uint32_t words[BG_MAX_SQUEEZED_SIZE / 4];
        uint32_t back[BG_MAX_SQUEEZED_SIZE / 4];
        for (size_t i = 0; i < count; i++) {
            uint64_t word = (bg_random_next(&random) >> 32) >> bg_random_between(&random, 0, 45);
            words[i] = count % 5 == 0 ? UINT32_MAX : (uint32_t)word;
        }
        words[count / 2] = (uint32_t[]){126, 127, 1000000, 1U << 31}[count % 4];
        char squeezed[BG_SQUEEZE_ROOM];
        assert_that(bg_squeeze(words, 4 * count, squeezed) <= sizeof squeezed);
        bg_expand(squeezed, back);
        assert_that(memcmp(words, back, 4 * count) == 0);
    }
}

typedef struct {
    int32_t cover;
    BgGoods goods;
} Parcel;

TEST(a_squeezed_row_is_edited_on_its_cover_and_checked_and_undone_as_a_whole) {
    static const BgField fields[] = {{BG_COUNT(Parcel, cover)}, {BG_GOODS(Parcel, goods)}};
    static const BgShape shape = BG_SHAPE(Parcel, fields);
    static const BgTable parcels = {150, "parcels", &shape, BG_MANY_PER_PLAYER, .plain = 4};
    static const BgTable *const tables[] = {&parcels, NULL};
    static const BgSection section = {"parcels", 1, tables};
    assert_true(bg_install(realm, &(BgModule){"parcels", .section = &section}));
    TRANSACT(bg_put(realm, &parcels, ILYA, 1, &(Parcel){1, {{0, 300}}}));
    TRANSACT(*(int32_t *)bg_edit(realm, bg_first(realm, &parcels, ILYA)) = 2);
    bg_begin(realm);
    bg_put(realm, &parcels, ILYA, 1, &(Parcel){3, {{1, 2, 3, 4, 5, -1}}});
    assert_false(bg_end(realm, true));
    assert_contains(bg_refusal(realm)->detail, "parcels.goods");
    Parcel parcel;
    bg_copy_row(bg_first(realm, &parcels, ILYA), &parcel);
    assert_memory_equal(&parcel, (&(Parcel){2, {{0, 300}}}), sizeof parcel);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_BENCH(pieces_of_a_pool_never_overlap_and_are_used_again),
        ON_BENCH(a_long_table_keeps_its_order_as_pages_split_and_join_and_undoing_takes_no_memory),
        ON_BENCH(any_words_come_back_from_squeezing_and_fit_its_room),
        ON_BENCH(a_squeezed_row_is_edited_on_its_cover_and_checked_and_undone_as_a_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
