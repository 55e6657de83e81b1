#include "cli/drafts.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/files.h"
#include "store/sqlite_file.h"

bool bg_is_database(const char *path) {
    static const char magic[] = "SQLite format 3";
    char start[sizeof magic];
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    bool database = file >= 0 && pread(file, start, sizeof start, 0) == sizeof start &&
                    memcmp(start, magic, sizeof magic) == 0;
    if (file >= 0) {
        close(file);
    }
    return database;
}

bool bg_files_are_equal(const char *path, const char *other_path) {
    FILE *files[] = {fopen(path, "rbe"), fopen(other_path, "rbe")};
    bool equal = files[0] && files[1];
    for (size_t size = 1; equal && size > 0;) {
        char pieces[2][16384];
        size = fread(pieces[0], 1, sizeof pieces[0], files[0]);
        equal = fread(pieces[1], 1, sizeof pieces[1], files[1]) == size &&
                memcmp(pieces[0], pieces[1], size) == 0 && !ferror(files[0]) && !ferror(files[1]);
    }
    for (int i = 0; i < BG_COUNT_OF(files); i++) {
        if (files[i]) {
            fclose(files[i]);
        }
    }
    return equal;
}

bool bg_copy_bytes(const char *draft, void *path, BgRefusal *why) {
    int from = open(path, O_RDONLY | O_CLOEXEC);
    int to = from >= 0 ? open(draft, O_WRONLY | O_CLOEXEC) : -1;
    ssize_t sent = to >= 0 ? 1 : -1;
    while (sent > 0) {
        sent = sendfile(to, from, NULL, INT32_MAX);
    }
    const char *fault = sent < 0 ? strerror(errno) : NULL;
    if (!fault && !bg_files_are_equal(path, draft)) {
        fault = "the copy differs";
    }
    if (to >= 0) {
        close(to);
    }
    if (from >= 0) {
        close(from);
    }
    return !fault ||
           bg_refusal_set(why, BG_CANNOT_STORE, "Cannot copy %s: %s.", (char *)path, fault);
}

static bool is_locked(const char *path) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    bool locked = file >= 0 && flock(file, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (file >= 0) {
        close(file);
    }
    return locked;
}

bool bg_may_replace(const char *path, BgStore *store, BgRefusal *why) {
    struct stat status;
    char log[PATH_MAX + 8];
    snprintf(log, sizeof log, "%s-wal", path);
    const char *obstacle = NULL;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        obstacle = S_ISDIR(status.st_mode) ? "is a directory" : "is not a regular file";
    } else if (store && store->uses_file(store, path)) {
        obstacle = "is the realm's own database";
    } else if (is_locked(path)) {
        obstacle = "is a realm that is in use";
    } else if (stat(log, &status) == 0 && status.st_size > 0) {
        // SQLite would apply that log to whatever took the database's place.
        obstacle = "has a database's log beside it";
    }
    return !obstacle || bg_refusal_set(why, BG_CANNOT_STORE, "%s %s. Name another file to write.",
                                       path, obstacle);
}

static void sync_folder_of(char *path) {
    int folder = open(dirname(path), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool bg_write_whole(const char *path, BgFileWriter *write, void *context, BgRefusal *why) {
    char draft[PATH_MAX + 16];
    snprintf(draft, sizeof draft, "%s.draft-XXXXXX", path);
    int file = mkostemp(draft, O_CLOEXEC);
    if (file < 0) {
        return bg_cannot_write(path, why);
    }
    bool replaced = write(draft, context, why) &&
                    ((fsync(file) == 0 && rename(draft, path) == 0) || bg_cannot_write(path, why));
    close(file);
    if (replaced) {
        sync_folder_of(draft);
    } else {
        unlink(draft);
        bg_realm_file_remove_logs(draft);
    }
    return replaced;
}

bool bg_replace_file(const char *path, BgStore *store, BgFileWriter *write, void *context,
                     BgRefusal *why) {
    // A symbolic link stays, and what it names is replaced.
    char resolved[PATH_MAX];
    const char *target = realpath(path, resolved) ? resolved : path;
    return bg_may_replace(target, store, why) && bg_write_whole(target, write, context, why);
}
