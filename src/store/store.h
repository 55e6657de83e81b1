// Where a realm's rows are kept. A store knows nothing of what is inside them.
#pragma once

#include "core/refusal.h"
#include "store/batch.h"

typedef enum {
    BG_TO_READ,   // beside a running server
    BG_TO_WRITE,  // takes the exclusive lock
    BG_TO_CREATE, // likewise, and begins an empty store if there is none
    BG_TO_SERVE,  // likewise, but a shared store leaves taking the lock to `probe`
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
    // A durable write that changes no row. A shared store first connects and takes the lock, if it
    // must, and refuses as BG_BUSY while another holds that.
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

    // The same realm once more, to read. Any thread may call this while another uses the store.
    // Opening an SQLite file by name a second time would, on closing, drop the first one's locks.
    BgStore *(*reader)(BgStore *store, BgRefusal *why);

    // These two are NULL but in a shared store: one whose lock another process can take away.
    // Whether the lock is still this store's, at some moment during the call.
    bool (*confirm)(BgStore *store, BgRefusal *why);
    // Lets the lock go, until the next probe.
    void (*release)(BgStore *store);

    const char *name;  // for messages; it holds no password
    const char *path;  // an SQLite file's absolute path, or NULL
    const char *realm; // a realm's name in PostgreSQL, or NULL
    bool is_copy;      // a backup's file, which has never been opened for writing
};

// Whether what --db was given is a URL of PostgreSQL's.
bool bg_store_is_shared(const char *address);

// Refuses a --db and --realm that cannot name a file.
bool bg_store_is_file(const char *address, const char *realm, BgRefusal *why);

// `address` and `realm` are what --db and --realm were given; `realm` may be NULL. Returns NULL
// after filling `why`, as BG_MALFORMED if the fault is in those two.
BgStore *bg_store_open_realm(const char *address, const char *realm, BgAccess access,
                             BgRefusal *why);

// The same with no --realm.
BgStore *bg_store_open(const char *address, BgAccess access, BgRefusal *why);
