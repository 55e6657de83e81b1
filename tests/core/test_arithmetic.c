// Fixed point and random streams.
#include "core/fixed.h"
#include "core/random.h"
#include "support/testing.h"

TEST(scaling_rounds_as_asked_and_stops_at_the_greatest_value) {
    assert_equal(bg_scale_down(7, BG_ONE / 2), 3);
    assert_equal(bg_scale_up(7, BG_ONE / 2), 4);
    assert_equal(bg_scale_up(8, BG_ONE / 2), 4);
    assert_equal(bg_scale_down(INT64_MAX, BG_ONE / 2), INT64_MAX / 2);
    assert_equal(bg_scale_down(INT64_MAX, 2 * BG_ONE), INT64_MAX);
    assert_equal(bg_scale_up(INT64_MAX, 2 * BG_ONE), INT64_MAX);
    assert_equal(bg_saturate((BgWide)INT64_MIN - 1), INT64_MIN);
    int64_t total = INT64_MAX - 1;
    bg_accrue(&total, 5);
    assert_equal(total, INT64_MAX);
    assert_that(bg_divide_up(0, 3) == 0 && bg_divide_up(3, 3) == 1 && bg_divide_up(4, 3) == 2);
}

TEST(compounding_rounds_once_at_the_end) {
    assert_equal(bg_compound(1, 1500000, 4), 5);
    assert_equal(bg_compound(7, 1500000, 0), 7);
    assert_equal(bg_compound(100000000, 10 * BG_ONE, 10), 1000000000000000000);
}

TEST(roots_round_up) {
    assert_equal(bg_root_up(0), 0);
    for (int64_t root = 2; root < 3037000499; root += root / 3 + 1) {
        assert_equal(bg_root_up(root * root - 1), root);
        assert_equal(bg_root_up(root * root), root);
        assert_equal(bg_root_up(root * root + 1), root + 1);
    }
    assert_equal(bg_root_up(INT64_MAX), 3037000500);
}

static int32_t roll_five(BgRandom *random, int32_t *values) {
    int32_t total = 0;
    for (int i = 0; i < 5; i++) {
        values[i] = (int32_t)bg_max(bg_random_between(random, -10, 40), 0);
        total += values[i];
    }
    return total;
}

TEST(apportioning_gains_and_drops_nothing) {
    int32_t shares[5];
    bg_apportion(2, (int32_t[]){1, 1, 1}, 3, shares);
    assert_that(shares[0] == 1 && shares[1] == 1 && shares[2] == 0);
    bg_apportion(1, (int32_t[]){2, 3, 2}, 3, shares);
    assert_equal(shares[1], 1);
    BgRandom random = bg_random(6, 1, 0);
    for (int round = 0; round < 2000; round++) {
        int32_t weights[5];
        int64_t total = roll_five(&random, weights);
        int64_t amount = bg_random_between(&random, 0, total);
        int64_t left = amount;
        bg_apportion(amount, weights, 5, shares);
        for (int i = 0; i < 5; i++) {
            int64_t error = shares[i] * total - amount * weights[i];
            assert_that(shares[i] <= weights[i] &&
                        (total == 0 || (error > -total && error < total)));
            left -= shares[i];
        }
        assert_equal(left, 0);
    }
}

TEST(dealing_is_the_same_as_one_at_a_time_in_turn) {
    BgRandom random = bg_random(7, 1, 0);
    for (int round = 0; round < 2000; round++) {
        int32_t rooms[5];
        int64_t total = roll_five(&random, rooms);
        int64_t amount = bg_random_between(&random, 0, total + 10);
        int32_t expected[5] = {0};
        for (int64_t turn = 0, left = bg_min(amount, total); left > 0; turn = (turn + 1) % 5) {
            bool has_room = expected[turn] < rooms[turn];
            expected[turn] += has_room;
            left -= has_room;
        }
        int32_t shares[5];
        assert_equal(bg_deal(amount, rooms, 5, shares), bg_min(amount, total));
        assert_memory_equal(shares, expected, sizeof shares);
    }
}

// Every stored map follows from these numbers.
TEST(random_streams_are_pinned) {
    BgRandom plain = {0};
    assert_that(bg_random_next(&plain) == 0xe220a8397b1dcdafU);
    assert_that(bg_random_next(&plain) == 0x6e789e6aa1b965f4U);
    BgRandom stream = bg_random(1, 2, 2);
    assert_that(bg_random_next(&stream) == 0x1dacc8be7f241b89U);
    assert_equal(bg_random_between(&stream, -500, 500), -383);
}

TEST(a_stream_differs_by_seed_purpose_and_subject) {
    uint64_t first = bg_random(1, 1, 1).state;
    assert_that(first != bg_random(2, 1, 1).state);
    assert_that(first != bg_random(1, 2, 1).state);
    assert_that(first != bg_random(1, 1, 2).state);
}

TEST(every_choice_is_equally_likely) {
    BgRandom random = bg_random(8, 1, 0);
    int counts[5] = {0};
    int low_third = 0;
    for (int round = 0; round < 50000; round++) {
        counts[bg_random_between(&random, -2, 2) + 2]++;
        // Over this many choices, a plain remainder would pick the lowest third 3 times in 8.
        low_third += bg_random_between(&random, 0, ((int64_t)3 << 61) - 1) < (int64_t)1 << 61;
    }
    for (int i = 0; i < 5; i++) {
        assert_in_range(counts[i], 9600, 10400);
    }
    assert_in_range(low_third, 16200, 17100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scaling_rounds_as_asked_and_stops_at_the_greatest_value),
        cmocka_unit_test(compounding_rounds_once_at_the_end),
        cmocka_unit_test(roots_round_up),
        cmocka_unit_test(apportioning_gains_and_drops_nothing),
        cmocka_unit_test(dealing_is_the_same_as_one_at_a_time_in_turn),
        cmocka_unit_test(random_streams_are_pinned),
        cmocka_unit_test(a_stream_differs_by_seed_purpose_and_subject),
        cmocka_unit_test(every_choice_is_equally_likely),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
