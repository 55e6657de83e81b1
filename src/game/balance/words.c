#include "game/balance/words.h"

#include <string.h>

#include "core/shape.h"
#include "core/text.h"

size_t bg_space_size(const char *text, size_t size) {
    // No-break, figure, thin, zero-width and narrow no-break spaces, and a stray byte order mark.
    static const char *const wide[] = {"\u00A0", "\u2007", "\u2009", "\u200B", "\u202F", "\uFEFF"};
    if (size == 0 || (unsigned char)*text < 0x80) {
        return size > 0 && *text != '\0' && strchr(" \t\r\n", *text);
    }
    for (int i = 0; i < BG_COUNT_OF(wide); i++) {
        if (size >= strlen(wide[i]) && memcmp(text, wide[i], strlen(wide[i])) == 0) {
            return strlen(wide[i]);
        }
    }
    return 0;
}

const char *bg_fold(const char *text, char word[BG_WORD_SIZE]) {
    bg_text_copy(word, BG_WORD_SIZE, text);
    for (unsigned char *at = (unsigned char *)word; *at; at++) {
        if (*at >= 'A' && *at <= 'Z') {
            *at += 'a' - 'A';
        } else if (*at == ' ') {
            *at = '_';
        } else if (*at == 0xD0 && at[1] >= 0x90 && at[1] <= 0xAF) {
            unsigned small = 0x430U + at[1] - 0x90U;
            *at++ = (unsigned char)(0xC0U | small >> 6);
            *at = (unsigned char)(0x80U | (small & 0x3FU));
        }
    }
    return word;
}

bool bg_read_yes_or_no(const char *word, bool *yes) {
    static const char *const pairs[] = {"no", "yes", "false", "true", "0",
                                        "1",  "нет", "да",    "ложь", "истина"};
    int position = bg_names_find(&(BgNames)BG_NAMES(pairs), word);
    *yes = position % 2 == 1;
    return position >= 0;
}
