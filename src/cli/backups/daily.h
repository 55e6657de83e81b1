// A thread that backs a served realm up once a day, through a reading store of its own. It logs and
// counts a failure, and tries again in an hour.
#pragma once

#include <time.h>

#include "cli/subcommands.h"

#define BG_DEFAULT_BACKUPS_KEPT 7

typedef struct BgDailyBackups BgDailyBackups;

// Call it once the realm is stored; `clock` is as `time`. With --keep-backups 0 it starts nothing
// and gives NULL.
bool bg_daily_backups_start(BgRun *run, time_t (*clock)(time_t *), BgBackupHealth *health,
                            BgDailyBackups **backups);

// Waits for a backup that is being made. Call it before the store is closed. Takes NULL.
void bg_daily_backups_stop(BgDailyBackups *backups);
