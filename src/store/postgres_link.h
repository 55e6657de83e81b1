// One connection to PostgreSQL, on which nothing waits for ever. Any failure closes it, which ends
// its transaction and frees its lock; only bg_link_connect opens it again.
#pragma once

#include "core/buffer.h"
#include "store/postgres_library.h"

#define BG_QUERY_VALUES 3
#define BG_QUERY_ARRAYS 4

typedef struct {
    const char *sql;                     // several statements only if it has no parameters
    const char *prepared;                // or the name of a prepared one
    const char *values[BG_QUERY_VALUES]; // $1 and on, up to a NULL
    const BgBuffer *arrays;              // if any, BG_QUERY_ARRAYS more, in binary form
    bool binary;                         // the result's form
    bool slow;                           // its time grows with the realm
} BgQuery;

typedef struct BgLink BgLink;

// Both texts must outlast it; `name` is for messages. A query fails after `patience` seconds. NULL
// if memory ran out.
BgLink *bg_link_create(const char *url, const char *name, int patience);
void bg_link_destroy(BgLink *link);

bool bg_link_connect(BgLink *link, bool to_write, BgRefusal *why);
bool bg_link_is_up(BgLink *link);
void bg_link_drop(BgLink *link);

// From now on a thread sends a heartbeat whenever the connection has been idle for a second.
bool bg_link_start_heartbeat(BgLink *link, BgRefusal *why);

// The last statement's result, for PQclear. NULL after filling `why`.
PGresult *bg_link_ask(BgLink *link, const BgQuery *query, BgRefusal *why);

bool bg_link_run(BgLink *link, const BgQuery *query, BgRefusal *why);

// The result's first value, or BG_NONE if it has none.
bool bg_link_number(BgLink *link, const BgQuery *query, int64_t *number, BgRefusal *why);
