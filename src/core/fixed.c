#include "core/fixed.h"

int64_t bg_scale_down(int64_t value, BgFixed factor) {
    int64_t product = 0;
    if (!__builtin_mul_overflow(value, factor, &product)) {
        return product / BG_ONE;
    }
    return bg_saturate((BgWide)value * factor / BG_ONE);
}

int64_t bg_scale_up(int64_t value, BgFixed factor) {
    return bg_saturate(((BgWide)value * factor + BG_ONE - 1) / BG_ONE);
}

int64_t bg_compound(int64_t base, BgFixed factor, int times) {
    int64_t product = base;
    int64_t hundreds = 1;
    bool fits = times < 10;
    for (int i = 0; fits && i < times; i++) {
        fits = !__builtin_mul_overflow(product, factor / (BG_ONE / 100), &product);
        hundreds *= 100;
    }
    if (fits) {
        return product / hundreds;
    }
    BgWide numerator = base;
    BgWide denominator = 1;
    for (int i = 0; i < times; i++) {
        numerator *= factor / (BG_ONE / 100);
        denominator *= 100;
    }
    return bg_saturate(numerator / denominator);
}

int64_t bg_root_up(int64_t value) {
    int64_t low = 0;
    int64_t high = value < 1 << 12 ? 1 << 6 : (int64_t)1 << 32;
    while (low < high) {
        int64_t middle = (low + high) / 2;
        if ((BgWide)middle * middle >= value) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

void bg_apportion(int64_t amount, const int32_t *weights, int count, int32_t *shares) {
    int64_t total = 0;
    for (int i = 0; i < count; i++) {
        total += weights[i];
    }
    total = bg_max(total, 1);
    int64_t left = amount;
    for (int i = 0; i < count; i++) {
        shares[i] = (int32_t)((BgWide)amount * weights[i] / total);
        left -= shares[i];
    }
    for (; left > 0; left--) {
        int neediest = 0;
        BgWide most = 0;
        for (int i = 0; i < count; i++) {
            BgWide owed = (BgWide)amount * weights[i] - (BgWide)shares[i] * total;
            if (owed > most) {
                most = owed;
                neediest = i;
            }
        }
        shares[neediest]++;
    }
}

int64_t bg_deal(int64_t amount, const int32_t *rooms, int count, int32_t *shares) {
    int open = 0;
    for (int i = 0; i < count; i++) {
        shares[i] = 0;
        open += rooms[i] > 0;
    }
    int64_t left = amount;
    while (left > 0 && open > 0) {
        // Whole rounds go at once; the last, short round goes one at a time.
        int64_t each = bg_max(left / open, 1);
        open = 0;
        for (int i = 0; i < count; i++) {
            int64_t dealt = bg_clamp(rooms[i] - shares[i], 0, bg_min(each, left));
            shares[i] += (int32_t)dealt;
            left -= dealt;
            open += shares[i] < rooms[i];
        }
    }
    return amount - left;
}
