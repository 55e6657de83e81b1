#include "server/histogram.h"

#include <stdio.h>

#define SECOND 1000000

static const int64_t bounds[BG_HISTOGRAM_BOUNDS] = {
    100,   250,    500,    1000,   2500,   5000,    10000,   25000,
    50000, 100000, 250000, 500000, SECOND, 2500000, 5000000, 10 * SECOND,
};

void bg_histogram_add(BgHistogram *histogram, int64_t microseconds) {
    int bucket = 0;
    while (bucket < BG_HISTOGRAM_BOUNDS && microseconds > bounds[bucket]) {
        bucket++;
    }
    histogram->counts[bucket]++;
    histogram->sum += microseconds > 0 ? microseconds : 0;
}

void bg_histogram_write(const BgHistogram *histogram, const char *name, const char *label,
                        struct evbuffer *out) {
    long long count = 0;
    for (int bucket = 0; bucket <= BG_HISTOGRAM_BOUNDS; bucket++) {
        char bound[16] = "+Inf";
        if (bucket < BG_HISTOGRAM_BOUNDS) {
            snprintf(bound, sizeof bound, "%g", (double)bounds[bucket] / SECOND);
        }
        count += histogram->counts[bucket];
        evbuffer_add_printf(out, "%s_bucket{%s%sle=\"%s\"} %lld\n", name, label, *label ? "," : "",
                            bound, count);
    }
    char labels[64] = "";
    if (*label) {
        snprintf(labels, sizeof labels, "{%s}", label);
    }
    evbuffer_add_printf(out, "%s_sum%s %.6f\n%s_count%s %lld\n", name, labels,
                        (double)histogram->sum / SECOND, name, labels, count);
}
