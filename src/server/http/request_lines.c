#include "server/http/request_lines.h"

#include <ctype.h>
#include <string.h>

#include "core/fixed.h"

// evhttp takes a line in two bites, its text and its end, and an empty line or a plain body in one.
// A chunk is its size's line, its data, and an empty line.
#define LINE_BITES 2
#define CHUNK_BITES 4
#define MAX_BITES (LINE_BITES * BG_MAX_LINES + 2)

#define LONGEST_CHUNK_SIZE 32

// evhttp ignores what follows a space. A body that is not in chunks passes here too, but one that
// starts with a number and a semicolon is refused either way.
static void hide_extension(BgRequestLines *lines, struct evbuffer *input) {
    int64_t size = bg_min((int64_t)evbuffer_get_length(input), LONGEST_CHUNK_SIZE);
    unsigned char *line = size > 0 ? evbuffer_pullup(input, size) : NULL;
    int64_t digits = 0;
    while (line && digits < size && isxdigit(line[digits])) {
        digits++;
    }
    if (!line || digits == size) {
        return;
    }
    lines->bad_chunk_size = digits == 0 || !strchr(" \t;\r\n", line[digits]);
    if (digits > 0 && (line[digits] == ';' || line[digits] == '\t')) {
        line[digits] = ' ';
    }
}

void bg_request_lines_follow(BgRequestLines *lines, struct evbuffer *input, bool bitten) {
    lines->bites += bitten;
    if (lines->body_at > 0) {
        if ((lines->bites - lines->body_at) % CHUNK_BITES == 0) {
            hide_extension(lines, input);
        }
        return;
    }
    char first = '\0';
    if (lines->bites > 0 && lines->bites % LINE_BITES == 0 &&
        evbuffer_copyout(input, &first, 1) == 1 && (first == '\r' || first == '\n')) {
        lines->body_at = lines->bites + 1;
    }
}

bool bg_has_too_many_lines(const BgRequestLines *lines) {
    return lines->bites > MAX_BITES;
}

bool bg_has_bad_chunk(const BgRequestLines *lines) {
    return lines->bad_chunk_size && lines->bites > lines->body_at;
}
