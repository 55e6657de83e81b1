#include "server/log.h"

#include <stdarg.h>
#include <stdio.h>
#include <time.h>

void bg_log(const char *format, ...) {
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    for (char *at = line; *at; at++) {
        *at = (char)((unsigned char)*at < ' ' || *at == 0x7F ? '?' : *at);
    }
    char stamp[32];
    struct tm parts;
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&(time_t){time(NULL)}, &parts));
    fprintf(stderr, "%s %s\n", stamp, line);
}
