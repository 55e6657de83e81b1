// Rows in groups.
#include "core/groups.h"
#include "core/toy.h"

#define LAST_TURN (((int64_t)1 << BG_GROUP_BITS) - 1)

static int set_up(void **state) {
    (void)state;
    open_toy();
    return 0;
}

static void add(int64_t group, int32_t value) {
    TRANSACT(bg_group_add(realm, &realm_numbers, group, &(Number){value}));
}

static void put(int64_t group, int64_t turn, int32_t value) {
    TRANSACT(
        bg_put(realm, &realm_numbers, BG_REALM, (group << BG_GROUP_BITS) + turn, &(Number){value}));
}

// The group's values as the digits of one number.
static int64_t digits(int64_t group) {
    int64_t all = 0;
    BG_EACH_IN_GROUP (Number, row, realm, &realm_numbers, group) {
        assert_equal(bg_group_of(row), group);
        all = all * 10 + row->value;
    }
    return all;
}

TEST(a_groups_rows_stand_together_oldest_first) {
    static const int64_t groups[] = {2, 0, BG_MAX_GROUP, 2, 0, 3, 2};
    for (int i = 0; i < BG_COUNT_OF(groups); i++) {
        add(groups[i], i + 1);
    }
    assert_equal(digits(0), 25);
    assert_equal(digits(1), 0);
    assert_equal(digits(2), 147);
    assert_equal(digits(BG_MAX_GROUP), 3);
    assert_equal(bg_group_count(realm, &realm_numbers, 2), 3);
    TRANSACT(bg_group_delete(realm, &realm_numbers, 2));
    assert_that(digits(2) == 0 && digits(0) == 25 && digits(3) == 6);
}

TEST(a_group_out_of_range_is_empty_and_takes_no_row) {
    add(0, 1);
    assert_null(bg_group_first(realm, &realm_numbers, -1));
    assert_null(bg_group_first(realm, &realm_numbers, BG_MAX_ID));
    assert_faults(bg_group_add(realm, &realm_numbers, BG_MAX_GROUP + 1, &(Number){1}));
}

TEST(turns_wrap_without_changing_the_order_or_the_neighbours) {
    put(4, LAST_TURN, 8);
    put(5, 1, 1);
    put(5, LAST_TURN - 1, 2);
    add(6, 9);
    add(5, 3);
    uint64_t hash = bg_state_hash(realm);
    bg_begin(realm);
    bg_group_add(realm, &realm_numbers, 5, &(Number){7});
    bg_end(realm, false);
    assert_that(bg_state_hash(realm) == hash);
    add(5, 4);
    add(5, 5);
    assert_equal(digits(5), 12345);
    assert_equal(bg_id_of(bg_group_first(realm, &realm_numbers, 5)), (int64_t)5 << BG_GROUP_BITS);
    assert_that(digits(4) == 8 && digits(6) == 9);
}

TEST(rows_are_found_from_an_id_and_before_one) {
    put(0, 3, 1);
    put(0, 7, 2);
    assert_equal(bg_id_of(bg_from(realm, &realm_numbers, BG_REALM, 3)), 3);
    assert_equal(bg_id_of(bg_from(realm, &realm_numbers, BG_REALM, 4)), 7);
    assert_null(bg_from(realm, &realm_numbers, BG_REALM, 8));
    assert_equal(bg_id_of(bg_before(realm, &realm_numbers, BG_REALM, 7)), 3);
    assert_equal(bg_id_of(bg_before(realm, &realm_numbers, BG_REALM, BG_MAX_ID)), 7);
    assert_null(bg_before(realm, &realm_numbers, BG_REALM, 3));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_BENCH(a_groups_rows_stand_together_oldest_first),
        ON_BENCH(a_group_out_of_range_is_empty_and_takes_no_row),
        ON_BENCH(turns_wrap_without_changing_the_order_or_the_neighbours),
        ON_BENCH(rows_are_found_from_an_id_and_before_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
