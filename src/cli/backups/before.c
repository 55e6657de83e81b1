#include "cli/backups/before.h"

#include <unistd.h>

#include "cli/backups/copy.h"
#include "cli/backups/folder.h"

// Damaged rows are kept too: they may be all that is left of the latest play.
static bool copy_store(const char *draft, void *context, BgRefusal *why) {
    const BgRun *run = context;
    return bg_verify_store(run, &(uint64_t){0}, why)
               ? bg_copy_verified(run, draft, why)
               : why->code == BG_DAMAGED_SAVE && run->store->copy(run->store, draft, why);
}

static bool begin(BgSeries *series, const char *act) {
    snprintf(series->occasion, sizeof series->occasion, "before-%s", act);
    return bg_series_open(series);
}

static bool end(BgSeries *series, const char *act, bool kept) {
    BgRefusal *why = &series->run->why;
    if (kept) {
        char path[BG_BACKUP_PATH_SIZE];
        bg_series_path(series, series->count - 1, path);
        fprintf(stderr, "The realm as it was before the %s is kept in %s\n", act, path);
    }
    bg_series_close(series);
    return kept || bg_refusal_within(why, why->code,
                                     "Nothing was changed, as the backup before the %s failed "
                                     "(--backups names its folder)",
                                     act);
}

// Or a server that fails to start over and over would fill the disk with equal copies.
static void discard_equals(const BgSeries *series) {
    BgStore *store = series->run->store;
    char latest[BG_BACKUP_PATH_SIZE];
    bg_series_path(series, series->count - 1, latest);
    for (size_t i = 0; i + 1 < series->count; i++) {
        char other[BG_BACKUP_PATH_SIZE];
        bg_series_path(series, i, other);
        if (!store->uses_file(store, other) && bg_files_are_equal(latest, other)) {
            bg_series_discard(series, i);
        }
    }
}

bool bg_back_up_before(BgRun *run, const char *act) {
    BgSeries series = {run};
    bool seen = bg_glance(run->store, run->balance, &series.glance, &run->why);
    if (!seen || series.glance.empty) {
        return seen;
    }
    bool kept = begin(&series, act) && bg_series_add(&series, time(NULL), copy_store, run);
    if (kept) {
        discard_equals(&series);
    }
    return end(&series, act, kept);
}

bool bg_back_up_beside(const BgRun *run, const char *act, BgRefusal *why) {
    BgRun own = *run;
    own.store = run->store->reader(run->store, &own.why);
    bool kept = own.store && bg_back_up_before(&own, act);
    if (own.store) {
        own.store->close(own.store);
    }
    if (!kept) {
        *why = own.why;
    }
    return kept;
}

bool bg_back_up_before_season(void *run, BgRefusal *why) {
    return bg_back_up_beside(run, "season", why);
}

bool bg_back_up_if_outdated(BgRun *run) {
    BgGlance glance;
    if (!bg_glance(run->store, run->balance, &glance, &run->why)) {
        return false;
    }
    run->created = glance.empty;
    return !glance.outdated || bg_back_up_before(run, "migration");
}

static bool keep_log(const BgSeries *series, const char *path) {
    char copy[BG_BACKUP_PATH_SIZE];
    bg_series_path(series, series->count - 1, copy);
    char log[PATH_MAX + 8];
    char log_copy[sizeof copy + 8];
    snprintf(log, sizeof log, "%s-wal", path);
    snprintf(log_copy, sizeof log_copy, "%s-wal", copy);
    bool kept = access(log, F_OK) != 0 ||
                bg_replace_file(log_copy, NULL, bg_copy_bytes, log, &series->run->why);
    if (!kept) {
        unlink(copy);
    }
    return kept;
}

bool bg_keep_as_found(BgRun *run, const char *path, const char *act) {
    BgSeries series = {run, .glance.tag = "as-found"};
    return end(&series, act,
               begin(&series, act) &&
                   bg_series_add(&series, time(NULL), bg_copy_bytes, (void *)path) &&
                   keep_log(&series, path));
}
