// The folder of a realm's automatic backups. Each is OCCASION-TIME-TAG.db, such as
// daily-2026-03-01T000001Z-1a2b3c4d.db, and no file of another name or tag is ever touched.
#pragma once

#include <time.h>

#include "cli/subcommands.h"

// Each takes a run whose store is open.

// Makes the backup of that day in UTC unless it is there, then deletes all but the latest
// --keep-backups.
bool bg_back_up_daily(BgRun *run, time_t now);

// Backs the realm up before an `act`, such as "reset", and says where on standard error. An empty
// store needs none. These are never rotated.
bool bg_back_up_before(BgRun *run, const char *act);

// The same, if loading the realm would migrate it.
bool bg_back_up_if_outdated(BgRun *run);
