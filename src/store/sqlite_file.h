// The database as a file: what is done before SQLite, which may write on opening, is let near it.
#pragma once

#include "store/store.h"

#define BG_APPLICATION_ID 0x42475459 // "BGTY"
#define BG_STORE_VERSION 2

typedef struct {
    int descriptor; // holds the lock; closing it before SQLite's own would drop SQLite's locks
    bool created;
    bool frozen; // it cannot be written where it is, and the lock keeps servers away
} BgRealmFile;

// Opens and, unless it is only to be read, locks a file that is a realm or empty.
bool bg_realm_file_open(BgRealmFile *file, const char *path, BgAccess access, BgRefusal *why);

// Locks whatever regular file is at `path`, damaged or not, and creates it if there is none.
bool bg_realm_file_seize(BgRealmFile *file, const char *path, BgRefusal *why);

// Refuses unless the file is empty or has a realm's marks, of any release.
bool bg_realm_file_is_marked(const BgRealmFile *file, const char *path, BgRefusal *why);

// Whether the realm in that file has ever been opened for writing. A backup has not.
bool bg_realm_file_was_written(const char *path);

// Removes what SQLite keeps beside the database at `path`.
void bg_realm_file_remove_logs(const char *path);

// Refuses the marks of another program's database, or of a newer release's.
bool bg_realm_file_is_ours(const char *path, int64_t application, int64_t version, BgRefusal *why);

// Whether `path` names the database at `own_path` or one of the files that SQLite keeps beside it.
bool bg_realm_file_is_at(const char *own_path, const char *path);
