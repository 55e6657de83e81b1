#include "core/shape.h"

#include <string.h>

#include "core/text.h"

const BgShape bg_nothing = {0};

int bg_names_find(const BgNames *names, const char *name) {
    for (int i = 0; i < names->count; i++) {
        if (names->names[i][0] == name[0] && strcmp(names->names[i], name) == 0) {
            return i;
        }
    }
    return -1;
}

bool bg_element_is_absent(const BgField *field, const void *element) {
    switch (field->kind) {
    case BG_KIND_TEXT:
        return *(const char *)element == '\0';
    case BG_KIND_TEXT_POINTER:
        return bg_text_pointer_get(element) == NULL;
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
    size_t size = bg_element_size(field);
    for (int i = bg_field_elements(field); i > 0; i--, element += size) {
        if (bg_field_is_number(field) ? bg_number_get(element, size) != field->absent
                                      : !bg_element_is_absent(field, element)) {
            return false;
        }
    }
    return true;
}

static void mark_absent(const BgShape *shape, char *record) {
    for (int f = 0; f < shape->count; f++) {
        const BgField *field = &shape->fields[f];
        if (field->kind != BG_KIND_STRUCT && field->absent == 0) {
            continue;
        }
        char *element = record + field->offset;
        size_t size = bg_element_size(field);
        for (int i = bg_field_elements(field); i > 0; i--, element += size) {
            if (field->kind == BG_KIND_STRUCT) {
                mark_absent(field->shape, element);
            } else {
                bg_number_set(element, size, field->absent);
            }
        }
    }
}

void bg_shape_clear(const BgShape *shape, void *record) {
    if (shape->size > 0) {
        memset(record, 0, shape->size);
    }
    mark_absent(shape, record);
}

static bool element_is_valid(const BgField *field, const char *element) {
    switch (field->kind) {
    case BG_KIND_TEXT: {
        size_t size = bg_text_size(element, bg_element_size(field));
        return size < bg_element_size(field) && bg_text_is_valid(element, size);
    }
    case BG_KIND_STRUCT:
        return ((field->optional || field->sparse) && bg_element_is_absent(field, element)) ||
               !bg_shape_violation(field->shape, element);
    default:
        return true;
    }
}

const BgField *bg_shape_violation(const BgShape *shape, const void *record) {
    for (int f = 0; f < shape->count; f++) {
        const BgField *field = &shape->fields[f];
        const char *element = (const char *)record + field->offset;
        size_t size = bg_element_size(field);
        bool number = bg_field_is_number(field);
        int64_t most = number ? bg_field_max(field) : 0;
        for (int i = bg_field_elements(field); i > 0; i--, element += size) {
            if (number ? !bg_field_allows(field, most, bg_number_get(element, size))
                       : !element_is_valid(field, element)) {
                return field;
            }
        }
    }
    return NULL;
}
