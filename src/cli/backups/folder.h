// The folder of a realm's automatic backups. Each is OCCASION-NUMBER-TIME-TAG.db, such as
// daily-00012-2026-03-01T000001Z-1a2b3c4d.db, and no file of another name or tag is ever touched.
// The number gives their order, since the host's date may be wrong.
#pragma once

#include <time.h>

#include "cli/backups/glance.h"
#include "cli/drafts.h"
#include "cli/subcommands.h"

#define BG_BACKUP_PATH_SIZE (PATH_MAX + NAME_MAX + 1)

typedef struct {
    char name[NAME_MAX + 1];
    long number; // 0 in a name from the first release, which had none
    time_t made;
} BgBackup;

// One realm's backups of one occasion.
typedef struct {
    BgRun *run;
    char occasion[32];
    BgGlance glance; // of the realm
    // The rest is filled by bg_series_open.
    char folder[PATH_MAX];
    int lock;
    BgBackup *backups; // oldest first
    size_t count;
} BgSeries;

bool bg_backups_folder(BgRun *run, char folder[PATH_MAX]);

// Makes the folder, waits for whoever else is at work in it, and lists the series. Close it even
// if this fails.
bool bg_series_open(BgSeries *series);
void bg_series_close(BgSeries *series);

void bg_series_path(const BgSeries *series, size_t index, char path[BG_BACKUP_PATH_SIZE]);

// Adds a backup at the end, whole or not at all.
bool bg_series_add(BgSeries *series, time_t now, BgFileWriter *write, void *context);

// Deletes that backup's file, unless somebody has opened it as a realm.
void bg_series_discard(const BgSeries *series, size_t index);
