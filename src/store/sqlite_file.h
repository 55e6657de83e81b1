// The database as a file: what is done before SQLite, which may write on opening, is let near it.
#pragma once

#include "store/store.h"

#define BG_APPLICATION_ID 0x42475459 // "BGTY"
#define BG_STORE_VERSION 2

typedef struct {
    int descriptor; // holds the lock; closing it before SQLite's own would drop SQLite's locks
    bool created;
} BgRealmFile;

// Opens and, unless it is only to be read, locks a file that is a realm or empty.
bool bg_realm_file_open(BgRealmFile *file, const char *path, BgAccess access, BgRefusal *why);

// Refuses the marks of another program's database, or of a newer release's.
bool bg_realm_file_is_ours(const char *path, int64_t application, int64_t version, BgRefusal *why);

// Whether `path` names the database at `own_path` or one of the files that SQLite keeps beside it.
bool bg_realm_file_is_at(const char *own_path, const char *path);
