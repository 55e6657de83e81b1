#include "core/shape.h"

#include <string.h>

#include "core/text.h"

const BgShape bg_nothing = {0};

int bg_names_find(const BgNames *names, const char *name) {
    for (int i = 0; i < names->count; i++) {
        if (strcmp(names->names[i], name) == 0) {
            return i;
        }
    }
    return -1;
}

typedef union {
    int8_t of1;
    int16_t of2;
    int32_t of4;
    int64_t of8;
} Number;

int64_t bg_element_get(const BgField *field, const void *element) {
    Number number;
    switch (bg_element_size(field)) {
    case 1:
        memcpy(&number, element, 1);
        return (int64_t)number.of1;
    case 2:
        memcpy(&number, element, 2);
        return number.of2;
    case 4:
        memcpy(&number, element, 4);
        return number.of4;
    default:
        memcpy(&number, element, 8);
        return number.of8;
    }
}

void bg_element_set(const BgField *field, void *element, int64_t value) {
    switch (bg_element_size(field)) {
    case 1:
        memcpy(element, &(int8_t){(int8_t)value}, 1);
        break;
    case 2:
        memcpy(element, &(int16_t){(int16_t)value}, 2);
        break;
    case 4:
        memcpy(element, &(int32_t){(int32_t)value}, 4);
        break;
    default:
        memcpy(element, &value, 8);
    }
}

int64_t bg_field_max(const BgField *field) {
    switch (field->kind) {
    case BG_KIND_BOOL:
        return 1;
    case BG_KIND_ENUM:
        return field->names->count - 1;
    case BG_KIND_SET:
        return ((int64_t)1 << field->names->count) - 1;
    default: {
        int64_t widest = INT64_MAX >> (64 - 8 * bg_element_size(field));
        return field->max < widest ? field->max : widest;
    }
    }
}

bool bg_field_allows(const BgField *field, int64_t value) {
    return (value >= field->min && value <= bg_field_max(field)) ||
           (value == field->absent && (field->optional || field->sparse));
}

bool bg_element_is_absent(const BgField *field, const void *element) {
    switch (field->kind) {
    case BG_KIND_TEXT:
        return *(const char *)element == '\0';
    case BG_KIND_TEXT_POINTER:
        return *(const char *const *)element == NULL;
    case BG_KIND_BYTES:
        return false;
    case BG_KIND_LIST:
        return ((const BgList *)element)->count == 0;
    case BG_KIND_STRUCT:
        // A struct's first field says whether there is one.
        return field->shape->is_absent ? field->shape->is_absent(element)
                                       : bg_field_is_absent(&field->shape->fields[0], element);
    default:
        return bg_element_get(field, element) == field->absent;
    }
}

bool bg_field_is_absent(const BgField *field, const void *record) {
    const char *element = (const char *)record + field->offset;
    for (int i = bg_field_elements(field); i > 0; i--, element += bg_element_size(field)) {
        if (!bg_element_is_absent(field, element)) {
            return false;
        }
    }
    return true;
}

void bg_shape_clear(const BgShape *shape, void *record) {
    if (shape->size > 0) {
        memset(record, 0, shape->size);
    }
    for (int f = 0; f < shape->count; f++) {
        const BgField *field = &shape->fields[f];
        char *element = (char *)record + field->offset;
        for (int i = bg_field_elements(field); i > 0; i--, element += bg_element_size(field)) {
            if (field->kind == BG_KIND_STRUCT) {
                bg_shape_clear(field->shape, element);
            } else if (field->absent != 0) {
                bg_element_set(field, element, field->absent);
            }
        }
    }
}

static bool element_is_valid(const BgField *field, const char *element) {
    switch (field->kind) {
    case BG_KIND_TEXT: {
        size_t size = bg_text_size(element, bg_element_size(field));
        return size < bg_element_size(field) && bg_text_is_valid(element, size);
    }
    case BG_KIND_BYTES:
    case BG_KIND_TEXT_POINTER:
    case BG_KIND_LIST:
        return true;
    case BG_KIND_STRUCT:
        return ((field->optional || field->sparse) && bg_element_is_absent(field, element)) ||
               !bg_shape_violation(field->shape, element);
    default:
        return bg_field_allows(field, bg_element_get(field, element));
    }
}

const BgField *bg_shape_violation(const BgShape *shape, const void *record) {
    for (int f = 0; f < shape->count; f++) {
        const BgField *field = &shape->fields[f];
        const char *element = (const char *)record + field->offset;
        for (int i = bg_field_elements(field); i > 0; i--, element += bg_element_size(field)) {
            if (!element_is_valid(field, element)) {
                return field;
            }
        }
    }
    return NULL;
}
