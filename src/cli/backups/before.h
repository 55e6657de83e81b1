// The backups that must succeed before a realm is changed or replaced. Each says on standard error
// where it is kept, and none is ever rotated away.
#pragma once

#include "cli/subcommands.h"

// Backs the run's open store up before an `act`, such as "reset". An empty store needs none.
bool bg_back_up_before(BgRun *run, const char *act);

// The same, if loading the realm would migrate it. It also sets the run's `created`.
bool bg_back_up_if_outdated(BgRun *run);

// The same for the locked file at `path` and its log, byte for byte and without opening them as a
// database, so that they are kept however damaged they are.
bool bg_keep_as_found(BgRun *run, const char *path, const char *act);

// As bg_back_up_before, but through a store of its own, since a server's belongs to another thread.
bool bg_back_up_beside(const BgRun *run, const char *act, BgRefusal *why);

// The same, as a BgBackupMaker for a BgRun.
bool bg_back_up_before_season(void *run, BgRefusal *why);
