// Each subcommand is a file of its own. One that returns false has filled the run's `why`.
#pragma once

#include <limits.h>

#include "cli/options.h"

// What a subcommand works with. Whatever it leaves here is released after it.
typedef struct {
    BgOptions options;
    BgBalance *balance;
    char db[PATH_MAX]; // the open store's name, for messages
    BgStore *store;
    bool created; // it held no realm when it was opened for writing
    BgRealm *realm;
    BgBuffer text;
    BgRefusal why;
    bool wrong_call; // for exit status 2 instead of 1
} BgRun;

bool bg_run_serve(BgRun *run);
bool bg_run_play(BgRun *run);
bool bg_run_battle(BgRun *run);
bool bg_run_admin(BgRun *run);
void bg_admin_describe(FILE *out);
bool bg_run_simulate(BgRun *run);
bool bg_run_balance_export(BgRun *run);
bool bg_run_balance_check(BgRun *run);
bool bg_run_export(BgRun *run);
bool bg_run_import(BgRun *run);
bool bg_run_restore(BgRun *run);
bool bg_run_check(BgRun *run);
bool bg_run_backup(BgRun *run);
bool bg_run_reset(BgRun *run);
bool bg_run_populate(BgRun *run);
bool bg_run_schema(BgRun *run);

void bg_run_release(BgRun *run);

// Puts in `db` the file that --db names, or the default one.
bool bg_find_file(BgRun *run, BgAccess access);

// Opens the store that --db and --realm name, or the default one.
bool bg_open_store(BgRun *run, BgAccess access);

// The same, and loads its realm.
bool bg_open_realm(BgRun *run, BgAccess access);

// Begins a game in memory, whose secret follows from its seed.
bool bg_begin_in_memory(BgRun *run);

// Runs `work` in a transaction of the realm, with the run as its context.
bool bg_work_on_realm(BgRun *run, BgWork *work);

// Takes over the realm's refusal. Returns false.
bool bg_realm_refused(BgRun *run);

// As bg_read_balance, and names the ignored columns on standard error.
BgBalance *bg_read_balance_aloud(const char *folder, BgRefusal *why);
