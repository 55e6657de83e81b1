#include "cli/backups/rotation.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

#include "cli/backups/copy.h"
#include "cli/backups/folder.h"

// What a daily backup leaves free, for the realm's own log.
#define SPARE_BYTES (32 << 20)

// Backups that are closer than this by the realm's clock are of the same day's play.
#define LEAST_GAP (12 * BG_HOUR)

// A daily backup must neither fill the disk under the realm, nor push a sound one out of the
// rotation with a copy of rows that have rotted since they were loaded.
static bool copy_with_care(const char *draft, void *context, BgRefusal *why) {
    const BgRun *run = context;
    uint64_t bytes = 0;
    if (!bg_verify_store(run, &bytes, why)) {
        return false;
    }
    struct stat realm;
    struct statvfs disk;
    const char *file = run->store->path;
    uint64_t needed =
        SPARE_BYTES + (file && stat(file, &realm) == 0 ? (uint64_t)realm.st_size : 2 * bytes);
    if (statvfs(draft, &disk) == 0 && disk.f_blocks > 0 && disk.f_bavail * disk.f_frsize < needed) {
        return bg_refusal_set(why, BG_CANNOT_STORE, "Its disk has less than %llu MiB free.",
                              (unsigned long long)needed >> 20);
    }
    return bg_copy_verified(run, draft, why);
}

// The realm's clock in that backup, or BG_NONE if it cannot be read.
static BgTime clock_in(const BgSeries *series, size_t index) {
    const BgRun *run = series->run;
    char path[BG_BACKUP_PATH_SIZE];
    bg_series_path(series, index, path);
    BgGlance glance;
    return !run->store->uses_file(run->store, path) &&
                   bg_glance_at_file(path, run->balance, &glance, &(BgRefusal){0}) && glance.tag[0]
               ? glance.now
               : BG_NONE;
}

// A host without a battery for its clock may start on the same date every day.
static bool is_due(const BgSeries *series, time_t now) {
    if (series->count == 0 || series->backups[series->count - 1].made / BG_DAY != now / BG_DAY) {
        return true;
    }
    BgTime then = clock_in(series, series->count - 1);
    return then == BG_NONE || series->glance.now - then > BG_DAY * series->glance.speed;
}

// However the host's date jumps about, only a day's play pushes an earlier day's backup out. One
// that adds none, or cannot be read, goes first; if it is the latest, it is kept besides the rest.
static void rotate(const BgSeries *series) {
    size_t kept = (size_t)series->run->options.keep_backups;
    bool *spare = series->count > kept ? calloc(series->count, sizeof *spare) : NULL;
    if (!spare) {
        return;
    }
    BgTime counted = BG_NONE;
    for (size_t i = 0; i < series->count; i++) {
        BgTime time = clock_in(series, i);
        spare[i] = time == BG_NONE || (counted != BG_NONE && llabs(time - counted) < LEAST_GAP);
        counted = spare[i] ? counted : time;
    }
    size_t last = series->count - 1;
    size_t excess = series->count - kept - spare[last];
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < last && excess > 0; i++) {
            if (spare[i] == (pass == 0)) {
                bg_series_discard(series, i);
                excess--;
            }
        }
    }
    free(spare);
}

bool bg_back_up_daily(BgRun *run, time_t now, time_t *latest) {
    BgSeries series = {run, "daily"};
    if (!bg_glance(run->store, run->balance, &series.glance, &run->why)) {
        return false;
    }
    if (series.glance.empty) {
        return bg_refusal_set(&run->why, BG_CANNOT_STORE, "The database holds no realm yet.");
    }
    bool done = bg_series_open(&series) &&
                (!is_due(&series, now) || bg_series_add(&series, now, copy_with_care, run));
    if (series.count > 0) {
        *latest = series.backups[series.count - 1].made;
    }
    if (done) {
        rotate(&series);
    }
    bg_series_close(&series);
    return done;
}
