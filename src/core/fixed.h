// Exact arithmetic for rules, which may not use floating point.
#pragma once

#include <stdbool.h>
#include <stdint.h>

__extension__ typedef __int128 BgWide;

// A decimal, in millionths.
typedef int64_t BgFixed;
#define BG_ONE ((BgFixed)1000000)

// What changes by the hour is kept in grains, so that a BgFixed an hour is that many grains a
// second and no fraction is ever rounded.
typedef int64_t BgGrains;
#define BG_GRAINS_PER_UNIT (BG_ONE * 3600)

static inline int64_t bg_min(int64_t a, int64_t b) {
    return a < b ? a : b;
}
static inline int64_t bg_max(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static inline int64_t bg_clamp(int64_t value, int64_t low, int64_t high) {
    return bg_max(low, bg_min(value, high));
}

// For a dividend of 0 or more and a divisor above 0.
static inline int64_t bg_divide_up(int64_t dividend, int64_t divisor) {
    return dividend / divisor + (dividend % divisor != 0);
}

// The nearest value that fits in 64 bits.
static inline int64_t bg_saturate(BgWide value) {
    if (value > INT64_MAX) {
        return INT64_MAX;
    }
    return value < INT64_MIN ? INT64_MIN : (int64_t)value;
}

// A total that stops at the greatest value instead of overflowing.
static inline void bg_accrue(int64_t *total, BgWide amount) {
    *total = bg_saturate(*total + amount);
}

// value × factor, rounded down or up. Neither may be negative.
int64_t bg_scale_down(int64_t value, BgFixed factor);
int64_t bg_scale_up(int64_t value, BgFixed factor);

// base × factor^times, rounded down once, at the end. The factor is in whole hundredths, from 0 to
// 10; base is from 0 to 10^8 and times at most 10, so that nothing overflows on the way.
int64_t bg_compound(int64_t base, BgFixed factor, int times);

// The least whole number whose square is `value` or more.
int64_t bg_root_up(int64_t value);

// Splits `amount` over `count` shares in proportion to `weights`, gaining and dropping nothing:
// what rounding leaves goes to the largest remainders, the earlier first. `amount` may not pass
// the sum of the weights, and then no share passes its weight.
void bg_apportion(int64_t amount, const int32_t *weights, int count, int32_t *shares);

// Deals `amount` one at a time over the `count` rooms in turn, skipping the full ones. Returns
// how much was dealt.
int64_t bg_deal(int64_t amount, const int32_t *rooms, int count, int32_t *shares);
