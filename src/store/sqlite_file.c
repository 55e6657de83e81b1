#include "store/sqlite_file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

// The places in SQLite's header.
#define HEADER_SIZE 100
#define JOURNAL_AT 18 // 2 once the file has had a log
#define VERSION_AT 60
#define APPLICATION_AT 68

bool bg_realm_file_is_ours(const char *path, int64_t application, int64_t version, BgRefusal *why) {
    if (application != BG_APPLICATION_ID) {
        return bg_refusal_set(why, BG_DAMAGED_SAVE,
                              "%s is not a realm: it is another program's SQLite database.", path);
    }
    return version <= BG_STORE_VERSION ||
           bg_refusal_set(why, BG_NEWER_SAVE,
                          "%s is from a newer release: its format is %lld, and this one reads up "
                          "to %d.",
                          path, (long long)version, BG_STORE_VERSION);
}

static int64_t big_endian(const unsigned char *bytes) {
    return (int64_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

static bool header_is_ours(int descriptor, const char *path, BgRefusal *why) {
    static const char magic[] = "SQLite format 3";
    unsigned char header[HEADER_SIZE];
    ssize_t size = pread(descriptor, header, sizeof header, 0);
    if (size < 0) {
        return bg_refusal_set(why, BG_CANNOT_STORE, "Cannot read %s: %s.", path, strerror(errno));
    }
    if (size == 0) {
        return true;
    }
    if (size < HEADER_SIZE || memcmp(header, magic, sizeof magic) != 0) {
        return bg_refusal_set(why, BG_DAMAGED_SAVE,
                              "%s is not a realm: it is not an SQLite database.%s", path,
                              header[0] == '{' ? " A save.json is read by `bogatyri import`." : "");
    }
    return bg_realm_file_is_ours(path, big_endian(header + APPLICATION_AT),
                                 big_endian(header + VERSION_AT), why);
}

// SQLite would delete a log whose database is gone, and lay it over a backup put in that one's
// place. The log is looked at first, as a new file is marked before it gets one.
static bool has_no_stray_log(const char *path, BgRefusal *why) {
    char resolved[PATH_MAX];
    char log[PATH_MAX + 8];
    snprintf(log, sizeof log, "%s-wal", realpath(path, resolved) ? resolved : path);
    struct stat status;
    if (stat(log, &status) != 0 || status.st_size == 0) {
        return true;
    }
    unsigned char journal = 0;
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    bool unreadable = descriptor < 0 && errno != ENOENT;
    if (descriptor >= 0) {
        unreadable = pread(descriptor, &journal, 1, JOURNAL_AT) < 0;
        close(descriptor);
    }
    return unreadable || journal == 2 ||
           bg_refusal_set(why, BG_CANNOT_STORE,
                          "%s holds the last changes to a database that was moved or replaced. "
                          "Put that one back, or move this file away too.",
                          log);
}

static bool lock(int descriptor, const char *path, BgRefusal *why) {
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0) {
        return true;
    }
    if (errno == EWOULDBLOCK) {
        return bg_refusal_set(why, BG_BUSY,
                              "%s is in use: another bogatyri has locked it. Stop that server "
                              "first, or give another --db.",
                              path);
    }
    return bg_refusal_set(why, BG_CANNOT_STORE, "Cannot lock %s: %s.", path, strerror(errno));
}

bool bg_realm_file_open(BgRealmFile *file, const char *path, BgAccess access, BgRefusal *why) {
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode)) {
        return bg_refusal_set(why, BG_DAMAGED_SAVE, "%s is not a realm: it is %s.", path,
                              S_ISDIR(status.st_mode) ? "a directory" : "not a regular file");
    }
    if (!has_no_stray_log(path, why)) {
        return false;
    }
    if (access != BG_TO_CREATE && (exists ? status.st_size == 0 : errno == ENOENT)) {
        return bg_refusal_set(why, BG_CANNOT_STORE, "There is no realm at %s.", path);
    }
    int flags = (access == BG_TO_READ ? O_RDONLY : O_RDWR) | (access == BG_TO_CREATE ? O_CREAT : 0);
    int descriptor = open(path, flags | O_CLOEXEC, 0600);
    if (descriptor < 0) {
        return bg_refusal_set(why, BG_CANNOT_STORE, "Cannot open %s: %s.", path, strerror(errno));
    }
    if (!header_is_ours(descriptor, path, why) ||
        (access != BG_TO_READ && !lock(descriptor, path, why))) {
        close(descriptor);
        return false;
    }
    if (exists && status.st_size == 0) {
        fchmod(descriptor, 0600);
    }
    *file = (BgRealmFile){descriptor, .created = !exists};
    return true;
}

bool bg_realm_file_is_at(const char *own_path, const char *path) {
    static const char *const endings[] = {"", "-wal", "-shm", "-journal"};
    struct stat other;
    if (stat(path, &other) != 0) {
        return false;
    }
    for (int i = 0; i < BG_COUNT_OF(endings); i++) {
        char name[PATH_MAX + 16];
        snprintf(name, sizeof name, "%s%s", own_path, endings[i]);
        struct stat own;
        if (stat(name, &own) == 0 && own.st_dev == other.st_dev && own.st_ino == other.st_ino) {
            return true;
        }
    }
    return false;
}
