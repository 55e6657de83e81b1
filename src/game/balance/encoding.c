#include "game/balance/encoding.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

#include "contracts/balance.h"
#include "core/text.h"
#include "game/spelling.h"

static bool starts_with(const char *bytes, size_t size, const char *start) {
    return size >= strlen(start) && memcmp(bytes, start, strlen(start)) == 0;
}

static bool is_workbook(const char *bytes, size_t size) {
    static const char *const starts[] = {"PK\x03\x04", "\xD0\xCF\x11\xE0", "<?xml", "<html",
                                         "<!DOCTYPE"};
    for (int i = 0; i < BG_COUNT_OF(starts); i++) {
        if (starts_with(bytes, size, starts[i])) {
            return true;
        }
    }
    return false;
}

static const char *encoding_of(const char *bytes, size_t size) {
    if (starts_with(bytes, size, "\xFF\xFE")) {
        return "UTF-16LE";
    }
    if (starts_with(bytes, size, "\xFE\xFF")) {
        return "UTF-16BE";
    }
    // With no mark, UTF-16 shows by the zero half of each Latin letter.
    size_t zeros[2] = {0};
    for (size_t i = 0; i < size; i++) {
        zeros[i % 2] += bytes[i] == '\0';
    }
    if (zeros[0] + zeros[1] > size / 8) {
        return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
    }
    return bg_mark_size(bytes, size) > 0 || bg_text_is_valid(bytes, size) ? "UTF-8"
                                                                          : "WINDOWS-1251";
}

static bool convert(iconv_t converter, const char *bytes, size_t size, BgBuffer *text) {
    char *from = (char *)bytes;
    for (bool first = true; size > 0; first = false) {
        char piece[4096];
        char *to = piece;
        size_t room = sizeof piece;
        bool stuck = iconv(converter, &from, &size, &to, &room) == (size_t)-1 && errno != E2BIG;
        size_t mark = first ? bg_mark_size(piece, sizeof piece - room) : 0;
        bg_buffer_add(text, piece + mark, sizeof piece - room - mark);
        if (stuck) {
            return false;
        }
    }
    return true;
}

bool bg_decode_sheet(const char *bytes, size_t size, BgBuffer *text, BgRefusal *why) {
    if (is_workbook(bytes, size)) {
        return bg_refusal_set(why, BG_BAD_BALANCE,
                              "This is a workbook under another name. Open it and save it as CSV.");
    }
    const char *encoding = encoding_of(bytes, size);
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return bg_refusal_set(why, BG_BAD_BALANCE,
                              "This system cannot read %s. Save the file as UTF-8.", encoding);
    }
    bool whole = convert(converter, bytes, size, text);
    iconv_close(converter);
    const char *decoded = bg_buffer_text(text);
    if (text->failed) {
        return bg_refusal_set(why, BG_INTERNAL, "Memory ran out.");
    }
    int line = 1;
    for (const char *at = decoded; *at; at++) {
        line += *at == '\n';
    }
    return (whole && strlen(decoded) == text->size) ||
           bg_refusal_set(why, BG_BAD_BALANCE,
                          "line %d: This is not text in %s. Save the file again as CSV.", line,
                          encoding);
}
