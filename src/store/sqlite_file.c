#include "store/sqlite_file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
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

static const char *const endings[] = {"", "-journal", "-wal", "-shm"};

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
        return bg_refusal_set(
            why, BG_DAMAGED_SAVE, "%s is not a realm: it is not an SQLite database.%s", path,
            header[0] == '{' ? " A save.json is read by `bogatyri restore`." : "");
    }
    return bg_realm_file_is_ours(path, big_endian(header + APPLICATION_AT),
                                 big_endian(header + VERSION_AT), why);
}

bool bg_realm_file_is_marked(const BgRealmFile *file, const char *path, BgRefusal *why) {
    return header_is_ours(file->descriptor, path, why) || why->code == BG_NEWER_SAVE;
}

// 2 if the file has had a log, 0 if there is no such file, and -1 if it cannot be read.
static int journal_of(const char *path) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0) {
        return errno == ENOENT ? 0 : -1;
    }
    unsigned char journal = 0;
    bool read = pread(descriptor, &journal, 1, JOURNAL_AT) >= 0;
    close(descriptor);
    return read ? journal : -1;
}

bool bg_realm_file_was_written(const char *path) {
    return journal_of(path) == 2;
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
    int journal = journal_of(path);
    return journal < 0 || journal == 2 ||
           bg_refusal_set(why, BG_CANNOT_STORE,
                          "%s holds the last changes to a database that was moved or replaced. "
                          "Put that one back, or use `bogatyri restore`.",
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

static bool is_regular_if_there(const char *path, BgRefusal *why) {
    struct stat status;
    return stat(path, &status) != 0 || S_ISREG(status.st_mode) ||
           bg_refusal_set(why, BG_DAMAGED_SAVE, "%s is not a realm: it is %s.", path,
                          S_ISDIR(status.st_mode) ? "a directory" : "not a regular file");
}

bool bg_realm_file_seize(BgRealmFile *file, const char *path, BgRefusal *why) {
    if (!is_regular_if_there(path, why)) {
        return false;
    }
    bool exists = access(path, F_OK) == 0;
    int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (descriptor < 0) {
        return bg_refusal_set(why, BG_CANNOT_STORE, "Cannot open %s: %s.", path, strerror(errno));
    }
    if (!lock(descriptor, path, why)) {
        close(descriptor);
        return false;
    }
    *file = (BgRealmFile){descriptor, .created = !exists};
    return true;
}

// SQLite reads a database that has had a log only if it can write beside it, or is told that
// nobody else will.
static bool freeze(int descriptor, const char *path) {
    char resolved[PATH_MAX];
    return realpath(path, resolved) &&
           (access(resolved, W_OK) != 0 || access(dirname(resolved), W_OK) != 0) &&
           flock(descriptor, LOCK_SH | LOCK_NB) == 0;
}

bool bg_realm_file_open(BgRealmFile *file, const char *path, BgAccess access, BgRefusal *why) {
    if (!is_regular_if_there(path, why) || !has_no_stray_log(path, why)) {
        return false;
    }
    struct stat status;
    bool exists = stat(path, &status) == 0;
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
    *file = (BgRealmFile){descriptor, !exists, access == BG_TO_READ && freeze(descriptor, path)};
    return true;
}

void bg_realm_file_remove_logs(const char *path) {
    for (int i = 1; i < BG_COUNT_OF(endings); i++) {
        char name[PATH_MAX + 32];
        snprintf(name, sizeof name, "%s%s", path, endings[i]);
        unlink(name);
    }
}

bool bg_realm_file_is_at(const char *own_path, const char *path) {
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
