#include "core/json.h"

#include <string.h>

#include "core/text.h"

static const char hex_digits[] = "0123456789abcdef";

// Enough for a comma, a field's padded opening and a number.
#define MEMBER_ROOM 72

// The buffer's end, after a comma if one is due, with room for `size` bytes; or NULL.
static inline char *start(BgBuffer *out, size_t size) {
    static const bool opens[256] = {
        ['{'] = true, ['['] = true, [':'] = true, ['\n'] = true, [' '] = true};
    char *at = bg_buffer_room(out, size + 1);
    if (at && out->size > 0) {
        *at = ',';
        at += !opens[(unsigned char)at[-1]];
    }
    return at;
}

static inline void start_with(BgBuffer *out, char first) {
    char *at = start(out, 1);
    if (at) {
        *at = first;
        bg_buffer_reach(out, at + 1);
    }
}

void bg_json_open(BgBuffer *out, char bracket) {
    start_with(out, bracket);
}

void bg_json_close(BgBuffer *out, char bracket) {
    bg_buffer_add_byte(out, bracket);
}

static void write_name(BgBuffer *out, const char *name, bool is_key) {
    size_t size = strlen(name);
    char *at = start(out, size + 3);
    if (at) {
        at[0] = '"';
        memcpy(at + 1, name, size + 1);
        at[size + 1] = '"';
        at[size + 2] = ':';
        bg_buffer_reach(out, at + size + 2 + is_key);
    }
}

void bg_json_key(BgBuffer *out, const char *key) {
    write_name(out, key, true);
}

void bg_json_line(BgBuffer *out) {
    start_with(out, '\n');
}

// The last `count` digits of `value`.
static inline char *spell_digits(char *at, uint64_t value, int count) {
    for (int i = count - 1; i >= 0; i--, value /= 10) {
        at[i] = (char)('0' + value % 10);
    }
    return at + count;
}

// A decimal has no trailing zeros after its point.
static inline char *spell_number(char *at, int64_t value, bool decimal) {
    uint64_t size = value < 0 ? -(uint64_t)value : (uint64_t)value;
    *at = '-';
    at += value < 0;
    uint64_t whole = decimal ? size / BG_ONE : size;
    if (whole < 100) {
        // Most are, and whether one has a second digit is too hard to foresee for a branch.
        *at = (char)('0' + whole / 10);
        at += whole >= 10;
        *at++ = (char)('0' + whole % 10);
    } else {
        int count = 3;
        for (uint64_t rest = whole; rest >= 1000; rest /= 10) {
            count++;
        }
        at = spell_digits(at, whole, count);
    }
    if (decimal && size % BG_ONE != 0) {
        *at = '.';
        for (at = spell_digits(at + 1, size % BG_ONE, 6); at[-1] == '0';) {
            at--;
        }
    }
    return at;
}

static void write_number(BgBuffer *out, int64_t value, bool decimal) {
    char *at = start(out, MEMBER_ROOM);
    if (at) {
        bg_buffer_reach(out, spell_number(at, value, decimal));
    }
}

void bg_json_int(BgBuffer *out, int64_t value) {
    write_number(out, value, false);
}

void bg_json_decimal(BgBuffer *out, BgFixed value) {
    write_number(out, value, true);
}

void bg_json_bool(BgBuffer *out, bool value) {
    char *at = start(out, sizeof "false");
    if (at) {
        memcpy(at, value ? "true\0" : "false", sizeof "false");
        bg_buffer_reach(out, at + (value ? 4 : 5));
    }
}

static void write_hex(BgBuffer *out, unsigned char byte) {
    bg_buffer_add_byte(out, hex_digits[byte >> 4]);
    bg_buffer_add_byte(out, hex_digits[byte & 15]);
}

// How many of these bytes stand in JSON as they are.
static size_t plain_run(const char *text, size_t size) {
    size_t run = 0;
    while (run < size) {
        unsigned char first = (unsigned char)text[run];
        size_t length = first >= 0x80
                            ? bg_character_size(text + run, size - run)
                            : first >= ' ' && first != 0x7F && first != '"' && first != '\\';
        if (length == 0) {
            break;
        }
        run += length;
    }
    return run;
}

static void write_escape(BgBuffer *out, unsigned char byte) {
    if (byte >= 0x80) {
        bg_buffer_add_text(out, "\\ufffd");
    } else if (byte == '"' || byte == '\\') {
        bg_buffer_add_byte(out, '\\');
        bg_buffer_add_byte(out, (char)byte);
    } else {
        bg_buffer_add_text(out, "\\u00");
        write_hex(out, byte);
    }
}

void bg_json_text(BgBuffer *out, const char *text) {
    start_with(out, '"');
    for (const char *end = text + strlen(text); text < end;) {
        size_t run = plain_run(text, (size_t)(end - text));
        bg_buffer_add(out, text, run);
        text += run;
        if (text < end) {
            write_escape(out, (unsigned char)*text++);
        }
    }
    bg_buffer_add_byte(out, '"');
}

static void write_set(BgBuffer *out, const BgNames *names, int64_t bits) {
    bg_json_open(out, '[');
    for (int i = 0; i < names->count; i++) {
        if (bits >> i & 1) {
            write_name(out, names->names[i], false);
        }
    }
    bg_json_close(out, ']');
}

static void write_bytes(BgBuffer *out, const unsigned char *bytes, size_t size) {
    start_with(out, '"');
    for (size_t i = 0; i < size; i++) {
        write_hex(out, bytes[i]);
    }
    bg_buffer_add_byte(out, '"');
}

static void write_list(BgBuffer *out, const BgShape *shape, const BgList *list) {
    bg_json_open(out, '[');
    for (int32_t i = 0; i < list->count; i++) {
        bg_json_object(out, shape, (const char *)list->items + (size_t)i * shape->size);
    }
    bg_json_close(out, ']');
}

static void write_element(BgBuffer *out, const BgField *field, const void *element) {
    switch (field->kind) {
    case BG_KIND_INT:
        bg_json_int(out, bg_element_get(field, element));
        break;
    case BG_KIND_DECIMAL:
        bg_json_decimal(out, bg_element_get(field, element));
        break;
    case BG_KIND_BOOL:
        bg_json_bool(out, bg_element_get(field, element) != 0);
        break;
    case BG_KIND_ENUM:
        write_name(out, field->names->names[bg_element_get(field, element)], false);
        break;
    case BG_KIND_SET:
        write_set(out, field->names, bg_element_get(field, element));
        break;
    case BG_KIND_TEXT:
        bg_json_text(out, element);
        break;
    case BG_KIND_TEXT_POINTER:
        bg_json_text(out, bg_text_pointer_get(element));
        break;
    case BG_KIND_BYTES:
        write_bytes(out, element, bg_element_size(field));
        break;
    case BG_KIND_STRUCT:
        bg_json_object(out, field->shape, element);
        break;
    case BG_KIND_LIST:
        write_list(out, field->shape, element);
        break;
    }
}

static bool is_written(const BgField *field, const char *element) {
    const BgField *leader = field - field->follows;
    return !field->sparse || !bg_element_is_absent(field, element) ||
           !bg_element_is_absent(leader, element - field->offset + leader->offset);
}

static void write_keyed_members(BgBuffer *out, const BgField *field, const char *element) {
    for (int i = 0; i < field->keys->count; i++, element += bg_element_size(field)) {
        if (is_written(field, element)) {
            bg_json_key(out, field->keys->names[i]);
            write_element(out, field, element);
        }
    }
}

static void write_key(BgBuffer *out, const BgField *field) {
    if (field->opening_size == 0) {
        bg_json_key(out, field->name);
        return;
    }
    char *at = start(out, MEMBER_ROOM);
    if (at) {
        memcpy(at, field->opening, sizeof field->opening);
        bg_buffer_reach(out, at + field->opening_size);
    }
}

static bool is_lone_number(const BgField *field) {
    return field->kind <= BG_KIND_DECIMAL && !field->keys && field->opening_size > 0;
}

// Most members are one integer or decimal, so a run of those is written in one go. Returns the
// field after it.
static const BgField *write_numbers(BgBuffer *out, const BgField *field, const BgField *end,
                                    const char *record) {
    char *const first = start(out, (size_t)(end - field) * MEMBER_ROOM);
    if (!first) {
        return end;
    }
    char *at = first;
    for (; field < end && is_lone_number(field); field++) {
        int64_t number = bg_number_get(record + field->offset, field->size);
        if (!field->optional || number != field->absent) {
            bool decimal = field->kind == BG_KIND_DECIMAL;
            char *value = at + field->opening_size;
            memcpy(at, field->opening, sizeof field->opening);
            at = decimal ? spell_number(value, number, true) : spell_number(value, number, false);
            *at++ = ',';
        }
    }
    if (at != first) {
        bg_buffer_reach(out, at - 1);
    }
    return field;
}

static void write_member(BgBuffer *out, const BgField *field, const char *record) {
    const char *value = record + field->offset;
    if (field->flat && field->keys) {
        write_keyed_members(out, field, value);
    } else if (field->flat) {
        bg_json_members(out, field->shape, value);
    } else if (field->keys) {
        write_key(out, field);
        start_with(out, '{');
        write_keyed_members(out, field, value);
        bg_buffer_add_byte(out, '}');
    } else {
        write_key(out, field);
        write_element(out, field, value);
    }
}

void bg_json_members(BgBuffer *out, const BgShape *shape, const void *record) {
    for (int f = 0; f < shape->count;) {
        const BgField *field = &shape->fields[f];
        if (is_lone_number(field)) {
            f += (int)(write_numbers(out, field, shape->fields + shape->count, record) - field);
            continue;
        }
        if (!field->optional || !bg_field_is_absent(field, record)) {
            write_member(out, field, record);
        }
        f++;
    }
    if (shape->write_more) {
        shape->write_more(out, record);
    }
}

void bg_json_object(BgBuffer *out, const BgShape *shape, const void *record) {
    bg_json_open(out, '{');
    bg_json_members(out, shape, record);
    bg_json_close(out, '}');
}
