#include "server/host/reserved_names.h"

#include <string.h>
#include <unicode/uchar.h>
#include <unicode/ustring.h>

const char *const bg_realm_voices[] = {
    "Announcement", "Объявление", "Announcements",   "Объявления",  "TheHost", "ХозяинСервера",
    "Moderator",    "Модератор",  "ADepartedPlayer", "БывшийИгрок", NULL,
};

// Zero at the end of the text, which is UTF-8.
static UChar32 read_character(const char *text, int32_t *at) {
    UChar32 character = 0;
    U8_NEXT_UNSAFE(text, *at, character);
    return character;
}

void bg_bare_name(const char *name, char bare[BG_NAME_SIZE]) {
    for (int32_t start = 0, end = 0; name[start]; start = end) {
        if (u_isalnum(read_character(name, &end))) {
            bare = mempcpy(bare, name + start, (size_t)(end - start));
        }
    }
    *bare = '\0';
}

static const char *spell(UChar32 before, UChar32 letter, const char *rest) {
    static const char *const latin[] = {
        "a", "b", "v", "g", "d", "e",  "zh", "z",  "i",  "y",    "k", "l", "m", "n", "o",  "p",
        "r", "s", "t", "u", "f", "kh", "ts", "ch", "sh", "shch", "",  "y", "",  "e", "yu", "ya"};
    if ((letter == u'и' || letter == u'ы') && strncmp(rest, "й", strlen("й")) == 0 &&
        strchr(" ", rest[strlen("й")])) {
        return "";
    }
    if (letter == u'е' && u_strchr32(u" аеёиоуыэюяъь", before)) {
        return "ye";
    }
    if (letter == u'ё') {
        return "yo";
    }
    return letter >= u'а' && letter <= u'я' ? latin[letter - u'а'] : NULL;
}

void bg_latin_name(const char *name, char latin[2 * BG_NAME_SIZE]) {
    UChar32 before = ' ';
    for (int32_t start = 0, end = 0; name[start]; start = end) {
        UChar32 letter = u_tolower(read_character(name, &end));
        const char *spelt = spell(before, letter, name + end);
        latin = spelt ? stpcpy(latin, spelt) : mempcpy(latin, name + start, (size_t)(end - start));
        before = letter;
    }
    *latin = '\0';
}
