#include "game/spelling.h"

#include <stdio.h>
#include <string.h>

#include "core/json.h"
#include "core/text.h"

#define DIGITS "0123456789"
#define QUOTED_BYTES 40

BgSpelling bg_read_number(const char *text, int places, int64_t *value) {
    bool negative = *text == '-';
    const char *whole = text + negative;
    size_t whole_size = strspn(whole, DIGITS);
    bool has_point = places > 0 && whole[whole_size] == '.';
    const char *fraction = whole + whole_size + has_point;
    size_t fraction_size = strspn(fraction, DIGITS);
    if (whole_size + fraction_size == 0 || fraction[fraction_size] != '\0') {
        return BG_MISSPELT;
    }
    if (fraction_size > (size_t)places && fraction[places + strspn(fraction + places, "0")]) {
        return BG_TOO_FINE;
    }
    int64_t number = 0;
    for (size_t i = 0; i < whole_size + (size_t)places; i++) {
        const char *digit = i < whole_size ? whole + i : fraction + (i - whole_size);
        if (__builtin_mul_overflow(number, 10, &number) ||
            __builtin_add_overflow(number, i < whole_size + fraction_size ? *digit - '0' : 0,
                                   &number)) {
            return BG_TOO_BIG;
        }
    }
    *value = negative ? -number : number;
    return BG_SPELT_WELL;
}

static void add_bound(BgBuffer *out, const BgField *field, const char *lead, int64_t bound) {
    bg_buffer_add_text(out, lead);
    (field->kind == BG_KIND_DECIMAL ? bg_json_decimal : bg_json_int)(out, bound);
}

void bg_say_accepts(const BgField *field, char text[BG_ACCEPTS_SIZE]) {
    BgBuffer out = {0};
    if (field->kind == BG_KIND_ENUM || field->kind == BG_KIND_SET) {
        bg_buffer_add_text(&out, field->kind == BG_KIND_ENUM ? "one of " : "a list of any of ");
        for (int i = (int)field->min; i < field->names->count; i++) {
            bg_buffer_add_text(&out, i > field->min ? ", " : "");
            bg_buffer_add_text(&out, field->names->names[i]);
        }
    } else if (field->kind == BG_KIND_BOOL) {
        bg_buffer_add_text(&out, "true or false");
    } else {
        add_bound(&out, field,
                  field->kind == BG_KIND_INT ? "a whole number from " : "a number from ",
                  field->min);
        add_bound(&out, field, " to ", bg_field_max(field));
    }
    bg_text_copy(text, BG_ACCEPTS_SIZE, bg_buffer_text(&out));
    bg_buffer_free(&out);
}

const char *bg_quoted(const char *text, char quoted[BG_QUOTED_SIZE]) {
    char start[QUOTED_BYTES + sizeof "..."];
    size_t size = bg_text_size(text, QUOTED_BYTES + 1);
    size_t kept = bg_text_cut(text, size, QUOTED_BYTES);
    snprintf(start, sizeof start, "%.*s%s", (int)kept, text, kept < size ? "..." : "");
    BgBuffer out = {0};
    bg_json_text(&out, start);
    bg_text_copy(quoted, BG_QUOTED_SIZE, bg_buffer_text(&out));
    bg_buffer_free(&out);
    return quoted;
}

size_t bg_mark_size(const char *text, size_t size) {
    return size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}
