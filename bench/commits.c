// commits DB CITIES COMMANDS: the store alone. Fills a new realm with rows the size of so many
// cities', reads them back, and commits commands as a busy server would: each rewrites two rows of
// a city picked at random, and adds a receipt.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "core/random.h"
#include "server/host/receipts.h"
#include "store/store.h"

#define GROUP 128
#define CITY_ROWS 12

static double seconds(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void add(BgBatch *batch, int64_t owner, int table, int64_t id, int64_t content) {
    static const size_t sizes[CITY_ROWS + 1] = {114, 28, 13, 13, 13, 13, 13,
                                                18,  19, 13, 26, 44, 36};
    char bytes[128];
    memset(bytes, (int)(content % 251), sizeof bytes);
    bg_batch_add(batch, &(BgPackedRow){{(int32_t)owner}, table, id, bytes, sizes[table]});
}

static void commit(BgStore *store, BgBatch *batch) {
    BgRefusal why = {.detail = "Memory ran out."};
    if (batch->packed.failed || !store->commit(store, batch, &why)) {
        fprintf(stderr, "%s\n", why.detail);
        exit(1);
    }
    bg_batch_free(batch);
}

static bool count_row(void *count, const BgPackedRow *row) {
    *(int64_t *)count += row->size > 0;
    return true;
}

static bool fill_and_read(BgStore *store, int64_t cities, BgRefusal *why) {
    BgBatch batch = {0};
    for (int64_t i = 0; i < cities * CITY_ROWS; i++) {
        add(&batch, i / CITY_ROWS + 1, (int)(i % CITY_ROWS), i, 0);
    }
    double start = seconds(CLOCK_MONOTONIC);
    commit(store, &batch);
    double filled = seconds(CLOCK_MONOTONIC);
    int64_t count = 0;
    bool read = store->read(store, count_row, &count, why);
    printf("%lld rows: stored in %.2f s, read in %.2f s\n", (long long)count, filled - start,
           seconds(CLOCK_MONOTONIC) - filled);
    return read;
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void play(BgStore *store, int64_t cities, int64_t groups, double *waits) {
    double processor = seconds(CLOCK_PROCESS_CPUTIME_ID);
    double total = 0;
    for (int64_t group = 0; group < groups; group++) {
        BgBatch batch = {0};
        for (int64_t turn = group * GROUP; turn < (group + 1) * GROUP; turn++) {
            int64_t city = (int64_t)(bg_mix((uint64_t)turn) % (uint64_t)cities);
            add(&batch, city + 1, 0, city * CITY_ROWS, turn);
            add(&batch, city + 1, 1, city * CITY_ROWS + 1, turn);
            add(&batch, city + 1, CITY_ROWS, turn % BG_RECEIPTS_KEPT, turn);
        }
        double start = seconds(CLOCK_MONOTONIC);
        commit(store, &batch);
        waits[group] = seconds(CLOCK_MONOTONIC) - start;
        total += waits[group];
    }
    processor = seconds(CLOCK_PROCESS_CPUTIME_ID) - processor;
    qsort(waits, (size_t)groups, sizeof *waits, ascending);
    double commands = (double)(groups * GROUP);
    printf("%.0f commands a second, each %.1f µs of this process; a commit of %d: median %.1f ms, "
           "p99 %.1f ms, longest %.1f ms\n",
           commands / total, processor / commands * 1e6, GROUP, waits[groups / 2] * 1e3,
           waits[groups * 99 / 100] * 1e3, waits[groups - 1] * 1e3);
}

int main(int count, char **words) {
    int64_t cities = count == 4 ? strtoll(words[2], NULL, 10) : 0;
    int64_t groups = count == 4 ? strtoll(words[3], NULL, 10) / GROUP : 0;
    if (cities < 1 || groups < 1) {
        fputs("Usage: commits DB CITIES COMMANDS\n", stderr);
        return 2;
    }
    BgRefusal why = {.detail = "Memory ran out."};
    double *waits = calloc((size_t)groups, sizeof *waits);
    BgStore *store = waits ? bg_store_open(words[1], BG_TO_CREATE, &why) : NULL;
    int64_t rows = 0;
    bool ready = store && store->read(store, count_row, &rows, &why) &&
                 (rows == 0 || bg_refusal_set(&why, BG_BUSY, "%s is not empty.", store->name)) &&
                 fill_and_read(store, cities, &why);
    if (ready) {
        play(store, cities, groups, waits);
    } else {
        fprintf(stderr, "%s\n", why.detail);
    }
    if (store) {
        store->close(store);
    }
    free(waits);
    return !ready;
}
