#include "store/postgres.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "store/postgres_inbox.h"
#include "store/postgres_rows.h"
#include "store/sqlite.h"

// How long a statement may take. A server has players waiting.
#define SERVER_PATIENCE 5
#define TOOL_PATIENCE 120

typedef struct {
    BgStore store;
    BgSession session;
    char *url;
} Postgres;

static BgSession *session_of(BgStore *store) {
    return &((Postgres *)store)->session;
}

static bool read_rows(BgStore *store, BgRowVisitor *visit, void *context, BgRefusal *why) {
    return bg_rows_read(session_of(store), visit, context, why);
}

static bool commit(BgStore *store, const BgBatch *batch, BgRefusal *why) {
    return bg_rows_commit(session_of(store), batch, why);
}

static bool confirm(BgStore *store, BgRefusal *why) {
    return bg_rows_confirm(session_of(store), why);
}

// Merely hanging up frees the lock a moment later, when the next command may have tried it.
static void release(BgStore *store) {
    BgLink *link = session_of(store)->link;
    bg_link_run(link, &(BgQuery){"SELECT pg_advisory_unlock_all()"}, &(BgRefusal){0});
    bg_link_drop(link);
}

static bool begin(BgSession *session, BgRefusal *why) {
    bool begun = bg_session_begin(session, why) &&
                 (session->access == BG_TO_READ || bg_rows_prepare(session, why));
    if (!begun) {
        bg_link_drop(session->link);
    }
    return begun;
}

// Raising the fence is the durable write.
static bool probe(BgStore *store, BgRefusal *why) {
    BgSession *session = session_of(store);
    return (bg_link_is_up(session->link) || begin(session, why)) && bg_session_lock(session, why);
}

static bool uses_file(BgStore *store, const char *path) {
    (void)store;
    (void)path;
    return false;
}

static bool post(BgStore *store, const char *request, int64_t *number, BgRefusal *why) {
    return bg_postgres_post(session_of(store), request, number, why);
}

static void take(BgStore *store, BgSlip *request) {
    bg_postgres_take(session_of(store), request);
}

static bool collect(BgStore *store, int64_t number, bool withdraw, BgBuffer *reply,
                    BgRefusal *why) {
    return bg_postgres_collect(session_of(store), number, withdraw, reply, why);
}

static BgStore *reader(BgStore *store, BgRefusal *why) {
    return bg_postgres_open(((Postgres *)store)->url, store->realm, BG_TO_READ, why);
}

static void close_store(BgStore *store) {
    Postgres *self = (Postgres *)store;
    BgLink *link = self->session.link;
    if (link && self->session.access != BG_TO_READ) {
        release(store);
    }
    bg_link_destroy(link);
    free(self->url);
    free(self);
}

static bool start(Postgres *self, const char *url, const char *realm, BgRefusal *why) {
    BgSession *session = &self->session;
    if (!bg_pq_load(why) || !bg_postgres_name(url, realm, session->name, why)) {
        return false;
    }
    bg_text_copy(session->realm, sizeof session->realm, realm);
    bool serves = session->access == BG_TO_SERVE;
    self->url = strdup(url);
    if (self->url) {
        session->link =
            bg_link_create(self->url, session->name, serves ? SERVER_PATIENCE : TOOL_PATIENCE);
    }
    return (session->link || bg_refusal_set(why, BG_INTERNAL, "Memory ran out.")) &&
           begin(session, why) &&
           (serves || session->access == BG_TO_READ || bg_session_lock(session, why));
}

BgStore *bg_postgres_open(const char *url, const char *realm, BgAccess access, BgRefusal *why) {
    Postgres *self = calloc(1, sizeof *self);
    if (!self) {
        bg_refusal_set(why, BG_INTERNAL, "Memory ran out.");
        return NULL;
    }
    self->session.access = access;
    self->store = (BgStore){read_rows,
                            commit,
                            probe,
                            bg_sqlite_fill,
                            uses_file,
                            close_store,
                            post,
                            take,
                            collect,
                            reader,
                            confirm,
                            release,
                            .name = self->session.name,
                            .realm = self->session.realm};
    if (!start(self, url, realm ? realm : BG_DEFAULT_REALM, why)) {
        close_store(&self->store);
        return NULL;
    }
    return &self->store;
}
