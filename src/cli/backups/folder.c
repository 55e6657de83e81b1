#include "cli/backups/folder.h"

#include <dirent.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "cli/files.h"

#define MOMENT "%Y-%m-%dT%H%M%SZ"
#define MOST_NUMBER 999999999

bool bg_backups_folder(BgRun *run, char folder[PATH_MAX]) {
    if (run->options.backups) {
        snprintf(folder, PATH_MAX, "%s", run->options.backups);
    } else if (!run->store || run->store->path) {
        snprintf(folder, PATH_MAX, "%.*s.backups", PATH_MAX - NAME_MAX, run->db);
    } else {
        char name[NAME_MAX + 1];
        snprintf(name, sizeof name, "%s.backups", run->store->realm);
        for (char *slash = strchr(name, '/'); slash; slash = strchr(slash, '/')) {
            *slash = '_';
        }
        if (!bg_data_path(name, "--backups DIR", folder, &run->why)) {
            return false;
        }
    }
    return strlen(folder) < PATH_MAX - NAME_MAX ||
           bg_refusal_set(&run->why, BG_OUT_OF_RANGE, "The path of the backups is too long.");
}

static const char *tag_of(const BgSeries *series) {
    return series->glance.tag[0] ? series->glance.tag : "damaged";
}

static const char *after(const char *text, const char *start) {
    return text && strncmp(text, start, strlen(start)) == 0 ? text + strlen(start) : NULL;
}

// Returns what follows ".db" in a name of the series, or NULL for any other name.
static const char *read_name(const BgSeries *series, const char *name, BgBackup *backup) {
    *backup = (BgBackup){0};
    snprintf(backup->name, sizeof backup->name, "%s", name);
    const char *rest = after(after(name, series->occasion), "-");
    size_t digits = rest ? strspn(rest, "0123456789") : 0;
    if (digits > strlen("2026")) {
        backup->number = strtol(rest, NULL, 10);
        rest = after(rest + digits, "-");
    }
    struct tm moment = {0};
    rest = rest && backup->number < MOST_NUMBER ? strptime(rest, MOMENT "-", &moment) : NULL;
    backup->made = timegm(&moment);
    return after(after(rest, tag_of(series)), ".db");
}

static bool append(BgSeries *series, const BgBackup *backup) {
    BgBackup *backups = reallocarray(series->backups, series->count + 1, sizeof *backups);
    if (!backups) {
        return bg_refusal_set(&series->run->why, BG_INTERNAL, "Memory ran out.");
    }
    backups[series->count++] = *backup;
    series->backups = backups;
    return true;
}

static int by_age(const void *first, const void *second) {
    const BgBackup *a = first;
    const BgBackup *b = second;
    return a->number != b->number ? (a->number > b->number ? 1 : -1) : strcmp(a->name, b->name);
}

static void discard(const BgSeries *series, const char *name) {
    char path[BG_BACKUP_PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", series->folder, name);
    if (bg_may_replace(path, series->run->store, &(BgRefusal){0})) {
        unlink(path);
    }
}

// It also deletes the drafts of a process that was killed in the middle of a backup.
static bool list(BgSeries *series) {
    DIR *folder = opendir(series->folder);
    bool listed = true;
    for (const struct dirent *entry = NULL; folder && listed && (entry = readdir(folder));) {
        BgBackup backup;
        const char *ending = read_name(series, entry->d_name, &backup);
        if (ending && !*ending) {
            listed = append(series, &backup);
        } else if (ending && fnmatch("*" BG_DRAFT_PATTERN "*", ending, 0) == 0) {
            discard(series, entry->d_name);
        }
    }
    if (folder) {
        closedir(folder);
    }
    if (series->backups) {
        qsort(series->backups, series->count, sizeof *series->backups, by_age);
    }
    return listed;
}

// A server and its standby may share the folder, and both wake at midnight: each would take the
// other's draft for a leftover. A folder that cannot be locked is used all the same.
bool bg_series_open(BgSeries *series) {
    series->lock = -1;
    if (!bg_backups_folder(series->run, series->folder)) {
        return false;
    }
    char inside[BG_BACKUP_PATH_SIZE];
    snprintf(inside, sizeof inside, "%s/", series->folder);
    bg_make_folders_above(inside, 0700);
    series->lock = open(series->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (series->lock >= 0) {
        flock(series->lock, LOCK_EX);
    }
    return list(series);
}

void bg_series_close(BgSeries *series) {
    if (series->lock >= 0) {
        close(series->lock);
    }
    free(series->backups);
}

void bg_series_path(const BgSeries *series, size_t index, char path[BG_BACKUP_PATH_SIZE]) {
    snprintf(path, BG_BACKUP_PATH_SIZE, "%s/%s", series->folder, series->backups[index].name);
}

bool bg_series_add(BgSeries *series, time_t now, BgFileWriter *write, void *context) {
    BgBackup backup = {.number = series->count ? series->backups[series->count - 1].number + 1 : 1,
                       .made = now};
    char moment[32];
    strftime(moment, sizeof moment, MOMENT, gmtime_r(&now, &(struct tm){0}));
    snprintf(backup.name, sizeof backup.name, "%s-%05ld-%s-%s.db", series->occasion, backup.number,
             moment, tag_of(series));
    char path[BG_BACKUP_PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", series->folder, backup.name);
    return bg_replace_file(path, series->run->store, write, context, &series->run->why) &&
           append(series, &backup);
}

void bg_series_discard(const BgSeries *series, size_t index) {
    discard(series, series->backups[index].name);
}
