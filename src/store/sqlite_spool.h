// Rows scattered over a large realm cost a page each. So a commit of many is appended to the table
// `spool` as one record, and its rows wait in memory, in piles of neighbouring players. A full pile
// goes to `rows` at once, and shares pages. A record stays until all its rows have gone there.
//
// Each function is called in a transaction. On false the connection has the cause, unless the
// spool's `fault` does.
#pragma once

#include <sqlite3.h>

#include "store/batch.h"

#define BG_PILES 512

#define BG_SPOOL_SCHEMA \
    "CREATE TABLE spool (number INTEGER PRIMARY KEY, sum INTEGER NOT NULL, record BLOB NOT NULL);"

typedef struct {
    BgBatch rows;
    int64_t since; // the record of its oldest row
} BgPile;

typedef struct {
    sqlite3 *db;
    BgRowVisitor *write; // to the table `rows`
    void *context;
    int fault;  // SQLITE_NOMEM or SQLITE_CORRUPT, or 0
    bool known; // the rest agrees with the file
    // A record's number is its offset in the stream of all records. These are equal if there are
    // none.
    int64_t first;
    int64_t next;
    BgPile piles[BG_PILES];
} BgSpool;

bool bg_spool_write(BgSpool *spool, const BgBatch *batch);

// Moves every row to `rows`.
bool bg_spool_drain(BgSpool *spool);

// Gives the rows in the file's spool, which overrule those in `rows`.
bool bg_spool_read(BgSpool *spool, BgBatch *rows);

// Frees the piles, after a transaction that failed or at the end. The next write reads them anew.
void bg_spool_forget(BgSpool *spool);
