// A flipped bit in a page's count of cells hides rows from a query, and is no error to it. SQLite's
// own check finds that, and on a large file runs beside the read.
#pragma once

#include <pthread.h>
#include <sqlite3.h>
#include <stdbool.h>

// False if the check could not be made, and then the connection has the cause.
bool bg_check_pages(sqlite3 *db, bool *sound);

// Zeroed, it is not running.
typedef struct {
    const char *path;
    pthread_t thread;
    bool running;
    bool sound;
} BgSideCheck;

void bg_side_check_start(BgSideCheck *check, const char *path);

// Waits for it. True only if it ran, and found the file sound.
bool bg_side_check_passes(BgSideCheck *check);
