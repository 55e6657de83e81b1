#include "cli/backups/folder.h"

#include <dirent.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "cli/backups/glance.h"
#include "cli/drafts.h"
#include "cli/files.h"

#define DIGITS "[0-9][0-9]"
#define ANY_DAY DIGITS DIGITS "-" DIGITS "-" DIGITS
#define ANY_HOUR "T" DIGITS DIGITS DIGITS "Z"
#define BEFORE "before-"
#define NAME_SIZE (NAME_MAX + 1)
#define PATH_SIZE (PATH_MAX + NAME_SIZE)

// What a daily backup leaves free, for the realm's own log.
#define SPARE_BYTES (32 << 20)

// One realm's backups of one occasion.
typedef struct {
    BgRun *run;
    char folder[PATH_MAX];
    char occasion[32];
    BgGlance glance;
    time_t now;
} Series;

static bool find_folder(BgRun *run, char folder[PATH_MAX]) {
    if (run->options.backups) {
        snprintf(folder, PATH_MAX, "%s", run->options.backups);
    } else if (run->store->path) {
        snprintf(folder, PATH_MAX, "%.*s.backups", PATH_MAX - NAME_SIZE, run->db);
    } else {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "%s.backups", run->store->realm);
        for (char *slash = strchr(name, '/'); slash; slash = strchr(slash, '/')) {
            *slash = '_';
        }
        if (!bg_data_path(name, "--backups DIR", folder, &run->why)) {
            return false;
        }
    }
    return strlen(folder) < PATH_MAX - NAME_SIZE ||
           bg_refusal_set(&run->why, BG_OUT_OF_RANGE, "The path of the backups is too long.");
}

// A server and its standby may share the folder, and both wake at midnight: each would take the
// other's draft for a leftover. A folder that cannot be locked is used all the same.
static bool work_in_folder(Series *series, bool (*work)(const Series *series)) {
    if (!find_folder(series->run, series->folder)) {
        return false;
    }
    char inside[PATH_SIZE];
    snprintf(inside, sizeof inside, "%s/", series->folder);
    bg_make_folders_above(inside, 0700);
    int folder = open(series->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) {
        return work(series);
    }
    flock(folder, LOCK_EX);
    bool done = work(series);
    close(folder);
    return done;
}

static void path_of(const Series *series, const char *moment, const char *ending,
                    char path[PATH_SIZE]) {
    snprintf(path, PATH_SIZE, "%s/%s-%.128s-%s.db%.32s", series->folder, series->occasion, moment,
             series->glance.tag[0] ? series->glance.tag : "damaged", ending);
}

// Gives the path of the latest file that matches, and is earlier than `path` unless that is empty.
static bool find_earlier(const Series *series, const char *moment, const char *ending,
                         char path[PATH_SIZE]) {
    char pattern[PATH_SIZE];
    path_of(series, moment, ending, pattern);
    size_t skipped = strlen(series->folder) + 1;
    char latest[NAME_SIZE] = "";
    DIR *folder = opendir(series->folder);
    if (!folder) {
        return false;
    }
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        if (fnmatch(pattern + skipped, entry->d_name, 0) == 0 &&
            strcmp(entry->d_name, latest) > 0 &&
            (!path[0] || strcmp(entry->d_name, path + skipped) < 0)) {
            snprintf(latest, sizeof latest, "%s", entry->d_name);
        }
    }
    closedir(folder);
    snprintf(path, PATH_SIZE, "%s/%s", series->folder, latest);
    return latest[0] != '\0';
}

// One that somebody has opened as a realm stays.
static void discard(const Series *series, const char *path) {
    if (bg_may_replace(path, series->run->store, &(BgRefusal){0})) {
        unlink(path);
    }
}

// What a process that was killed in the middle of a backup has left.
static void discard_drafts(const Series *series) {
    static const char *const endings[] = {BG_DRAFT_PATTERN "-*", BG_DRAFT_PATTERN};
    for (int i = 0; i < BG_COUNT_OF(endings); i++) {
        for (char path[PATH_SIZE] = ""; find_earlier(series, ANY_DAY ANY_HOUR, endings[i], path);) {
            discard(series, path);
        }
    }
}

static bool add_backup(const Series *series, BgFileWriter *write, char path[PATH_SIZE]) {
    time_t now = series->now;
    // Two in one second must not share a name.
    do {
        char moment[32];
        strftime(moment, sizeof moment, "%Y-%m-%dT%H%M%SZ", gmtime_r(&now, &(struct tm){0}));
        path_of(series, moment, "", path);
        now++;
    } while (access(path, F_OK) == 0);
    discard_drafts(series);
    return bg_replace_file(path, series->run->store, write, series->run, &series->run->why);
}

static bool copy_as_it_is(const char *draft, void *context, BgRefusal *why) {
    BgStore *store = ((BgRun *)context)->store;
    return store->copy(store, draft, why);
}

// A daily backup must neither fill the disk under the realm, nor push a sound one out of the
// rotation with a copy of rows that have rotted since they were loaded.
static bool copy_with_care(const char *draft, void *context, BgRefusal *why) {
    const BgRun *run = context;
    uint64_t bytes = 0;
    if (!bg_checksums_hold(run->store, run->balance, &bytes, why)) {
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
    return copy_as_it_is(draft, context, why);
}

static bool add_and_rotate(const Series *series) {
    char today[64];
    strftime(today, sizeof today, "%Y-%m-%d" ANY_HOUR, gmtime_r(&series->now, &(struct tm){0}));
    char todays[PATH_SIZE] = "";
    if (!find_earlier(series, today, "", todays) && !add_backup(series, copy_with_care, todays)) {
        return false;
    }
    // Today's stays even if others bear later dates, from a clock that was wrong.
    int64_t kept = 1;
    for (char path[PATH_SIZE] = ""; find_earlier(series, ANY_DAY ANY_HOUR, "", path);) {
        if (strcmp(path, todays) != 0 && ++kept > series->run->options.keep_backups) {
            discard(series, path);
        }
    }
    return true;
}

bool bg_back_up_daily(BgRun *run, time_t now) {
    Series series = {run, .occasion = "daily", .now = now};
    return bg_glance(run->store, run->balance, &series.glance, &run->why) &&
           (!series.glance.empty ||
            bg_refusal_set(&run->why, BG_CANNOT_STORE, "The database holds no realm yet.")) &&
           work_in_folder(&series, add_and_rotate);
}

static bool add_to_keep(const Series *series) {
    BgStore *store = series->run->store;
    char path[PATH_SIZE];
    if (!add_backup(series, copy_as_it_is, path)) {
        return false;
    }
    fprintf(stderr, "The realm as it was before the %s is kept in %s\n",
            series->occasion + strlen(BEFORE), path);
    // Or a server that fails to start over and over would fill the disk with equal copies.
    for (char other[PATH_SIZE] = ""; find_earlier(series, ANY_DAY ANY_HOUR, "", other);) {
        if (strcmp(other, path) != 0 && !store->uses_file(store, other) &&
            bg_files_are_equal(path, other)) {
            discard(series, other);
        }
    }
    return true;
}

static bool back_up_before(Series *series, const char *act) {
    BgRefusal *why = &series->run->why;
    snprintf(series->occasion, sizeof series->occasion, BEFORE "%s", act);
    series->now = time(NULL);
    return work_in_folder(series, add_to_keep) ||
           bg_refusal_within(why, why->code,
                             "Nothing was changed, as the backup before the %s failed (%s)", act,
                             why->code == BG_DAMAGED_SAVE ? "move the damaged file away first"
                                                          : "--backups names its folder");
}

bool bg_back_up_before(BgRun *run, const char *act) {
    Series series = {run};
    return bg_glance(run->store, run->balance, &series.glance, &run->why) &&
           (series.glance.empty || back_up_before(&series, act));
}

bool bg_back_up_if_outdated(BgRun *run) {
    Series series = {run};
    return bg_glance(run->store, run->balance, &series.glance, &run->why) &&
           (!series.glance.outdated || back_up_before(&series, "migration"));
}
