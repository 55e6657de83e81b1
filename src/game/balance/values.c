#include "game/balance/values.h"

#include <string.h>

#include "core/json.h"

int bg_file_lines(const BgField *file) {
    return file->keys ? file->keys->count : file->shape->count;
}

int bg_file_columns(const BgField *file) {
    int columns = 0;
    for (int i = 0; i < file->shape->count; i++) {
        columns += bg_field_elements(&file->shape->fields[i]);
    }
    return file->keys ? columns : 1;
}

const char *bg_file_key(const BgField *file, int line) {
    return file->keys ? file->keys->names[line] : file->shape->fields[line].name;
}

BgValue bg_file_value(const BgField *file, int line, int column) {
    const BgField *field = file->shape->fields;
    if (!file->keys) {
        return (BgValue){field + line, "value", file->offset + field[line].offset};
    }
    for (; column >= bg_field_elements(field); field++) {
        column -= bg_field_elements(field);
    }
    return (BgValue){field, field->keys ? field->keys->names[column] : field->name,
                     file->offset + (size_t)line * file->shape->size + field->offset +
                         (size_t)column * bg_element_size(field)};
}

BgCell bg_cell_at(size_t offset) {
    for (int i = 0; i < bg_balance_shape.count; i++) {
        const BgField *file = &bg_balance_shape.fields[i];
        int columns = bg_file_columns(file);
        for (int cell = 0; cell < bg_file_lines(file) * columns; cell++) {
            BgValue value = bg_file_value(file, cell / columns, cell % columns);
            if (value.offset == offset) {
                return (BgCell){file, cell / columns, value};
            }
        }
    }
    return (BgCell){0};
}

bool bg_file_has_line(const BgBalance *balance, const BgField *file, int line) {
    return line < bg_file_lines(file) &&
           (!file->sparse || ((const char *)balance)[bg_file_value(file, line, 0).offset] != '\0');
}

const BgField *bg_file_named(const char *name) {
    for (int i = 0; i < bg_balance_shape.count; i++) {
        if (strcmp(bg_balance_shape.fields[i].name, name) == 0) {
            return &bg_balance_shape.fields[i];
        }
    }
    return NULL;
}

bool bg_value_differs(BgValue value, const BgBalance *one, const BgBalance *other) {
    const char *first = (const char *)one + value.offset;
    const char *second = (const char *)other + value.offset;
    return value.field->kind == BG_KIND_TEXT
               ? strcmp(first, second) != 0
               : bg_element_get(value.field, first) != bg_element_get(value.field, second);
}

static void add_number(BgBuffer *out, const BgField *field, int64_t number) {
    // On its own, as the JSON writer puts a comma after whatever came before.
    BgBuffer alone = {0};
    (field->kind == BG_KIND_DECIMAL ? bg_json_decimal : bg_json_int)(&alone, number);
    bg_buffer_add_text(out, bg_buffer_text(&alone));
    out->failed = out->failed || alone.failed;
    bg_buffer_free(&alone);
}

void bg_value_write(BgValue value, const BgBalance *balance, BgBuffer *out) {
    const BgField *field = value.field;
    const char *element = (const char *)balance + value.offset;
    if (field->kind == BG_KIND_TEXT) {
        bg_buffer_add_text(out, element);
        return;
    }
    int64_t number = bg_element_get(field, element);
    if (field->optional && number == field->absent) {
        return;
    }
    if (field->kind == BG_KIND_ENUM) {
        bg_buffer_add_text(out, field->names->names[number]);
    } else if (field->kind == BG_KIND_BOOL) {
        bg_buffer_add_text(out, number ? "yes" : "no");
    } else {
        add_number(out, field, number);
    }
}

// Line -1 is the header. A list's first column is its key.
static void write_line(const BgBalance *balance, const BgField *file, int line, BgBuffer *out) {
    if (!file->sparse) {
        bg_buffer_add_text(out, line < 0 ? bg_balance_key_column(file) : bg_file_key(file, line));
    }
    for (int column = 0; column < bg_file_columns(file); column++) {
        bg_buffer_add_text(out, column > 0 || !file->sparse ? "," : "");
        if (line < 0) {
            bg_buffer_add_text(out, bg_file_value(file, 0, column).column);
        } else {
            bg_value_write(bg_file_value(file, line, column), balance, out);
        }
    }
    bg_buffer_add_byte(out, '\n');
}

void bg_file_write(const BgBalance *balance, const BgField *file, BgBuffer *out) {
    for (int line = -1; line < 0 || bg_file_has_line(balance, file, line); line++) {
        write_line(balance, file, line, out);
    }
}
