// Where a realm's rows are kept. A store knows nothing of what is inside them.
#pragma once

#include "core/refusal.h"
#include "store/batch.h"

typedef enum {
    BG_TO_READ,   // beside a running server
    BG_TO_WRITE,  // takes the exclusive lock
    BG_TO_CREATE, // likewise, and begins an empty store if there is none
} BgAccess;

// A request that has waited in the inbox for longer is not taken.
#define BG_INBOX_SECONDS 30

typedef struct BgStore BgStore;

// One thread uses a store at a time. A member that returns false has filled `why`.
struct BgStore {
    // Hands over one snapshot, in order of (owner, table, id). If the visitor stops, `why` is left
    // as it is.
    bool (*read)(BgStore *store, BgRowVisitor *visit, void *context, BgRefusal *why);
    // Writes the whole batch durably. After a failure all of it or none may be there, and `read`
    // is to be trusted only once a probe has succeeded.
    bool (*commit)(BgStore *store, const BgBatch *batch, BgRefusal *why);
    // A durable write that changes no row.
    bool (*probe)(BgStore *store, BgRefusal *why);
    // Writes one snapshot, as an SQLite realm, into the empty file at `path`.
    bool (*copy)(BgStore *store, const char *path, BgRefusal *why);
    // Whether the store lives in that file, or would, under any of its names.
    bool (*uses_file)(BgStore *store, const char *path);
    // A store that this opening began, and to which nothing was committed, is removed.
    void (*close)(BgStore *store);

    // The inbox, by which a reader asks something of whoever holds the lock. That one takes the
    // oldest request with no reply, if it can, and answers it in a batch.
    bool (*post)(BgStore *store, const char *request, int64_t *number, BgRefusal *why);
    void (*take)(BgStore *store, BgSlip *request);
    // Removes an answered request and gives its reply. With no reply yet it gives an empty one, and
    // removes the request only if told to `withdraw`.
    bool (*collect)(BgStore *store, int64_t number, bool withdraw, BgBuffer *reply, BgRefusal *why);
};

// `address` is what --db was given. NULL after filling `why`.
BgStore *bg_store_open(const char *address, BgAccess access, BgRefusal *why);
