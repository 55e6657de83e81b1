#include "core/text.h"

#include <stdint.h>
#include <string.h>

static bool continues(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

size_t bg_text_size(const char *text, size_t limit) {
    size_t size = 0;
    while (size < limit && text[size] != '\0') {
        size++;
    }
    return size;
}

size_t bg_character_size(const char *text, size_t size) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    unsigned char first = (unsigned char)text[0];
    if (first < 0x80) {
        return 1;
    }
    size_t length = 2 + (size_t)(first >= 0xE0) + (size_t)(first >= 0xF0);
    if (first < 0xC0 || first >= 0xF8 || length > size) {
        return 0;
    }
    uint32_t point = first & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if (!continues(text[i])) {
            return 0;
        }
        point = point << 6 | ((unsigned char)text[i] & 0x3FU);
    }
    bool surrogate = point >= 0xD800 && point <= 0xDFFF;
    return point >= least[length] && point <= 0x10FFFF && !surrogate ? length : 0;
}

bool bg_text_is_valid(const char *text, size_t size) {
    for (size_t at = 0; at < size;) {
        size_t length = bg_character_size(text + at, size - at);
        if (length == 0 || text[at] == '\0') {
            return false;
        }
        at += length;
    }
    return true;
}

size_t bg_text_cut(const char *text, size_t size, size_t limit) {
    if (size <= limit) {
        return size;
    }
    while (limit > 0 && continues(text[limit])) {
        limit--;
    }
    return limit;
}

void bg_text_copy(char *to, size_t room, const char *text) {
    size_t size = bg_text_cut(text, strlen(text), room - 1);
    memcpy(to, text, size);
    to[size] = '\0';
}
