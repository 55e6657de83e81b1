#include "store/sqlite_inbox.h"

#include <time.h>

#include "store/store.h"

// Runs one statement, with `number` as ?1 and `text`, unless it is NULL, as ?2. If it gives a row,
// of a number and a text, that goes to `row`.
static bool query(sqlite3 *db, const char *sql, int64_t number, const char *text, BgSlip *row) {
    sqlite3_stmt *statement = NULL;
    if (sqlite3_prepare_v2(db, sql, -1, &statement, NULL) != SQLITE_OK) {
        return false;
    }
    sqlite3_bind_int64(statement, 1, number);
    if (text) {
        sqlite3_bind_text(statement, 2, text, -1, SQLITE_STATIC);
    }
    if (sqlite3_step(statement) == SQLITE_ROW && row) {
        row->number = sqlite3_column_int64(statement, 0);
        const char *found = (const char *)sqlite3_column_text(statement, 1);
        bg_buffer_add_text(&row->text, found ? found : "");
    }
    return sqlite3_finalize(statement) == SQLITE_OK;
}

bool bg_inbox_post(sqlite3 *db, const char *request, int64_t *number) {
    int64_t now = time(NULL);
    bool posted =
        sqlite3_exec(db,
                     "BEGIN IMMEDIATE; CREATE TABLE IF NOT EXISTS inbox (number INTEGER PRIMARY KEY"
                     " AUTOINCREMENT, posted INTEGER NOT NULL, request TEXT NOT NULL, reply TEXT)",
                     NULL, NULL, NULL) == SQLITE_OK &&
        query(db, "DELETE FROM inbox WHERE posted < ?1", now - BG_DAY, NULL, NULL) &&
        query(db, "INSERT INTO inbox (posted, request) VALUES (?1, ?2)", now, request, NULL);
    *number = sqlite3_last_insert_rowid(db);
    return posted && sqlite3_exec(db, "COMMIT", NULL, NULL, NULL) == SQLITE_OK;
}

bool bg_inbox_collect(sqlite3 *db, int64_t number, bool withdraw, BgBuffer *reply) {
    bg_buffer_clear(reply);
    BgSlip row = {.text = *reply};
    bool read = query(db, "SELECT number, reply FROM inbox WHERE number = ?1 AND reply IS NOT NULL",
                      number, NULL, &row);
    *reply = row.text;
    if (!read || (row.number == 0 && !withdraw)) {
        return read;
    }
    // An answered request is never taken again, so one that cannot be deleted now does no harm.
    return query(db, "DELETE FROM inbox WHERE number = ?1", number, NULL, NULL) || row.number != 0;
}

void bg_inbox_take(sqlite3 *db, BgSlip *request) {
    bg_buffer_clear(&request->text);
    request->number = 0;
    if (!query(db,
               "SELECT number, request FROM inbox WHERE reply IS NULL AND posted >= ?1"
               " ORDER BY number LIMIT 1",
               (int64_t)time(NULL) - BG_INBOX_SECONDS, NULL, request) ||
        request->text.failed) {
        request->number = 0;
    }
}

bool bg_inbox_answer(sqlite3 *db, const BgSlip *reply) {
    BgBuffer text = reply->text;
    return query(db, "UPDATE inbox SET reply = ?2, request = '' WHERE number = ?1", reply->number,
                 bg_buffer_text(&text), NULL);
}
