#include "server/log.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "core/text.h"
#include "server/host/names.h"

char *bg_defuse(char *text) {
    char *to = text;
    for (const char *from = text; *from;) {
        char character[5] = "";
        size_t size = bg_character_size(from, bg_text_size(from, 4));
        size += size == 0;
        memcpy(character, from, size);
        from += size;
        if (bg_has_controls(character)) {
            *to++ = '?';
        } else {
            memcpy(to, character, size);
            to += size;
        }
    }
    *to = '\0';
    return text;
}

void bg_log(const char *format, ...) {
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    char stamp[32];
    struct tm parts;
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&(time_t){time(NULL)}, &parts));
    fprintf(stderr, "%s %s\n", stamp, bg_defuse(line));
}
