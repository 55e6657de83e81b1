#include "store/sqlite_check.h"

#include <stddef.h>

bool bg_check_pages(sqlite3 *db, bool *sound) {
    sqlite3_stmt *check = NULL;
    if (sqlite3_prepare_v2(db, "SELECT quick_check = 'ok' FROM pragma_quick_check(1)", -1, &check,
                           NULL) != SQLITE_OK) {
        return false;
    }
    *sound = sqlite3_step(check) == SQLITE_ROW && sqlite3_column_int(check, 0);
    return sqlite3_finalize(check) == SQLITE_OK;
}

static void *run(void *context) {
    BgSideCheck *check = context;
    sqlite3 *db = NULL;
    bool sound = false;
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX;
    check->sound = sqlite3_open_v2(check->path, &db, flags, NULL) == SQLITE_OK &&
                   bg_check_pages(db, &sound) && sound;
    sqlite3_close(db);
    return NULL;
}

void bg_side_check_start(BgSideCheck *check, const char *path) {
    bg_side_check_passes(check); // one whose read was left by a fault
    check->path = path;
    check->running = pthread_create(&check->thread, NULL, run, check) == 0;
}

bool bg_side_check_passes(BgSideCheck *check) {
    bool ran = check->running && pthread_join(check->thread, NULL) == 0;
    check->running = false;
    return ran && check->sound;
}
