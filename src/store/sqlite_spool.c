#include "store/sqlite_spool.h"

#include <endian.h>
#include <string.h>

#include "core/fixed.h"
#include "core/random.h"

#define PILE_PLAYERS 256
#define PILE_BYTES 32000

// A commit that touches fewer piles gains nothing, and so a small realm's spool stays empty.
#define WIDE_PILES 32

// A larger commit shares pages by itself.
#define MAX_RECORD_BYTES (4 << 20)

// A pile that holds back more than this goes before it is full.
#define MAX_SPOOL_BYTES (24 << 20)

static bool blame(BgSpool *spool, int fault) {
    spool->fault = fault;
    return false;
}

static int64_t sum_of(const char *bytes, size_t size) {
    uint64_t sum = size;
    for (size_t at = 0; at < size; at += sizeof sum) {
        uint64_t word = 0;
        memcpy(&word, bytes + at, size - at < sizeof word ? size - at : sizeof word);
        sum = bg_mix(sum + le64toh(word));
    }
    return (int64_t)sum;
}

// Runs one statement with `number` as ?1, and any `record` and its sum as ?2 and ?3.
static bool query(BgSpool *spool, const char *sql, int64_t number, const BgBuffer *record,
                  int64_t *result) {
    sqlite3_stmt *statement = NULL;
    if (sqlite3_prepare_v2(spool->db, sql, -1, &statement, NULL) != SQLITE_OK) {
        return false;
    }
    if (sqlite3_bind_parameter_count(statement) > 0) {
        sqlite3_bind_int64(statement, 1, number);
    }
    if (record) {
        sqlite3_bind_blob(statement, 2, record->bytes, (int)record->size, SQLITE_STATIC);
        sqlite3_bind_int64(statement, 3, sum_of(record->bytes, record->size));
    }
    if (sqlite3_step(statement) == SQLITE_ROW && result) {
        *result = sqlite3_column_int64(statement, 0);
    }
    return sqlite3_finalize(statement) == SQLITE_OK;
}

// The file's records, on their way to a visitor whose context is this.
typedef struct {
    BgSpool *spool;
    BgBatch *rows;
    int64_t first;
    int64_t number; // of the record at hand
    int64_t next;
} Reading;

static bool read_records(Reading *reading, BgRowVisitor *visit) {
    BgSpool *spool = reading->spool;
    sqlite3_stmt *select = NULL;
    if (sqlite3_prepare_v2(spool->db, "SELECT number, record, sum FROM spool ORDER BY number", -1,
                           &select, NULL) != SQLITE_OK) {
        return false;
    }
    bool going = true;
    for (bool is_first = true; going && sqlite3_step(select) == SQLITE_ROW; is_first = false) {
        reading->number = sqlite3_column_int64(select, 0);
        const char *bytes = sqlite3_column_blob(select, 1);
        size_t size = (size_t)sqlite3_column_bytes(select, 1);
        reading->first = is_first ? reading->number : reading->first;
        going = (bytes && reading->number >= 0 && reading->number < INT64_MAX / 2 &&
                 (is_first || reading->number == reading->next) &&
                 sum_of(bytes, size) == sqlite3_column_int64(select, 2) &&
                 bg_batch_unpack(bytes, size, visit, reading)) ||
                blame(spool, spool->fault ? spool->fault : SQLITE_CORRUPT);
        reading->next = going ? reading->number + (int64_t)size : 0;
    }
    return sqlite3_finalize(select) == SQLITE_OK && going;
}

static bool gather_row(void *context, const BgPackedRow *row) {
    Reading *reading = context;
    return bg_batch_add(reading->rows, row) || blame(reading->spool, SQLITE_NOMEM);
}

bool bg_spool_read(BgSpool *spool, BgBatch *rows) {
    return read_records(&(Reading){spool, rows}, gather_row);
}

static int pile_of(const BgPackedRow *row) {
    return (int)((uint32_t)row->owner.n / PILE_PLAYERS % BG_PILES);
}

static bool pile_row(void *context, const BgPackedRow *row) {
    Reading *reading = context;
    BgPile *pile = &reading->spool->piles[pile_of(row)];
    pile->since = pile->rows.count == 0 ? reading->number : pile->since;
    return bg_batch_add(&pile->rows, row) || blame(reading->spool, SQLITE_NOMEM);
}

void bg_spool_forget(BgSpool *spool) {
    for (int i = 0; i < BG_PILES; i++) {
        if (spool->piles[i].rows.packed.bytes || spool->piles[i].rows.packed.failed) {
            bg_batch_free(&spool->piles[i].rows);
        }
    }
    spool->known = false;
}

static bool recall(BgSpool *spool) {
    if (spool->known) {
        return true;
    }
    Reading reading = {spool};
    spool->known = read_records(&reading, pile_row);
    spool->first = reading.first;
    spool->next = reading.next;
    return spool->known;
}

static bool write_rows(BgSpool *spool, const BgBatch *rows) {
    // The visit fails without troubling the connection if it has no memory to sort in.
    return bg_batch_visit(rows, spool->write, spool->context) ||
           blame(spool, sqlite3_errcode(spool->db) == SQLITE_OK ? SQLITE_NOMEM : 0);
}

static bool unload(BgSpool *spool, BgPile *pile) {
    bool written = write_rows(spool, &pile->rows);
    bg_batch_free(&pile->rows);
    return written;
}

bool bg_spool_drain(BgSpool *spool) {
    if (!recall(spool) || spool->first == spool->next) {
        return spool->known;
    }
    for (int i = 0; i < BG_PILES; i++) {
        if (spool->piles[i].rows.count > 0 && !unload(spool, &spool->piles[i])) {
            return false;
        }
    }
    spool->first = spool->next;
    return query(spool, "DELETE FROM spool", 0, NULL, NULL);
}

static BgPile *oldest_pile(BgSpool *spool) {
    BgPile *oldest = NULL;
    for (BgPile *pile = spool->piles; pile < spool->piles + BG_PILES; pile++) {
        if (pile->rows.count > 0 && (!oldest || pile->since < oldest->since)) {
            oldest = pile;
        }
    }
    return oldest;
}

// Unloads the piles that are full or too old, and so many of the oldest besides.
static bool unload_some(BgSpool *spool, int besides) {
    for (BgPile *pile = spool->piles; pile < spool->piles + BG_PILES; pile++) {
        if (pile->rows.packed.size >= PILE_BYTES && !unload(spool, pile)) {
            return false;
        }
    }
    for (BgPile *pile = oldest_pile(spool);
         pile && (besides-- > 0 || spool->next - pile->since > MAX_SPOOL_BYTES);
         pile = oldest_pile(spool)) {
        if (!unload(spool, pile)) {
            return false;
        }
    }
    return true;
}

// Deletes spent records, oldest first, as a later one must overrule an earlier. Going little faster
// than records are added, it frees the pages that the next one takes, and never stalls.
static bool trim(BgSpool *spool, size_t added) {
    const BgPile *oldest = oldest_pile(spool);
    int64_t end =
        bg_min(oldest ? oldest->since : spool->next, spool->first + 2 * (int64_t)added + 8192);
    return end <= spool->first ||
           (query(spool, "DELETE FROM spool WHERE number < ?1", end, NULL, NULL) &&
            query(spool, "SELECT coalesce(min(number), ?1) FROM spool", spool->next, NULL,
                  &spool->first));
}

// The realm's own rows are few, or are appended, and never wait.
static bool sort_out_row(void *context, const BgPackedRow *row) {
    Reading *reading = context;
    return row->owner.n == 0 ? reading->spool->write(reading->spool->context, row)
                             : gather_row(context, row) && pile_row(context, row);
}

static bool append(BgSpool *spool, const BgBatch *batch, bool wide) {
    BgBatch record = {0};
    bool appended = bg_batch_unpack(batch->packed.bytes, batch->packed.size, sort_out_row,
                                    &(Reading){spool, &record, .number = spool->next}) &&
                    unload_some(spool, wide ? 0 : 2) && trim(spool, record.packed.size);
    if (appended && record.count > 0 && (spool->first < spool->next || oldest_pile(spool))) {
        appended = query(spool, "INSERT INTO spool (number, record, sum) VALUES (?1, ?2, ?3)",
                         spool->next, &record.packed, NULL);
        spool->next += (int64_t)record.packed.size;
    }
    bg_batch_free(&record);
    return appended;
}

typedef struct {
    bool touched[BG_PILES];
    int count;
} Width;

static bool widen(void *context, const BgPackedRow *row) {
    Width *width = context;
    width->count += !width->touched[pile_of(row)];
    width->touched[pile_of(row)] = true;
    return width->count < WIDE_PILES;
}

bool bg_spool_write(BgSpool *spool, const BgBatch *batch) {
    if (batch->replaces_all) {
        // Unread, so that a damaged one can be replaced.
        bg_spool_forget(spool);
        return sqlite3_exec(spool->db,
                            "DELETE FROM rows; DROP TABLE IF EXISTS spool;" BG_SPOOL_SCHEMA, NULL,
                            NULL, NULL) == SQLITE_OK &&
               write_rows(spool, batch);
    }
    if (batch->packed.size > MAX_RECORD_BYTES) {
        return bg_spool_drain(spool) && write_rows(spool, batch);
    }
    bool wide = !bg_batch_unpack(batch->packed.bytes, batch->packed.size, widen, &(Width){0});
    return recall(spool) && (wide || spool->first < spool->next ? append(spool, batch, wide)
                                                                : write_rows(spool, batch));
}
