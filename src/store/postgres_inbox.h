// The inbox's table, as store.h describes its use. Its times are the database's own.
#pragma once

#include "store/postgres_session.h"

bool bg_postgres_post(BgSession *session, const char *request, int64_t *number, BgRefusal *why);
void bg_postgres_take(BgSession *session, BgSlip *request);
bool bg_postgres_collect(BgSession *session, int64_t number, bool withdraw, BgBuffer *reply,
                         BgRefusal *why);
