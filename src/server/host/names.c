#include "server/host/names.h"

#include <sodium.h>
#include <string.h>
#include <unicode/uchar.h>
#include <unicode/unorm2.h>
#include <unicode/uscript.h>
#include <unicode/ustring.h>

#include "core/text.h"
#include "server/names.h"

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

void bg_make_password(char password[BG_PASSWORD_SIZE]) {
    static const char letters[] = "abcdefghjkmnpqrstuvwxyz23456789";
    static const char pattern[] = "....-....-....";
    memcpy(password, pattern, sizeof pattern);
    for (char *at = strchr(password, '.'); at; at = strchr(at, '.')) {
        *at = letters[randombytes_uniform(sizeof letters - 1)];
    }
}

// A byte that is not UTF-8 counts as a control character.
static bool has_any(const char *text, bool (*test)(UChar32 character)) {
    while (*text) {
        size_t size = bg_character_size(text, bg_text_size(text, 4));
        UChar32 character = size == 0 ? 1 : (unsigned char)*text & (0x7F >> (size == 1 ? 0 : size));
        for (size_t i = 1; i < size; i++) {
            character = character << 6 | ((unsigned char)text[i] & 0x3F);
        }
        if (test(character)) {
            return true;
        }
        text += size == 0 ? 1 : size;
    }
    return false;
}

// A character newer than ICU's tables is taken to show, as a new emoji does.
static bool shows(UChar32 character) {
    uint32_t unseen = U_GC_CC_MASK | U_GC_CF_MASK | U_GC_Z_MASK | U_GC_MN_MASK | U_GC_ME_MASK;
    return (U_GET_GC_MASK(character) & unseen) == 0 && character != BRAILLE_BLANK &&
           !u_hasBinaryProperty(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
}

bool bg_looks_blank(const char *text) {
    return !has_any(text, shows);
}

static bool is_control(UChar32 character) {
    return (U_GET_GC_MASK(character) & (U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK)) != 0 ||
           u_hasBinaryProperty(character, UCHAR_BIDI_CONTROL);
}

bool bg_has_controls(const char *text) {
    return has_any(text, is_control);
}

size_t bg_code_points(const char *text) {
    size_t count = 0;
    for (; *text; text++) {
        count += ((unsigned char)*text & 0xC0) != 0x80;
    }
    return count;
}

bool bg_fold_name(const char *name, BgFoldedName *folded) {
    UErrorCode error = U_ZERO_ERROR;
    UChar wide[ROOM];
    UChar plain[ROOM];
    int32_t size = 0;
    u_strFromUTF8(wide, ROOM, &size, name, -1, &error);
    size =
        unorm2_normalize(unorm2_getNFKCCasefoldInstance(&error), wide, size, plain, ROOM, &error);
    u_strToUTF8(folded->text, sizeof folded->text, NULL, plain, size, &error);
    return U_SUCCESS(error) && error != U_STRING_NOT_TERMINATED_WARNING;
}
