#include "cli/files.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

bool bg_is_standard_stream(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

bool bg_data_path(const char *name, const char *flag, char path[PATH_MAX], BgRefusal *why) {
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    int size = 0;
    if (data && data[0] == '/') {
        size = snprintf(path, PATH_MAX, "%s/bogatyri/%s", data, name);
    } else if (home && home[0]) {
        size = snprintf(path, PATH_MAX, "%s/.local/share/bogatyri/%s", home, name);
    } else {
        return bg_refusal_set(why, BG_MISSING_FIELD,
                              "Neither XDG_DATA_HOME nor HOME is set, so give %s.", flag);
    }
    return size < PATH_MAX ||
           bg_refusal_set(why, BG_OUT_OF_RANGE, "The data folder's path is too long, so give %s.",
                          flag);
}

void bg_make_folders_above(char *path, unsigned mode) {
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, mode);
        *slash = '/';
    }
}

static bool cannot(const char *verb, const char *path, BgRefusal *why) {
    return bg_refusal_set(why, BG_CANNOT_STORE, "Cannot %s %s: %s.", verb,
                          bg_is_standard_stream(path) ? "standard input" : path, strerror(errno));
}

FILE *bg_input_open(const char *path, BgRefusal *why) {
    FILE *input = bg_is_standard_stream(path) ? stdin : fopen(path, "rbe");
    if (!input) {
        cannot("read", path, why);
    }
    return input;
}

bool bg_input_close(FILE *input, const char *path, BgRefusal *why) {
    bool read = !ferror(input) || cannot("read", path, why);
    if (input != stdin) {
        fclose(input);
    }
    return read;
}

bool bg_input_is_narrow(const BgBuffer *start, BgRefusal *why) {
    return start->size < 2 ||
           (memcmp(start->bytes, "\xFF\xFE", 2) != 0 && memcmp(start->bytes, "\xFE\xFF", 2) != 0) ||
           bg_refusal_set(why, BG_MALFORMED, "The input is UTF-16. Save it as UTF-8.");
}

bool bg_read_whole(const char *path, size_t limit, BgBuffer *text, BgRefusal *why) {
    FILE *input = bg_input_open(path, why);
    if (!input) {
        return false;
    }
    struct stat status;
    bool too_large = fstat(fileno(input), &status) == 0 && (size_t)status.st_size > limit;
    for (size_t size = 1; size > 0 && !too_large && !text->failed;) {
        char piece[65536];
        size = fread(piece, 1, sizeof piece, input);
        bg_buffer_add(text, piece, size);
        too_large = text->size > limit;
    }
    return bg_input_close(input, path, why) &&
           (!too_large ||
            bg_refusal_set(why, BG_TOO_LARGE, "The input passes %zu bytes.", limit)) &&
           (!text->failed || bg_refusal_set(why, BG_INTERNAL, "Memory ran out.")) &&
           bg_input_is_narrow(text, why);
}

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
    } else if (store->uses_file(store, path)) {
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

bool bg_replace_file(const char *path, BgStore *store, BgFileWriter *write, void *context,
                     BgRefusal *why) {
    // A symbolic link stays, and what it names is replaced.
    char resolved[PATH_MAX];
    const char *target = realpath(path, resolved) ? resolved : path;
    if (!bg_may_replace(target, store, why)) {
        return false;
    }
    char draft[PATH_MAX + 16];
    snprintf(draft, sizeof draft, "%s.draft-XXXXXX", target);
    int file = mkostemp(draft, O_CLOEXEC);
    if (file < 0) {
        return cannot("write", path, why);
    }
    bool replaced =
        write(draft, context, why) &&
        ((fsync(file) == 0 && rename(draft, target) == 0) || cannot("write", path, why));
    close(file);
    if (replaced) {
        sync_folder_of(draft);
    } else {
        unlink(draft);
    }
    return replaced;
}
