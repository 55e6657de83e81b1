#include "core/json.h"

#include <string.h>

#include "core/text.h"

static const char hex_digits[] = "0123456789abcdef";

static void separate(BgBuffer *out) {
    if (out->size == 0) {
        return;
    }
    char last = out->bytes[out->size - 1];
    if (last != '{' && last != '[' && last != ':' && last != '\n' && last != ' ') {
        bg_buffer_add_byte(out, ',');
    }
}

void bg_json_open(BgBuffer *out, char bracket) {
    separate(out);
    bg_buffer_add_byte(out, bracket);
}

void bg_json_close(BgBuffer *out, char bracket) {
    bg_buffer_add_byte(out, bracket);
}

static void write_name(BgBuffer *out, const char *name) {
    separate(out);
    bg_buffer_add_byte(out, '"');
    bg_buffer_add_text(out, name);
    bg_buffer_add_byte(out, '"');
}

void bg_json_key(BgBuffer *out, const char *key) {
    write_name(out, key);
    bg_buffer_add_byte(out, ':');
}

void bg_json_line(BgBuffer *out) {
    separate(out);
    bg_buffer_add_byte(out, '\n');
}

// Writes value ÷ 10^places, without trailing zeros after the point.
static void write_number(BgBuffer *out, int64_t value, int places) {
    uint64_t digits = value < 0 ? -(uint64_t)value : (uint64_t)value;
    for (; places > 0 && digits % 10 == 0; places--) {
        digits /= 10;
    }
    char text[24];
    char *start = text + sizeof text;
    do {
        *--start = (char)('0' + digits % 10);
        digits /= 10;
        if (--places == 0) {
            *--start = '.';
        }
    } while (digits > 0 || places >= 0);
    if (value < 0) {
        *--start = '-';
    }
    separate(out);
    bg_buffer_add(out, start, (size_t)(text + sizeof text - start));
}

void bg_json_int(BgBuffer *out, int64_t value) {
    write_number(out, value, 0);
}

void bg_json_decimal(BgBuffer *out, BgFixed value) {
    write_number(out, value, 6);
}

void bg_json_bool(BgBuffer *out, bool value) {
    separate(out);
    bg_buffer_add_text(out, value ? "true" : "false");
}

static void write_hex(BgBuffer *out, unsigned char byte) {
    bg_buffer_add_byte(out, hex_digits[byte >> 4]);
    bg_buffer_add_byte(out, hex_digits[byte & 15]);
}

void bg_json_text(BgBuffer *out, const char *text) {
    separate(out);
    bg_buffer_add_byte(out, '"');
    for (size_t left = strlen(text); left > 0;) {
        unsigned char first = (unsigned char)*text;
        size_t length = bg_character_size(text, left);
        if (length == 0) {
            bg_buffer_add_text(out, "\\ufffd");
            length = 1;
        } else if (first < ' ' || first == 0x7F) {
            bg_buffer_add_text(out, "\\u00");
            write_hex(out, first);
        } else {
            if (first == '"' || first == '\\') {
                bg_buffer_add_byte(out, '\\');
            }
            bg_buffer_add(out, text, length);
        }
        text += length;
        left -= length;
    }
    bg_buffer_add_byte(out, '"');
}

static void write_set(BgBuffer *out, const BgNames *names, int64_t bits) {
    bg_json_open(out, '[');
    for (int i = 0; i < names->count; i++) {
        if (bits >> i & 1) {
            write_name(out, names->names[i]);
        }
    }
    bg_json_close(out, ']');
}

static void write_bytes(BgBuffer *out, const unsigned char *bytes, size_t size) {
    separate(out);
    bg_buffer_add_byte(out, '"');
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
        write_name(out, field->names->names[bg_element_get(field, element)]);
        break;
    case BG_KIND_SET:
        write_set(out, field->names, bg_element_get(field, element));
        break;
    case BG_KIND_TEXT:
        bg_json_text(out, element);
        break;
    case BG_KIND_TEXT_POINTER:
        bg_json_text(out, *(const char *const *)element);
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

void bg_json_members(BgBuffer *out, const BgShape *shape, const void *record) {
    for (int f = 0; f < shape->count; f++) {
        const BgField *field = &shape->fields[f];
        const char *value = (const char *)record + field->offset;
        if (field->optional && bg_field_is_absent(field, record)) {
            continue;
        }
        if (field->flat && field->keys) {
            write_keyed_members(out, field, value);
        } else if (field->flat) {
            bg_json_members(out, field->shape, value);
        } else if (field->keys) {
            bg_json_key(out, field->name);
            bg_json_open(out, '{');
            write_keyed_members(out, field, value);
            bg_json_close(out, '}');
        } else {
            bg_json_key(out, field->name);
            write_element(out, field, value);
        }
    }
}

void bg_json_object(BgBuffer *out, const BgShape *shape, const void *record) {
    bg_json_open(out, '{');
    bg_json_members(out, shape, record);
    bg_json_close(out, '}');
}
