#include "game/plain_script.h"

#include <string.h>

#include "core/random.h"
#include "core/text.h"

#define JOINER 0x200D
#define MIN_NAME 3
#define MAX_NAME 24

// Reads one code point and moves past it. A byte that is not UTF-8 reads as a control character.
static uint32_t take(const char **text) {
    size_t size = bg_character_size(*text, bg_text_size(*text, 4));
    uint32_t point = size == 0 ? 1 : (unsigned char)**text & (size == 1 ? 0x7FU : 0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        point = point << 6 | ((unsigned char)(*text)[i] & 0x3FU);
    }
    *text += size == 0 ? 1 : size;
    return point;
}

static bool within(uint32_t point, uint32_t first, uint32_t last) {
    return point >= first && point <= last;
}

// Controls, spaces, fillers, and marks of direction and joining.
static bool is_unseen(uint32_t point) {
    return point <= ' ' || within(point, 0x7F, 0xA0) || within(point, 0x2000, 0x200F) ||
           within(point, 0x2028, 0x202F) || within(point, 0x205F, 0x206F) || point == 0x3000 ||
           point == 0xFEFF || point == 0xAD || point == 0x61C || point == 0x2800 || point == 0x3164;
}

// Accents, variation selectors, skin tones and the tags of flags.
static bool clings(uint32_t point) {
    return point == JOINER || within(point, 0x300, 0x36F) || within(point, 0x20D0, 0x20FF) ||
           within(point, 0xFE00, 0xFE0F) || within(point, 0x1F3FB, 0x1F3FF) ||
           within(point, 0xE0020, 0xE007F);
}

static bool is_picture(uint32_t point) {
    return within(point, 0x2190, 0x2BFF) || within(point, 0x1F000, 0x1FAFF);
}

static bool is_flag_half(uint32_t point) {
    return within(point, 0x1F1E6, 0x1F1FF);
}

static const char *after_character(const char *text) {
    uint32_t last = take(&text);
    for (bool first = true; *text != '\0'; first = false) {
        const char *next = text;
        uint32_t point = take(&next);
        if (!clings(point) && !(last == JOINER && is_picture(point)) &&
            !(first && is_flag_half(last) && is_flag_half(point))) {
            break;
        }
        text = next;
        last = point;
    }
    return text;
}

static size_t cut(const char *text, int32_t characters, size_t bytes) {
    const char *end = text;
    for (; characters > 0 && *end != '\0'; characters--) {
        const char *next = after_character(end);
        if ((size_t)(next - text) > bytes) {
            break;
        }
        end = next;
    }
    return (size_t)(end - text);
}

static bool is_blank(const char *text) {
    while (*text != '\0') {
        uint32_t point = take(&text);
        if (!is_unseen(point) && !clings(point)) {
            return false;
        }
    }
    return true;
}

static uint32_t lower_case(uint32_t point) {
    if (within(point, 'A', 'Z') || within(point, 0x410, 0x42F)) {
        return point + 0x20;
    }
    return within(point, 0x400, 0x40F) ? point + 0x50 : point;
}

static bool fit_name(BgRealm *realm, const char *text, BgFitName *fit) {
    size_t size = strlen(text);
    bool fits =
        cut(text, MIN_NAME - 1, size) < size && cut(text, MAX_NAME, BG_NAME_SIZE - 1) == size;
    uint64_t key = 0;
    for (const char *at = text; fits && *at != '\0';) {
        bool at_start = at == text;
        uint32_t point = take(&at);
        fits = point == ' ' ? !at_start && *at != '\0' && *at != ' ' : !is_unseen(point);
        key = bg_mix(key + lower_case(point));
    }
    if (!fits) {
        return bg_refuse(
            realm, BG_BAD_NAME,
            "A name has %d to %d visible characters, with single spaces between words.", MIN_NAME,
            MAX_NAME);
    }
    *fit = (BgFitName){.keys = {key, key, key}};
    memcpy(fit->name, text, size + 1);
    return true;
}

const BgScript bg_plain_script = {fit_name, is_blank, cut};
