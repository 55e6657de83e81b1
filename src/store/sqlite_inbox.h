// The inbox's table. It is made by the first request, so a realm may have none, and a release that
// knows nothing of it leaves it alone. On false the connection has the cause.
#pragma once

#include <sqlite3.h>

#include "store/batch.h"

bool bg_inbox_post(sqlite3 *db, const char *request, int64_t *number);
bool bg_inbox_collect(sqlite3 *db, int64_t number, bool withdraw, BgBuffer *reply);
void bg_inbox_take(sqlite3 *db, BgSlip *request);
bool bg_inbox_answer(sqlite3 *db, const BgSlip *reply);
