#include "store/postgres_rows.h"

#include <endian.h>
#include <string.h>

#define PIECE_ROWS 10000

// A row with no bytes is to be deleted. Each of those is looked up alone, which leaves the planner
// no join to get wrong. FOR SHARE keeps the fence where it is until the commit has ended.
static const char statements[] =
    "PREPARE confirm (int, bigint) AS SELECT 1 FROM bogatyri.realms WHERE id = $1 AND fence = $2;"
    "PREPARE put (int, bigint, int[], int[], bigint[], bytea[]) AS"
    " WITH held AS (SELECT FROM bogatyri.realms WHERE id = $1 AND fence = $2 FOR SHARE),"
    " given AS (SELECT * FROM unnest($3, $4, $5, $6) AS g (owner, tab, id, packed)"
    "  WHERE EXISTS (SELECT FROM held)),"
    " kept AS (INSERT INTO bogatyri.rows SELECT $1, * FROM given WHERE packed IS NOT NULL"
    "  ON CONFLICT (realm, owner, tab, id) DO UPDATE SET packed = excluded.packed),"
    " gone AS (DELETE FROM bogatyri.rows WHERE ctid = ANY (ARRAY(SELECT"
    "  (SELECT ctid FROM bogatyri.rows r"
    "   WHERE (r.realm, r.owner, r.tab, r.id) = ($1, g.owner, g.tab, g.id))"
    "  FROM given g WHERE packed IS NULL)))"
    " SELECT 1 FROM held";

bool bg_rows_prepare(BgSession *session, BgRefusal *why) {
    return bg_link_run(session->link, &(BgQuery){statements}, why);
}

bool bg_rows_confirm(BgSession *session, BgRefusal *why) {
    return bg_session_fenced(
        session, &(BgQuery){.prepared = "confirm", .values = {session->id, session->fence}}, why);
}

// A negative number becomes one that no table takes.
static int32_t narrow_column(const PGresult *piece, int row, int column) {
    uint32_t value = 0;
    memcpy(&value, bg_pq.PQgetvalue(piece, row, column), sizeof value);
    return be32toh(value) <= INT32_MAX ? (int32_t)be32toh(value) : INT32_MAX;
}

static bool visit_piece(const PGresult *piece, BgRowVisitor *visit, void *context) {
    for (int at = 0, count = bg_pq.PQntuples(piece); at < count; at++) {
        uint64_t id = 0;
        memcpy(&id, bg_pq.PQgetvalue(piece, at, 2), sizeof id);
        BgPackedRow row = {{narrow_column(piece, at, 0)},
                           narrow_column(piece, at, 1),
                           (int64_t)be64toh(id),
                           bg_pq.PQgetvalue(piece, at, 3),
                           (size_t)bg_pq.PQgetlength(piece, at, 3)};
        if (!visit(context, &row)) {
            return false;
        }
    }
    return true;
}

// A cursor is one snapshot, however many pieces are fetched from it.
bool bg_rows_read(BgSession *session, BgRowVisitor *visit, void *context, BgRefusal *why) {
    BgLink *link = session->link;
    BgQuery declare = {
        "DECLARE stored NO SCROLL CURSOR FOR SELECT owner::int, tab::int, id::bigint,"
        " packed FROM bogatyri.rows WHERE realm = $1 ORDER BY 1, 2, 3",
        .values = {session->id}};
    if (!bg_link_run(link, &(BgQuery){"BEGIN READ ONLY"}, why) ||
        !bg_link_run(link, &declare, why)) {
        return false;
    }
    char fetch[32];
    snprintf(fetch, sizeof fetch, "FETCH %d FROM stored", PIECE_ROWS);
    bool going = true;
    for (int count = PIECE_ROWS; going && count == PIECE_ROWS;) {
        PGresult *piece = bg_link_ask(link, &(BgQuery){fetch, .binary = true}, why);
        if (!piece) {
            return false;
        }
        count = bg_pq.PQntuples(piece);
        going = visit_piece(piece, visit, context);
        bg_pq.PQclear(piece);
    }
    return bg_link_run(link, &(BgQuery){"COMMIT"}, going ? why : &(BgRefusal){0}) && going;
}

enum {
    OWNERS,
    TABLES,
    IDS,
    CONTENTS
};

// Rows as four arrays in PostgreSQL's binary form: a heading, then each element after its size.
typedef struct {
    BgSession *session;
    BgRefusal *why;
    BgBuffer arrays[BG_QUERY_ARRAYS];
    uint32_t count;
    bool failed; // `why` is filled
} Piece;

typedef struct {
    uint32_t dimensions;
    uint32_t has_nulls;
    uint32_t type;
    uint32_t count;
    uint32_t first_index;
} ArrayHeading;

static void begin_piece(Piece *piece) {
    piece->count = 0;
    for (int i = 0; i < BG_QUERY_ARRAYS; i++) {
        bg_buffer_clear(&piece->arrays[i]);
        bg_buffer_add(&piece->arrays[i], &(ArrayHeading){0}, sizeof(ArrayHeading));
    }
}

static bool send_piece(Piece *piece) {
    // The fixed ids of int4, int8 and bytea in pg_type.
    static const uint32_t types[] = {[OWNERS] = 23, [TABLES] = 23, [IDS] = 20, [CONTENTS] = 17};
    for (int i = 0; i < BG_QUERY_ARRAYS; i++) {
        if (piece->arrays[i].failed) {
            return false;
        }
        ArrayHeading heading = {htobe32(1), htobe32(i == CONTENTS), htobe32(types[i]),
                                htobe32(piece->count), htobe32(1)};
        memcpy(piece->arrays[i].bytes, &heading, sizeof heading);
    }
    BgSession *session = piece->session;
    BgQuery put = {
        .prepared = "put", .values = {session->id, session->fence}, .arrays = piece->arrays};
    piece->failed = !bg_session_fenced(session, &put, piece->why);
    begin_piece(piece);
    return !piece->failed;
}

static void add_element(BgBuffer *array, const void *bytes, size_t size) {
    bg_buffer_add(array, &(uint32_t){htobe32(bytes ? (uint32_t)size : UINT32_MAX)}, 4);
    if (bytes) {
        bg_buffer_add(array, bytes, size);
    }
}

static bool add_row(void *context, const BgPackedRow *row) {
    Piece *piece = context;
    if (piece->count == PIECE_ROWS && !send_piece(piece)) {
        return false;
    }
    add_element(&piece->arrays[OWNERS], &(uint32_t){htobe32((uint32_t)row->owner.n)}, 4);
    add_element(&piece->arrays[TABLES], &(uint32_t){htobe32((uint32_t)row->table)}, 4);
    add_element(&piece->arrays[IDS], &(uint64_t){htobe64((uint64_t)row->id)}, 8);
    add_element(&piece->arrays[CONTENTS], row->bytes, row->size);
    piece->count++;
    return true;
}

// Checks the fence even if there are no rows.
static bool send_rows(BgSession *session, const BgBatch *batch, BgRefusal *why) {
    Piece piece = {session, why};
    begin_piece(&piece);
    bool sent = bg_batch_visit(batch, add_row, &piece) && send_piece(&piece);
    for (int i = 0; i < BG_QUERY_ARRAYS; i++) {
        bg_buffer_free(&piece.arrays[i]);
    }
    if (!sent && !piece.failed) {
        bg_link_drop(session->link);
        bg_refusal_set(why, BG_INTERNAL, "Memory ran out for a commit.");
    }
    return sent;
}

bool bg_rows_commit(BgSession *session, const BgBatch *batch, BgRefusal *why) {
    BgLink *link = session->link;
    bool answers = batch->answer.number != 0;
    if (batch->count <= PIECE_ROWS && !batch->replaces_all && !answers) {
        return send_rows(session, batch, why); // one statement, which is its own transaction
    }
    char number[BG_DIGITS_SIZE];
    snprintf(number, sizeof number, "%lld", (long long)batch->answer.number);
    BgBuffer reply = batch->answer.text;
    BgQuery clear = {"DELETE FROM bogatyri.rows WHERE realm = $1", .values = {session->id},
                     .slow = true};
    BgQuery answer = {
        "UPDATE bogatyri.inbox SET reply = $3, request = '' WHERE realm = $1 AND number = $2",
        .values = {session->id, number, reply.size > 0 ? bg_buffer_text(&reply) : ""}};
    return bg_link_run(link, &(BgQuery){"BEGIN"}, why) &&
           (!batch->replaces_all || bg_link_run(link, &clear, why)) &&
           send_rows(session, batch, why) && (!answers || bg_link_run(link, &answer, why)) &&
           bg_link_run(link, &(BgQuery){"COMMIT"}, why);
}
