// Making the day's backup, and deleting old ones.
#pragma once

#include <time.h>

#include "cli/subcommands.h"

// Backs the run's store up unless the latest backup is of today in UTC, then deletes those beyond
// --keep-backups. Sets `latest` to the date of the last good one, if it finds or makes one.
bool bg_back_up_daily(BgRun *run, time_t now, time_t *latest);
