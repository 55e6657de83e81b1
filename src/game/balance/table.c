#include "game/balance/table.h"

#include <string.h>

#include "core/text.h"
#include "game/balance/sheet.h"
#include "game/spelling.h"

#define MAX_KEYS 128

typedef struct {
    const BgField *file;
    char *values;
    BgRefusal *why;
    bool has_header;
    char columns[BG_SHEET_COLUMNS][32];
    bool seen[MAX_KEYS];
    int listed;
} Reading;

static int column_named(const Reading *reading, const char *name) {
    for (int column = 0; column < BG_SHEET_COLUMNS; column++) {
        if (strcmp(reading->columns[column], name) == 0) {
            return column;
        }
    }
    return -1;
}

static const char *cell_under(const Reading *reading, const BgLine *line, const char *name) {
    int column = column_named(reading, name);
    if (column < 0) {
        bg_refusal_set(reading->why, BG_BAD_BALANCE, "There is no column \"%s\".", name);
        return NULL;
    }
    return bg_cell(line, column);
}

static bool spell(const BgField *field, const char *cell, int64_t *value) {
    if (field->kind == BG_KIND_ENUM) {
        *value = bg_names_find(field->names, cell);
        return *value >= 0;
    }
    if (field->kind == BG_KIND_BOOL) {
        *value = strcmp(cell, "yes") == 0;
        return *value || strcmp(cell, "no") == 0;
    }
    return bg_read_number(cell, field->kind == BG_KIND_DECIMAL ? 6 : 0, value) == BG_SPELT_WELL &&
           *value >= field->min && *value <= bg_field_max(field);
}

static bool read_word(const Reading *reading, const char *cell, const char *column,
                      const BgField *field, char *word) {
    size_t size = strlen(cell);
    if (size == 0 || size >= field->size ||
        strspn(cell, "abcdefghijklmnopqrstuvwxyz0123456789_") != size) {
        char quoted[BG_QUOTED_SIZE];
        return bg_refusal_set(
            reading->why, BG_BAD_BALANCE,
            "column %s: %s is not 1 to %zu small Latin letters, digits and underscores.", column,
            bg_quoted(cell, quoted), field->size - 1);
    }
    memcpy(word, cell, size + 1);
    return true;
}

static bool read_cell(const Reading *reading, const BgLine *line, const char *column,
                      const BgField *field, void *element) {
    const char *cell = cell_under(reading, line, column);
    if (!cell) {
        return false;
    }
    if (field->kind == BG_KIND_TEXT) {
        return read_word(reading, cell, column, field, element);
    }
    int64_t value = field->absent;
    if (!(*cell == '\0' && (field->optional || field->sparse)) && !spell(field, cell, &value)) {
        char quoted[BG_QUOTED_SIZE];
        char accepts[BG_ACCEPTS_SIZE];
        bg_say_accepts(field, accepts);
        return bg_refusal_set(reading->why, BG_BAD_BALANCE, "column %s: %s is not %s.", column,
                              bg_quoted(cell, quoted),
                              field->kind == BG_KIND_BOOL ? "yes or no" : accepts);
    }
    bg_element_set(field, element, value);
    return true;
}

static bool read_record(const Reading *reading, const BgLine *line, char *record) {
    const BgShape *shape = reading->file->shape;
    for (const BgField *field = shape->fields; field < shape->fields + shape->count; field++) {
        for (int i = 0; i < bg_field_elements(field); i++) {
            if (!read_cell(reading, line, field->keys ? field->keys->names[i] : field->name, field,
                           record + field->offset + (size_t)i * bg_element_size(field))) {
                return false;
            }
        }
    }
    return true;
}

// NULL after the last.
static const char *key_at(const BgField *file, int position) {
    if (file->keys) {
        return position < file->keys->count ? file->keys->names[position] : NULL;
    }
    return position < file->shape->count ? file->shape->fields[position].name : NULL;
}

static bool read_header(Reading *reading, const BgLine *line) {
    for (int column = 0; column < line->count; column++) {
        const char *name = bg_cell(line, column);
        if (*name != '\0' && column_named(reading, name) >= 0) {
            char quoted[BG_QUOTED_SIZE];
            return bg_refusal_set(reading->why, BG_BAD_BALANCE, "Column %s is given twice.",
                                  bg_quoted(name, quoted));
        }
        bg_text_copy(reading->columns[column], sizeof *reading->columns, name);
    }
    reading->has_header = true;
    return true;
}

// A stray comma, as in 2,5, shifts the rest of its line, which would then be misread.
static bool fits_header(const Reading *reading, const BgLine *line) {
    for (int column = 0; column < line->count; column++) {
        if (*reading->columns[column] == '\0' && *bg_cell(line, column) != '\0') {
            return bg_refusal_set(reading->why, BG_BAD_BALANCE,
                                  "Cell %d is under no column; is there a stray comma?",
                                  column + 1);
        }
    }
    return true;
}

static bool read_line(void *context, const BgLine *line) {
    Reading *reading = context;
    const BgField *file = reading->file;
    if (!reading->has_header) {
        return read_header(reading, line);
    }
    if (!fits_header(reading, line)) {
        return false;
    }
    if (file->sparse) {
        if (reading->listed == file->keys->count) {
            return bg_refusal_set(reading->why, BG_BAD_BALANCE, "The list has room for %d.",
                                  reading->listed);
        }
        return read_record(reading, line,
                           reading->values + (size_t)reading->listed++ * file->shape->size);
    }
    const char *key = cell_under(reading, line, bg_balance_key_column(file));
    if (!key) {
        return false;
    }
    int position = 0;
    while (key_at(file, position) && strcmp(key_at(file, position), key) != 0) {
        position++;
    }
    if (!key_at(file, position) || reading->seen[position]) {
        char quoted[BG_QUOTED_SIZE];
        return bg_refusal_set(reading->why, BG_BAD_BALANCE, "%s is %s.", bg_quoted(key, quoted),
                              key_at(file, position) ? "given twice" : "unknown");
    }
    reading->seen[position] = true;
    if (file->keys) {
        return read_record(reading, line, reading->values + (size_t)position * file->shape->size);
    }
    const BgField *constant = &file->shape->fields[position];
    return read_cell(reading, line, "value", constant, reading->values + constant->offset);
}

bool bg_balance_read(BgBalance *balance, const BgField *file, const char *text, size_t size,
                     BgRefusal *why) {
    Reading reading = {file, (char *)balance + file->offset, why};
    if (!bg_sheet_read(text, size, read_line, &reading, why)) {
        return bg_refusal_within(why, BG_BAD_BALANCE, "%s.csv", file->name);
    }
    for (int position = 0; file->keys && !file->sparse && key_at(file, position); position++) {
        if (!reading.seen[position]) {
            return bg_refusal_set(why, BG_BAD_BALANCE, "%s.csv has no line for \"%s\".", file->name,
                                  key_at(file, position));
        }
    }
    return true;
}
