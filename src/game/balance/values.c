#include "game/balance/values.h"

#include <string.h>

#include "core/json.h"

BgFile bg_file_at(const BgBalance *balance, int position) {
    if (position == 0) {
        return (BgFile){balance, 0, "constants", "key"};
    }
    int tables = 0;
    for (int i = 0; i < balance->part_count; i++) {
        const BgBalanceTable *table = balance->parts[i].table;
        if (table->kind != BG_CONSTANTS && ++tables == position) {
            bool is_list = table->kind != BG_KEYED_TABLE;
            const char *key = is_list ? table->shape->fields[0].name : table->key_column;
            return (BgFile){balance, position, table->file, key, &balance->parts[i], is_list};
        }
    }
    return (BgFile){balance, position};
}

BgFile bg_file_named(const BgBalance *balance, const char *name) {
    BG_EACH_FILE (file, balance) {
        if (strcmp(file.name, name) == 0) {
            return file;
        }
    }
    return (BgFile){balance};
}

static char *lines_of(const BgBalance *balance, const BgBalancePart *part) {
    return part->table->shared ? (char *)balance + part->table->offset : part->lines;
}

static int constants_in(const BgBalancePart *part) {
    return part->table->kind == BG_CONSTANTS ? part->table->shape->count : 0;
}

int bg_file_lines(const BgFile *file) {
    int constants = 0;
    for (int i = 0; !file->part && i < file->balance->part_count; i++) {
        constants += constants_in(&file->balance->parts[i]);
    }
    return file->part ? file->part->count : constants;
}

int bg_file_columns(const BgFile *file) {
    int columns = !file->part;
    for (int i = 0; file->part && i < file->part->table->shape->count; i++) {
        columns += bg_field_elements(&file->part->table->shape->fields[i]);
    }
    return columns;
}

int bg_file_key_columns(const BgFile *file) {
    return file->is_list ? 1 + file->part->table->more_key_columns : 0;
}

void *bg_file_line(const BgFile *file, int line) {
    return lines_of(file->balance, file->part) + (size_t)line * file->part->table->shape->size;
}

static BgValue constant_at(const BgBalance *balance, int line) {
    const BgBalancePart *part = balance->parts;
    for (; line >= constants_in(part); part++) {
        line -= constants_in(part);
    }
    const BgField *field = &part->table->shape->fields[line];
    return (BgValue){field, "value", lines_of(balance, part) + field->offset};
}

BgValue bg_file_value(const BgFile *file, int line, int column) {
    if (!file->part) {
        return constant_at(file->balance, line);
    }
    const BgField *field = file->part->table->shape->fields;
    for (; column >= bg_field_elements(field); field++) {
        column -= bg_field_elements(field);
    }
    return (BgValue){field, field->keys ? field->keys->names[column] : field->name,
                     (char *)bg_file_line(file, line) + field->offset +
                         (size_t)column * bg_element_size(field)};
}

const char *bg_file_key(const BgFile *file, int line) {
    return file->part ? bg_line_name(file->balance, file->part->table, line)
                      : constant_at(file->balance, line).field->name;
}

bool bg_same_key(const BgBalanceTable *list, const void *one, const void *other) {
    for (int i = 0; i <= list->more_key_columns; i++) {
        const BgField *field = &list->shape->fields[i];
        const char *first = (const char *)one + field->offset;
        const char *second = (const char *)other + field->offset;
        if ((field->kind == BG_KIND_TEXT ? strcmp(first, second)
                                         : memcmp(first, second, field->size)) != 0) {
            return false;
        }
    }
    return true;
}

const char *bg_value_text(BgValue value) {
    if (value.field->kind != BG_KIND_TEXT_POINTER) {
        return value.field->kind == BG_KIND_TEXT ? value.at : NULL;
    }
    const char *text = NULL;
    memcpy((void *)&text, value.at, sizeof text);
    return text ? text : "";
}

static bool is_text(const BgField *field) {
    return field->kind == BG_KIND_TEXT || field->kind == BG_KIND_TEXT_POINTER;
}

bool bg_value_is_blank(BgValue value) {
    if (is_text(value.field)) {
        return *bg_value_text(value) == '\0';
    }
    return (value.field->optional || value.field->sparse) &&
           bg_element_get(value.field, value.at) == value.field->absent;
}

static void add_number(BgBuffer *out, const BgField *field, int64_t number) {
    // On its own, as the JSON writer puts a comma after whatever came before.
    BgBuffer alone = {0};
    (field->kind == BG_KIND_DECIMAL ? bg_json_decimal : bg_json_int)(&alone, number);
    bg_buffer_add_text(out, bg_buffer_text(&alone));
    out->failed = out->failed || alone.failed;
    bg_buffer_free(&alone);
}

void bg_value_write(BgValue value, BgBuffer *out) {
    const BgField *field = value.field;
    if (field->optional && bg_value_is_blank(value)) {
        bg_buffer_add_text(out, BG_NOTHING);
    } else if (is_text(field)) {
        bg_buffer_add_text(out, bg_value_text(value));
    } else if (field->kind == BG_KIND_ENUM) {
        bg_buffer_add_text(out, field->names->names[bg_element_get(field, value.at)]);
    } else if (field->kind == BG_KIND_BOOL) {
        bg_buffer_add_text(out, bg_element_get(field, value.at) ? "yes" : "no");
    } else {
        add_number(out, field, bg_element_get(field, value.at));
    }
}

static void write_cell(BgValue value, const char *nothing, BgBuffer *out) {
    if (value.field->optional && bg_value_is_blank(value)) {
        bg_buffer_add_text(out, nothing);
        return;
    }
    const char *text = bg_value_text(value);
    if (!text || !strpbrk(text, ",;\"\t\r\n")) {
        bg_value_write(value, out);
        return;
    }
    bg_buffer_add_byte(out, '"');
    for (; *text; text++) {
        bg_buffer_add_text(out, *text == '"' ? "\"" : "");
        bg_buffer_add_byte(out, *text);
    }
    bg_buffer_add_byte(out, '"');
}

// Line -1 is the header.
static void write_line(const BgFile *file, int line, const char *nothing, BgBuffer *out) {
    if (!file->is_list) {
        bg_buffer_add_text(out, line < 0 ? file->key_column : bg_file_key(file, line));
    }
    for (int column = 0; column < bg_file_columns(file); column++) {
        bg_buffer_add_text(out, column > 0 || !file->is_list ? "," : "");
        if (line < 0) {
            bg_buffer_add_text(out, bg_file_value(file, 0, column).column);
        } else {
            write_cell(bg_file_value(file, line, column), nothing, out);
        }
    }
    bg_buffer_add_byte(out, '\n');
}

void bg_file_write(const BgFile *file, const char *nothing, BgBuffer *out) {
    for (int line = -1; line < bg_file_lines(file); line++) {
        write_line(file, line, nothing, out);
    }
}
