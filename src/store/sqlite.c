#include "store/sqlite.h"

#include <errno.h>
#include <limits.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "store/sqlite_check.h"
#include "store/sqlite_file.h"
#include "store/sqlite_inbox.h"
#include "store/sqlite_spool.h"

// A read that has come so far is long enough to share with a second thread.
#define SIDE_CHECK_ROWS 20000

// For VACUUM INTO.
#define OLDEST_SQLITE 3027000

#define QUOTED(value) #value
#define TEXT_OF(value) QUOTED(value)

// Written before the log is switched on, so that the file's own header always has the marks.
static const char schema[] =
    "BEGIN IMMEDIATE;"
    "CREATE TABLE rows (owner INTEGER NOT NULL, tab INTEGER NOT NULL, id INTEGER NOT NULL,"
    " packed BLOB NOT NULL, PRIMARY KEY (owner, tab, id)) WITHOUT ROWID;"
    "CREATE TABLE probe (filler BLOB);" BG_SPOOL_SCHEMA "PRAGMA user_version = " TEXT_OF(
        BG_STORE_VERSION) ";"
                          "PRAGMA application_id = " TEXT_OF(BG_APPLICATION_ID) "; COMMIT";

typedef struct {
    BgStore store;
    BgRealmFile file;
    char *name;
    char *path; // absolute, so that SQLite takes it for neither a URI nor ":memory:"
    sqlite3 *db;
    sqlite3_stmt *put;
    sqlite3_stmt *erase;
    bool keep; // false while it is a new file with nothing in it
    BgSpool spool;
    BgSideCheck check;
} Sqlite;

static bool fail(Sqlite *self, const char *verb, BgRefusal *why) {
    int fault = self->spool.fault;
    int code = fault ? fault : sqlite3_errcode(self->db);
    int cause =
        code == SQLITE_IOERR || code == SQLITE_CANTOPEN ? sqlite3_system_errno(self->db) : 0;
    bool damaged = code == SQLITE_CORRUPT || code == SQLITE_NOTADB;
    bg_refusal_set(why, damaged ? BG_DAMAGED_SAVE : BG_CANNOT_STORE, "Cannot %s %s: %s%s%s.", verb,
                   self->path, fault ? sqlite3_errstr(fault) : sqlite3_errmsg(self->db),
                   cause ? ": " : "", cause ? strerror(cause) : "");
    if (self->db && !sqlite3_get_autocommit(self->db)) {
        sqlite3_exec(self->db, "ROLLBACK", NULL, NULL, NULL);
    }
    self->spool.fault = 0;
    bg_spool_forget(&self->spool);
    return false;
}

static bool run(Sqlite *self, const char *sql) {
    return sqlite3_exec(self->db, sql, NULL, NULL, NULL) == SQLITE_OK;
}

static bool prepare(Sqlite *self, const char *sql, sqlite3_stmt **statement) {
    return sqlite3_prepare_v2(self->db, sql, -1, statement, NULL) == SQLITE_OK;
}

// A number too wide for its place becomes one that no table takes.
static int32_t narrow_column(sqlite3_stmt *select, int column) {
    int64_t value = sqlite3_column_int64(select, column);
    return value >= 0 && value <= INT32_MAX ? (int32_t)value : INT32_MAX;
}

static bool pages_are_sound(Sqlite *self, BgRefusal *why) {
    bool sound = false;
    return (bg_check_pages(self->db, &sound) || fail(self, "read", why)) &&
           (sound || bg_refusal_set(why, BG_DAMAGED_SAVE, "Cannot read %s: a page is malformed.",
                                    self->path));
}

// The table's rows, with the spool's laid over them.
typedef struct {
    Sqlite *self;
    int64_t count;
    sqlite3_stmt *select;
    int step;
    BgRowVisitor *visit;
    void *context;
    bool stopped;
} Merge;

// Hands over the table's rows up to `later`, and then that. NULL is after them all.
static bool merge_row(void *context, const BgPackedRow *later) {
    Merge *merge = context;
    sqlite3_stmt *select = merge->select;
    for (; merge->step == SQLITE_ROW; merge->step = sqlite3_step(select)) {
        const void *bytes = sqlite3_column_blob(select, 3);
        BgPackedRow row = {{narrow_column(select, 0)},
                           narrow_column(select, 1),
                           sqlite3_column_int64(select, 2),
                           bytes ? bytes : "",
                           (size_t)sqlite3_column_bytes(select, 3)};
        int order = later ? bg_row_order(&row, later) : -1;
        if (order > 0) {
            break;
        }
        if (++merge->count == SIDE_CHECK_ROWS && !merge->self->file.frozen) {
            bg_side_check_start(&merge->self->check, merge->self->path);
        }
        if (order < 0 && !merge->visit(merge->context, &row)) {
            merge->stopped = true;
            return false;
        }
    }
    if (merge->step != SQLITE_ROW && merge->step != SQLITE_DONE) {
        return false;
    }
    merge->stopped = later && later->bytes && !merge->visit(merge->context, later);
    return !merge->stopped;
}

static bool read_rows(BgStore *store, BgRowVisitor *visit, void *context, BgRefusal *why) {
    Sqlite *self = (Sqlite *)store;
    Merge merge = {self, .visit = visit, .context = context};
    BgBatch spooled = {0};
    bool read = run(self, "BEGIN") && bg_spool_read(&self->spool, &spooled) &&
                prepare(self, "SELECT owner, tab, id, packed FROM rows ORDER BY owner, tab, id",
                        &merge.select);
    if (read) {
        merge.step = sqlite3_step(merge.select);
        read = bg_batch_visit(&spooled, merge_row, &merge) && merge_row(&merge, NULL);
        bool stepped = merge.step == SQLITE_ROW || merge.step == SQLITE_DONE;
        self->spool.fault = !read && !merge.stopped && stepped ? SQLITE_NOMEM : 0;
    }
    if (!read && !merge.stopped) {
        fail(self, "read", why);
    }
    bg_batch_free(&spooled);
    sqlite3_finalize(merge.select);
    if (!sqlite3_get_autocommit(self->db)) {
        run(self, "COMMIT");
    }
    bool checked = bg_side_check_passes(&self->check) && merge.count >= SIDE_CHECK_ROWS;
    return read && (checked || pages_are_sound(self, why));
}

static bool write_row(void *context, const BgPackedRow *row) {
    Sqlite *self = context;
    sqlite3_stmt *statement = row->bytes ? self->put : self->erase;
    sqlite3_bind_int(statement, 1, row->owner.n);
    sqlite3_bind_int(statement, 2, row->table);
    sqlite3_bind_int64(statement, 3, row->id);
    if (row->bytes) {
        sqlite3_bind_blob(statement, 4, row->bytes, (int)row->size, SQLITE_STATIC);
    }
    sqlite3_step(statement);
    return sqlite3_reset(statement) == SQLITE_OK;
}

// SQLite would go on writing to a log that no later start reads.
static bool is_in_place(Sqlite *self, BgRefusal *why) {
    int moved = 0;
    sqlite3_file_control(self->db, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return !moved || bg_refusal_set(why, BG_CANNOT_STORE,
                                    "%s was moved, deleted or replaced while in use. Put it back, "
                                    "or stop the server and restore a backup.",
                                    self->path);
}

static bool commit(BgStore *store, const BgBatch *batch, BgRefusal *why) {
    Sqlite *self = (Sqlite *)store;
    if (!is_in_place(self, why)) {
        return false;
    }
    if (!run(self, "BEGIN IMMEDIATE") || !bg_spool_write(&self->spool, batch) ||
        (batch->answer.number != 0 && !bg_inbox_answer(self->db, &batch->answer)) ||
        !run(self, "COMMIT")) {
        return fail(self, "write to", why);
    }
    self->keep = true;
    return true;
}

static bool probe(BgStore *store, BgRefusal *why) {
    Sqlite *self = (Sqlite *)store;
    if (!is_in_place(self, why)) {
        return false;
    }
    // Emptying the log first may be all the room that is needed. The filler outweighs a usual
    // commit, so that a disk with one page left does not pass.
    sqlite3_wal_checkpoint_v2(self->db, NULL, SQLITE_CHECKPOINT_PASSIVE, NULL, NULL);
    return run(self, "INSERT INTO probe VALUES (zeroblob(131072)); DELETE FROM probe") ||
           fail(self, "write to", why);
}

static bool copy(BgStore *store, const char *path, BgRefusal *why) {
    Sqlite *self = (Sqlite *)store;
    char *sql = sqlite3_mprintf("VACUUM INTO '%s%q'", path[0] == '/' ? "" : "./", path);
    bool copied = sql && run(self, sql);
    sqlite3_free(sql);
    return copied || fail(self, "copy", why);
}

static bool uses_file(BgStore *store, const char *path) {
    return bg_realm_file_is_at(((Sqlite *)store)->path, path);
}

static bool post(BgStore *store, const char *request, int64_t *number, BgRefusal *why) {
    Sqlite *self = (Sqlite *)store;
    return bg_inbox_post(self->db, request, number) || fail(self, "write to", why);
}

static void take(BgStore *store, BgSlip *request) {
    bg_inbox_take(((Sqlite *)store)->db, request);
}

static bool collect(BgStore *store, int64_t number, bool withdraw, BgBuffer *reply,
                    BgRefusal *why) {
    Sqlite *self = (Sqlite *)store;
    return bg_inbox_collect(self->db, number, withdraw, reply) || fail(self, "read", why);
}

static void close_store(BgStore *store) {
    Sqlite *self = (Sqlite *)store;
    bg_side_check_passes(&self->check);
    // The next start is quicker for it, and nothing is lost if it fails.
    if (self->spool.known && self->spool.first < self->spool.next && run(self, "BEGIN IMMEDIATE") &&
        bg_spool_drain(&self->spool)) {
        run(self, "COMMIT");
    }
    bg_spool_forget(&self->spool);
    sqlite3_finalize(self->put);
    sqlite3_finalize(self->erase);
    sqlite3_close(self->db);
    if (!self->keep && self->path) {
        unlink(self->path);
    }
    if (self->file.descriptor >= 0) {
        close(self->file.descriptor);
    }
    free(self->name);
    free(self->path);
    free(self);
}

// Asks SQLite too, since a crash may have left the truth in its log or journal.
static bool check_marks(Sqlite *self, BgAccess access, BgRefusal *why) {
    sqlite3_stmt *select = NULL;
    if (!prepare(self,
                 "SELECT * FROM pragma_application_id, pragma_user_version, pragma_page_count",
                 &select) ||
        sqlite3_step(select) != SQLITE_ROW) {
        fail(self, "read", why);
        sqlite3_finalize(select);
        return false;
    }
    int64_t application = sqlite3_column_int64(select, 0);
    int64_t version = sqlite3_column_int64(select, 1);
    bool empty = sqlite3_column_int64(select, 2) == 0;
    sqlite3_finalize(select);
    if (empty && access == BG_TO_CREATE) {
        return run(self, schema) || fail(self, "write to", why);
    }
    // Another process may have begun and filled it between this one's look and its lock.
    self->keep = true;
    return bg_realm_file_is_ours(self->path, application, version, why);
}

// With no locks and no shared memory, for which there is no room in a read-only folder. A log that
// a crash has left is read into memory.
static bool connect_frozen(Sqlite *self) {
    sqlite3_str *uri = sqlite3_str_new(NULL);
    sqlite3_str_appendall(uri, "file:");
    for (const char *at = self->path; *at; at++) {
        sqlite3_str_appendf(uri, strchr("%?#", *at) ? "%%%02X" : "%c", *at);
    }
    char log[PATH_MAX + 8];
    snprintf(log, sizeof log, "%s-wal", self->path);
    sqlite3_str_appendall(uri, access(log, F_OK) == 0 ? "?vfs=unix-none" : "?immutable=1");
    char *name = sqlite3_str_finish(uri);
    int flags = SQLITE_OPEN_READONLY | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX;
    bool open = name && sqlite3_open_v2(name, &self->db, flags, NULL) == SQLITE_OK;
    sqlite3_free(name);
    return open &&
           sqlite3_db_config(self->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL) == SQLITE_OK &&
           run(self, "PRAGMA locking_mode = EXCLUSIVE");
}

static bool connect_to(Sqlite *self, BgAccess access, BgRefusal *why) {
    // A reader too opens it for writing where it may, so that it tidies the log away on leaving.
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX;
    if (self->file.frozen ? !connect_frozen(self)
                          : sqlite3_open_v2(self->path, &self->db, flags, NULL) != SQLITE_OK) {
        return fail(self, "open", why);
    }
    // Only the lock's holder checkpoints: in SQLite before 3.51.3, a checkpoint that races with
    // another connection's commit can lose that commit.
    if (access == BG_TO_READ) {
        sqlite3_wal_autocheckpoint(self->db, 0);
    }
    self->spool.db = self->db;
    self->spool.write = write_row;
    self->spool.context = self;
    sqlite3_busy_timeout(self->db, 5000);
    if (!check_marks(self, access, why)) {
        return false;
    }
    return access == BG_TO_READ ||
           (prepare(self,
                    "INSERT INTO rows VALUES (?, ?, ?, ?)"
                    " ON CONFLICT (owner, tab, id) DO UPDATE SET packed = excluded.packed",
                    &self->put) &&
            prepare(self, "DELETE FROM rows WHERE owner = ? AND tab = ? AND id = ?",
                    &self->erase)) ||
           fail(self, "open", why);
}

static BgStore *reader(BgStore *store, BgRefusal *why);

// Takes over `file`.
static Sqlite *open_file(const char *path, BgRealmFile file, BgAccess access, BgRefusal *why) {
    Sqlite *self = calloc(1, sizeof *self);
    if (!self) {
        close(file.descriptor);
        bg_refusal_set(why, BG_INTERNAL, "Memory ran out.");
        return NULL;
    }
    self->file = file;
    self->keep = !file.created;
    self->name = strdup(path);
    self->path = self->name ? realpath(path, NULL) : NULL;
    self->store =
        (BgStore){read_rows, commit, probe,   copy,   uses_file,          close_store,
                  post,      take,   collect, reader, .name = self->name, .path = self->path};
    if (!self->path) {
        bg_refusal_set(why, BG_CANNOT_STORE, "Cannot open %s: %s.", path, strerror(errno));
    }
    if (!self->path || !connect_to(self, access, why)) {
        close_store(&self->store);
        return NULL;
    }
    return self;
}

static BgStore *reader(BgStore *store, BgRefusal *why) {
    return (BgStore *)open_file(store->path, (BgRealmFile){-1}, BG_TO_READ, why);
}

BgStore *bg_sqlite_open(const char *path, BgAccess access, BgRefusal *why) {
    if (sqlite3_libversion_number() < OLDEST_SQLITE) {
        bg_refusal_set(why, BG_CANNOT_STORE, "Bogatyri needs SQLite 3.27 or newer, and this is %s.",
                       sqlite3_libversion());
        return NULL;
    }
    bool is_copy = access == BG_TO_READ && !bg_realm_file_was_written(path);
    BgRealmFile file;
    Sqlite *self =
        bg_realm_file_open(&file, path, access, why) ? open_file(path, file, access, why) : NULL;
    if (self && access != BG_TO_READ &&
        !run(self, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                   "PRAGMA journal_size_limit = 16777216")) {
        fail(self, "open", why);
        close_store(&self->store);
        return NULL;
    }
    if (self) {
        self->store.is_copy = is_copy;
    }
    return (BgStore *)self;
}

typedef struct {
    Sqlite *target;
    BgRefusal *why;
} Filling;

static bool fill_row(void *context, const BgPackedRow *row) {
    Filling *filling = context;
    return write_row(filling->target, row) || fail(filling->target, "write to", filling->why);
}

// With no write-ahead log, so that all is in the file itself once the commit has succeeded.
bool bg_sqlite_fill(BgStore *source, const char *path, BgRefusal *why) {
    Sqlite *self = open_file(path, (BgRealmFile){-1}, BG_TO_CREATE, why);
    if (!self) {
        return false;
    }
    bool filled = (run(self, "BEGIN") || fail(self, "write to", why)) &&
                  source->read(source, fill_row, &(Filling){self, why}, why) &&
                  (run(self, "COMMIT") || fail(self, "write to", why));
    close_store(&self->store);
    return filled;
}
