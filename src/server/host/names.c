#include "server/host/names.h"

#include <unicode/uchar.h>
#include <unicode/unorm2.h>
#include <unicode/uscript.h>
#include <unicode/ustring.h>

#define MIN_NAME 3
#define MAX_NAME 24
#define MIN_PASSWORD 8
#define MAX_PASSWORD 200

// Enough for any script's stack of signs; more would spill over other people's lines.
#define MAX_MARKS 4

#define ROOM 1024
#define VIRAMA_CLASS 9
#define BRAILLE_BLANK 0x2800

typedef struct {
    UChar32 at[ROOM];
    int32_t count;
} Characters;

// False if it is not UTF-8 or has no room.
static bool compose(const char *typed, Characters *out) {
    UErrorCode error = U_ZERO_ERROR;
    UChar wide[ROOM];
    UChar composed[ROOM];
    int32_t size = 0;
    u_strFromUTF8(wide, ROOM, &size, typed, -1, &error);
    size = unorm2_normalize(unorm2_getNFCInstance(&error), wide, size, composed, ROOM, &error);
    u_strToUTF32(out->at, ROOM, &out->count, composed, size, &error);
    return U_SUCCESS(error);
}

// `room` holds four bytes a character, and the NUL.
static void encode(const Characters *text, char *out, int32_t room) {
    UErrorCode error = U_ZERO_ERROR;
    UChar wide[ROOM];
    int32_t size = 0;
    u_strFromUTF32(wide, ROOM, &size, text->at, text->count, &error);
    u_strToUTF8(out, room, NULL, wide, size, &error);
}

// Phones add a space after a word, and a variation selector after an emoji.
static void squeeze(Characters *text) {
    int32_t kept = 0;
    for (int32_t i = 0; i < text->count; i++) {
        UChar32 character = u_charType(text->at[i]) == U_SPACE_SEPARATOR ? ' ' : text->at[i];
        bool needless = character == ' ' ? kept == 0 || text->at[kept - 1] == ' '
                                         : u_hasBinaryProperty(character, UCHAR_VARIATION_SELECTOR);
        if (!needless) {
            text->at[kept++] = character;
        }
    }
    text->count = kept - (kept > 0 && text->at[kept - 1] == ' ');
}

// Persian and the scripts of India spell words with the zero-width joiner and non-joiner.
static bool is_spelling(const Characters *text, int32_t at) {
    if ((text->at[at] != 0x200C && text->at[at] != 0x200D) || at == 0) {
        return false;
    }
    UErrorCode error = U_ZERO_ERROR;
    UChar32 before = text->at[at - 1];
    return u_getCombiningClass(before) == VIRAMA_CLASS ||
           uscript_getScript(before, &error) == USCRIPT_ARABIC;
}

static bool is_invisible(UChar32 character) {
    return (U_GET_GC_MASK(character) & (U_GC_C_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK)) != 0 ||
           u_hasBinaryProperty(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) ||
           character == BRAILLE_BLANK;
}

static bool can_be_read(const Characters *text, BgRefusal *why) {
    int marks = MAX_MARKS; // so that none may come first
    for (int32_t i = 0; i < text->count; i++) {
        UChar32 character = text->at[i];
        if (is_invisible(character) && !is_spelling(text, i)) {
            return bg_refusal_set(why, BG_BAD_NAME,
                                  "A name may not hold invisible, control or direction characters, "
                                  "and this one has U+%04X.",
                                  (unsigned)character);
        }
        marks = (U_GET_GC_MASK(character) & U_GC_M_MASK) != 0 ? marks + 1 : 0;
        if (marks > MAX_MARKS) {
            return bg_refusal_set(why, BG_BAD_NAME,
                                  "A name's accents each need a letter, and at most %d share one.",
                                  MAX_MARKS);
        }
    }
    return true;
}

bool bg_tidy_name(const char *typed, char name[BG_NAME_SIZE], BgRefusal *why) {
    Characters text;
    if (!compose(typed, &text)) {
        text.count = 0;
    }
    squeeze(&text);
    if (text.count < MIN_NAME || text.count > MAX_NAME) {
        return bg_refusal_set(why, BG_BAD_NAME, "A name has %d to %d characters.", MIN_NAME,
                              MAX_NAME);
    }
    encode(&text, name, BG_NAME_SIZE);
    return can_be_read(&text, why);
}

bool bg_tidy_password(const char *typed, char password[BG_PASSWORD_SIZE], BgRefusal *why) {
    Characters text;
    if (!compose(typed, &text) || text.count < MIN_PASSWORD || text.count > MAX_PASSWORD) {
        return bg_refusal_set(why, BG_BAD_PASSWORD, "A password has %d to %d characters.",
                              MIN_PASSWORD, MAX_PASSWORD);
    }
    encode(&text, password, BG_PASSWORD_SIZE);
    return true;
}
