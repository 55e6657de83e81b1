#include "core/packing.h"

#include <string.h>

#include "core/text.h"

#define MAX_NUMBER_SIZE 10

static char *spell_number(char *at, int64_t value) {
    uint64_t bits = value < 0 ? ~((uint64_t)value << 1) : (uint64_t)value << 1;
    for (; bits >= 0x80; bits >>= 7) {
        *at++ = (char)(bits | 0x80);
    }
    *at++ = (char)bits;
    return at;
}

static void put_number(BgBuffer *out, int64_t value) {
    char *at = bg_buffer_room(out, MAX_NUMBER_SIZE);
    if (at) {
        bg_buffer_reach(out, spell_number(at, value));
    }
}

static void put_numbers(BgBuffer *out, const char *element, size_t size, int count) {
    char *at = bg_buffer_room(out, (size_t)count * MAX_NUMBER_SIZE);
    if (at) {
        for (; count > 0; count--, element += size) {
            at = spell_number(at, bg_number_get(element, size));
        }
        bg_buffer_reach(out, at);
    }
}

static void put_element(BgBuffer *out, const BgField *field, const char *element) {
    if (field->kind != BG_KIND_STRUCT) {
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
        if (bg_field_is_number(field)) {
            put_numbers(out, element, bg_element_size(field), bg_field_elements(field));
            continue;
        }
        for (int i = bg_field_elements(field); i > 0; i--, element += bg_element_size(field)) {
            put_element(out, field, element);
        }
    }
}

typedef struct {
    const unsigned char *at;
    const unsigned char *end;
    bool left_out; // something that has to be there, so the record needs checking as a whole
} Reader;

static bool take_long_number(Reader *reader, int64_t *value) {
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

static inline bool take_number(Reader *reader, int64_t *value) {
    if (reader->at == reader->end || *reader->at >= 0x80) {
        return take_long_number(reader, value);
    }
    int64_t bits = *reader->at++;
    *value = bits & 1 ? ~(bits >> 1) : bits >> 1;
    return true;
}

static inline bool take_count(Reader *reader, int64_t low, int64_t high, int64_t *count) {
    return take_number(reader, count) && *count >= low && *count <= high;
}

static bool take_struct(Reader *reader, const BgShape *shape, char *record, bool may_be_absent);

static bool take_numbers(Reader *reader, const BgField *field, char *element, int64_t count) {
    size_t size = bg_element_size(field);
    int64_t most = bg_field_max(field);
    for (; count > 0; count--, element += size) {
        int64_t value = 0;
        if (!take_number(reader, &value) || !bg_field_allows(field, most, value)) {
            return false;
        }
        bg_number_set(element, size, value);
    }
    return true;
}

static bool take_element(Reader *reader, const BgField *field, char *element) {
    int64_t value = 0;
    if (field->kind == BG_KIND_STRUCT) {
        bool may_be_absent = field->optional || field->sparse;
        const unsigned char *start = reader->at;
        bool taken = take_struct(reader, field->shape, element, may_be_absent);
        // A struct of no fields is sound if it reads as absent.
        reader->left_out |= taken && (*start & 0x7F) == 0 &&
                            !(may_be_absent && bg_element_is_absent(field, element));
        return taken;
    }
    int64_t room = (int64_t)bg_element_size(field);
    bool text = field->kind == BG_KIND_TEXT;
    if (!take_count(reader, text ? 0 : room, room - text, &value) ||
        value > reader->end - reader->at) {
        return false;
    }
    memcpy(element, reader->at, (size_t)value);
    reader->at += value;
    return !text || bg_text_is_valid(element, (size_t)value);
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
        reader->left_out |= elements < bg_field_elements(field);
        if (bg_field_is_number(field)) {
            if (!take_numbers(reader, field, record + field->offset, elements)) {
                return false;
            }
            continue;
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
           !(reader.left_out && bg_shape_violation(shape, record));
}
