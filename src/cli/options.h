// The command line's flags. A subcommand names those that it takes.
#pragma once

#include <stdio.h>

#include "server/listener.h"
#include "server/server.h"

typedef enum {
    BG_FLAG_DB = 1 << 0,
    BG_FLAGS_OF_SERVING = 1 << 1,
    BG_FLAGS_OF_CREATION = 1 << 2,
    BG_FLAG_YES = 1 << 3,
    BG_FLAG_CITIES = 1 << 4,
    BG_FLAG_BALANCE = 1 << 5,
    BG_FLAG_LANGUAGE = 1 << 6,
    BG_FLAG_RATE_LIMIT = 1 << 7,
    BG_FLAGS_OF_SIMULATION = 1 << 8,
    BG_FLAGS_OF_ADMIN = 1 << 9, // and words in place of a file
    BG_FLAG_URL = 1 << 10,
} BgFlags;

#define BG_ADMIN_WORDS 3

typedef struct {
    BgMetricsAccess access;
    BgEndpoint endpoint; // with BG_METRICS_APART
} BgMetricsChoice;

typedef struct {
    const char *file;    // the one word that is not a flag, or NULL
    const char *db;      // NULL for the default
    const char *realm;   // its name in a PostgreSQL database, or NULL
    const char *balance; // a folder, or NULL
    const char *words[BG_ADMIN_WORDS];
    const char *reason;
    const char *backups; // a folder, or NULL for the default
    int64_t keep_backups;
    BgEndpoint listen;
    char url[BG_ORIGIN_SIZE]; // at which players open the game; or empty
    BgNetworks proxies;
    BgPushServices push_services;
    BgMetricsChoice metrics;
    BgWishes wishes;
    int64_t rate_limit;
    int64_t catch_up_hours;
    int64_t cities; // 0 if not given
    int64_t days;   // likewise
    int64_t players;
    int64_t search; // generations
    int64_t seeds;
    const char *out;
    const char *against;
    bool realm_typed; // by --db or --realm, and not by a variable
    bool dev;
    bool manual_clock;
    bool russian;
    bool yes;
    bool help;
} BgOptions;

// `words` follow the subcommand's name, and end with NULL. A flag that is not among them is taken
// from its BOGATYRI_* variable, if it has one.
bool bg_options_read(char *const *words, int flags, BgOptions *options, BgRefusal *why);

void bg_options_describe(FILE *out, int flags);
