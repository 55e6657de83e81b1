#include "cli/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool bg_is_standard_stream(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

bool bg_cannot_write(const char *path, BgRefusal *why) {
    return bg_refusal_set(why, BG_CANNOT_STORE, "Cannot write %s: %s.", path, strerror(errno));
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

static bool cannot_read(const char *path, BgRefusal *why) {
    return bg_refusal_set(why, BG_CANNOT_STORE, "Cannot read %s: %s.",
                          bg_is_standard_stream(path) ? "standard input" : path, strerror(errno));
}

FILE *bg_input_open(const char *path, BgRefusal *why) {
    FILE *input = bg_is_standard_stream(path) ? stdin : fopen(path, "rbe");
    if (!input) {
        cannot_read(path, why);
    }
    return input;
}

bool bg_input_close(FILE *input, const char *path, BgRefusal *why) {
    bool read = !ferror(input) || cannot_read(path, why);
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
