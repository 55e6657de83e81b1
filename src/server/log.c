#include "server/log.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "core/text.h"
#include "server/host/names.h"

#define MAX_LINE 1024

// The size of the character at `text`, or 1 for a stray byte.
static size_t measure(const char *text, bool *safe) {
    char character[5] = "";
    size_t size = bg_character_size(text, bg_text_size(text, 4));
    size += size == 0;
    memcpy(character, text, size);
    *safe = !bg_has_controls(character);
    return size;
}

char *bg_defuse(char *text) {
    char *to = text;
    for (const char *from = text; *from;) {
        bool safe = false;
        size_t size = measure(from, &safe);
        if (safe) {
            memmove(to, from, size);
            to += size;
        } else {
            *to++ = '?';
        }
        from += size;
    }
    *to = '\0';
    return text;
}

// `to` has room for four bytes for each of `from`, and a NUL.
static void escape(const char *from, char *to) {
    while (*from) {
        bool safe = false;
        for (size_t size = measure(from, &safe); size > 0; size--, from++) {
            if (*from == '\\' || *from == '\n') {
                to = stpcpy(to, *from == '\n' ? "\\n" : "\\\\");
            } else if (safe) {
                *to++ = *from;
            } else {
                to += snprintf(to, 5, "\\x%02X", (unsigned char)*from);
            }
        }
    }
    *to = '\0';
}

void bg_log(const char *format, ...) {
    char line[MAX_LINE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    char escaped[4 * MAX_LINE];
    escape(line, escaped);
    char stamp[32];
    struct tm parts;
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&(time_t){time(NULL)}, &parts));
    fprintf(stderr, "%s %s\n", stamp, escaped);
}
