// Lengths of time, counted as Prometheus wants them.
#pragma once

#include <event2/buffer.h>
#include <stdint.h>

#define BG_HISTOGRAM_BOUNDS 16

// Zeroed, it is empty.
typedef struct {
    int64_t counts[BG_HISTOGRAM_BOUNDS + 1];
    int64_t sum;
} BgHistogram;

void bg_histogram_add(BgHistogram *histogram, int64_t microseconds);

// Writes its samples, in seconds. `label` is like `kind="view"`, or empty.
void bg_histogram_write(const BgHistogram *histogram, const char *name, const char *label,
                        struct evbuffer *out);
