#include "core/packing.h"

#include <string.h>

static void put_number(BgBuffer *out, int64_t value) {
    uint64_t bits = value < 0 ? ~((uint64_t)value << 1) : (uint64_t)value << 1;
    for (; bits >= 0x80; bits >>= 7) {
        bg_buffer_add_byte(out, (char)(bits | 0x80));
    }
    bg_buffer_add_byte(out, (char)bits);
}

static void put_element(BgBuffer *out, const BgField *field, const char *element) {
    if (bg_field_is_number(field)) {
        put_number(out, bg_element_get(field, element));
    } else if (field->kind != BG_KIND_STRUCT) {
        size_t size = field->kind == BG_KIND_TEXT ? strlen(element) : bg_element_size(field);
        put_number(out, (int64_t)size);
        bg_buffer_add(out, element, size);
    } else if ((field->optional || field->sparse) && bg_element_is_absent(field, element)) {
        put_number(out, 0);
    } else {
        bg_pack(out, field->shape, element);
    }
}

void bg_pack(BgBuffer *out, const BgShape *shape, const void *record) {
    // Absent fields at the end are left out, so that a shape's growth changes no packed row.
    int count = shape->count;
    while (count > 0 && shape->fields[count - 1].optional &&
           bg_field_is_absent(&shape->fields[count - 1], record)) {
        count--;
    }
    put_number(out, count);
    for (int f = 0; f < count; f++) {
        const BgField *field = &shape->fields[f];
        const char *element = (const char *)record + field->offset;
        if (field->keys) {
            put_number(out, field->keys->count);
        }
        for (int i = bg_field_elements(field); i > 0; i--, element += bg_element_size(field)) {
            put_element(out, field, element);
        }
    }
}

typedef struct {
    const unsigned char *at;
    const unsigned char *end;
} Reader;

static bool take_number(Reader *reader, int64_t *value) {
    uint64_t bits = 0;
    for (int shift = 0; shift < 64 && reader->at < reader->end; shift += 7) {
        unsigned char byte = *reader->at++;
        bits |= (uint64_t)(byte & 0x7F) << shift;
        if (byte < 0x80) {
            *value = (int64_t)(bits & 1 ? ~(bits >> 1) : bits >> 1);
            return bits >> shift == byte; // or it had more than 64 bits
        }
    }
    return false;
}

static bool take_count(Reader *reader, int64_t low, int64_t high, int64_t *count) {
    return take_number(reader, count) && *count >= low && *count <= high;
}

static bool take_struct(Reader *reader, const BgShape *shape, char *record, bool may_be_absent);

static bool take_element(Reader *reader, const BgField *field, char *element) {
    int64_t value = 0;
    if (field->kind == BG_KIND_STRUCT) {
        return take_struct(reader, field->shape, element, field->optional || field->sparse);
    }
    if (bg_field_is_number(field)) {
        if (!take_number(reader, &value) || !bg_field_allows(field, value)) {
            return false;
        }
        bg_element_set(field, element, value);
        return true;
    }
    int64_t room = (int64_t)bg_element_size(field);
    bool text = field->kind == BG_KIND_TEXT;
    if (!take_count(reader, text ? 0 : room, room - text, &value) ||
        value > reader->end - reader->at) {
        return false;
    }
    memcpy(element, reader->at, (size_t)value);
    reader->at += value;
    return !text || strlen(element) == (size_t)value;
}

static bool rest_is_optional(const BgShape *shape, int64_t from) {
    while (from < shape->count && shape->fields[from].optional) {
        from++;
    }
    return from == shape->count;
}

static bool take_struct(Reader *reader, const BgShape *shape, char *record, bool may_be_absent) {
    int64_t count = 0;
    if (!take_count(reader, 0, shape->count, &count) ||
        !(rest_is_optional(shape, count) || (count == 0 && may_be_absent))) {
        return false;
    }
    for (int f = 0; f < count; f++) {
        const BgField *field = &shape->fields[f];
        int64_t elements = 1;
        if (field->keys && !take_count(reader, 0, field->keys->count, &elements)) {
            return false;
        }
        for (char *at = record + field->offset; elements-- > 0; at += bg_element_size(field)) {
            if (!take_element(reader, field, at)) {
                return false;
            }
        }
    }
    return true;
}

bool bg_unpack(const void *bytes, size_t size, const BgShape *shape, void *record) {
    if (size == 0) {
        return false;
    }
    Reader reader = {bytes, (const unsigned char *)bytes + size};
    bg_shape_clear(shape, record);
    return take_struct(&reader, shape, record, false) && reader.at == reader.end &&
           !bg_shape_violation(shape, record);
}
