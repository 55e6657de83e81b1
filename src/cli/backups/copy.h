// Copies of a store that are known to be whole.
#pragma once

#include "cli/subcommands.h"

// Reads every row of the run's store, and refuses a damaged one. Adds their sizes to `bytes`.
bool bg_verify_store(const BgRun *run, uint64_t *bytes, BgRefusal *why);

// The same for the realm in a file that was just written.
bool bg_verify_file(const BgRun *run, const char *path, BgRefusal *why);

// Copies the run's store into the empty file at `draft`, and verifies the copy.
bool bg_copy_verified(const BgRun *run, const char *draft, BgRefusal *why);
