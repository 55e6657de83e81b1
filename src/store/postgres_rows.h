// A realm's rows, to PostgreSQL and back. Both ways go in pieces, so that each statement is short
// enough to count as a heartbeat.
#pragma once

#include "store/postgres_session.h"

// Once for each connection that is to write.
bool bg_rows_prepare(BgSession *session, BgRefusal *why);

bool bg_rows_read(BgSession *session, BgRowVisitor *visit, void *context, BgRefusal *why);
bool bg_rows_commit(BgSession *session, const BgBatch *batch, BgRefusal *why);
bool bg_rows_confirm(BgSession *session, BgRefusal *why);
