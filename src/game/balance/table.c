#include "game/balance/table.h"

#include <string.h>

#include "game/balance/header.h"
#include "game/balance/numbers.h"
#include "game/balance/words.h"
#include "game/spelling.h"

typedef struct {
    const BgField *file;
    BgBalance *balance;
    BgOrigins *origins;
    BgFlaws *flaws;
    BgRefusal *why;
    BgBalance before;
    BgHeader header;
    BgHabits habits;
    int seen_at[BG_MAX_FILE_LINES];
    int listed;
} Reading;

static bool is_amount(const BgField *field) {
    return field->kind == BG_KIND_INT || field->kind == BG_KIND_DECIMAL;
}

static bool survey_line(void *context, const BgLine *line) {
    Reading *reading = context;
    const BgField *file = reading->file;
    int position = file->keys ? 0 : bg_line_keyed(file, bg_cell(line, reading->header.key));
    for (int i = 0; position != BG_NONE && i < bg_file_columns(file); i++) {
        const BgField *field = bg_file_value(file, position, i).field;
        if (reading->header.columns[i] != BG_NONE && is_amount(field)) {
            bg_note_habits(&reading->habits, field, bg_cell(line, reading->header.columns[i]));
        }
    }
    return true;
}

static bool read_name(const BgField *field, const char *cell, char *name, BgRefusal *why) {
    char word[BG_WORD_SIZE];
    size_t size = strlen(bg_fold(cell, word));
    if (size == 0 || size >= field->size || strspn(word, BG_NAME_LETTERS) != size) {
        char quoted[BG_QUOTED_SIZE];
        return bg_refusal_set(why, BG_BAD_BALANCE,
                              "%s is not 1 to %zu Latin letters, digits and underscores.",
                              bg_quoted(cell, quoted), field->size - 1);
    }
    memset(name, 0, field->size);
    memcpy(name, word, size + 1);
    return true;
}

static bool read_choice(const BgField *field, const char *cell, int64_t *value, BgRefusal *why) {
    char word[BG_WORD_SIZE];
    bg_fold(cell, word);
    bool yes = false;
    if (field->kind == BG_KIND_ENUM) {
        *value = bg_names_find(field->names, word);
    } else {
        *value = bg_read_yes_or_no(word, &yes) ? yes : -1;
    }
    return *value >= 0 || bg_refuse_cell(field, cell, why);
}

static bool read_cell(const Reading *reading, BgValue value, const char *cell) {
    const BgField *field = value.field;
    char *element = (char *)reading->balance + value.offset;
    if (field->kind == BG_KIND_TEXT) {
        return read_name(field, cell, element, reading->why);
    }
    int64_t number = field->absent;
    if (*cell != '\0' || !(field->optional || field->sparse)) {
        bool read = is_amount(field)
                        ? bg_read_cell_number(&reading->habits, field, cell, &number, reading->why)
                        : read_choice(field, cell, &number, reading->why);
        if (!read) {
            return false;
        }
    }
    bg_element_set(field, element, number);
    return true;
}

// A stray comma, as in 2,5, splits a number and shifts the rest of its line. A spreadsheet that
// split it on opening saves the halves with any separator, under a header padded to fit.
static bool fits_header(const Reading *reading, const BgLine *line) {
    const BgHeader *header = &reading->header;
    for (int column = 1; column < line->count; column++) {
        const char *cell = bg_cell(line, column);
        bool beyond = column >= header->width;
        bool idle = beyond || header->uses[column] == BG_UNNAMED ||
                    header->uses[column] == BG_REMARK ||
                    (header->uses[column] == BG_ADDED && line->count > header->width);
        bool split = idle && header->uses[column - 1] == BG_READ && *cell != '%' &&
                     cell[strspn(cell, "0123456789 %")] == '\0';
        if (*cell != '\0' && (beyond || split)) {
            char quoted[BG_QUOTED_SIZE];
            bg_refusal_set(reading->why, BG_BAD_BALANCE,
                           "%s is under no column of values. Was a number split at its comma? "
                           "Put it in quotation marks, and open a Russian file with the semicolon "
                           "as its only separator. A column of your own needs a name.",
                           bg_quoted(cell, quoted));
            return bg_refusal_at(reading->why, line->number, column, "");
        }
    }
    return true;
}

// A line of a list starts as the former one of its name, for the columns that are left out.
static bool begin_item(Reading *reading, const char *key) {
    const BgField *file = reading->file;
    if (reading->listed == bg_file_lines(file)) {
        return bg_refusal_set(reading->why, BG_BAD_BALANCE, "The list has room for %d.",
                              reading->listed);
    }
    char *item = (char *)reading->balance + file->offset + reading->listed * file->shape->size;
    char word[BG_WORD_SIZE];
    bg_fold(key, word);
    for (int line = 0; bg_file_has_line(&reading->before, file, line); line++) {
        const char *old = (char *)&reading->before + bg_file_value(file, line, 0).offset;
        if (strcmp(old, word) == 0) {
            memcpy(item, old, file->shape->size);
            return true;
        }
    }
    bg_shape_clear(file->shape, item);
    for (int i = 0; i < bg_file_columns(file); i++) {
        BgValue value = bg_file_value(file, 0, i);
        if (reading->header.columns[i] == BG_NONE && !value.field->optional &&
            !value.field->sparse) {
            return bg_refusal_set(reading->why, BG_BAD_BALANCE, "A new %s needs the column \"%s\".",
                                  bg_balance_key_column(file), value.column);
        }
    }
    return true;
}

// The file's line that this one gives, or BG_NONE after a refusal.
static int place_line(Reading *reading, const BgLine *line) {
    const char *key = bg_cell(line, reading->header.key);
    if (reading->file->sparse) {
        return begin_item(reading, key) ? reading->listed++ : BG_NONE;
    }
    int position = bg_line_keyed(reading->file, key);
    char quoted[BG_QUOTED_SIZE];
    if (*key == '\0') {
        bg_refusal_set(reading->why, BG_BAD_BALANCE, "The cell is empty, but its line has values.");
    } else if (position == BG_NONE) {
        bg_refusal_set(reading->why, BG_BAD_BALANCE, "%s is an unknown %s.", bg_quoted(key, quoted),
                       bg_balance_key_column(reading->file));
    } else if (reading->seen_at[position] > 0) {
        bg_refusal_set(reading->why, BG_BAD_BALANCE, "%s is given twice, first in line %d.",
                       bg_quoted(key, quoted), reading->seen_at[position]);
    } else {
        reading->seen_at[position] = line->number;
        return position;
    }
    return BG_NONE;
}

static bool has_values(const BgHeader *header, const BgLine *line) {
    for (int column = 0; column < header->width; column++) {
        if (header->uses[column] == BG_READ && *bg_cell(line, column) != '\0') {
            return true;
        }
    }
    return false;
}

// Lists the latest refusal, and says whether to read on.
static bool note_flaw(Reading *reading) {
    return bg_flaws_add(reading->flaws, reading->why);
}

static bool read_line(void *context, const BgLine *line) {
    Reading *reading = context;
    const BgField *file = reading->file;
    const BgHeader *header = &reading->header;
    if (line->number == header->sheet.first_line) {
        return true;
    }
    if (!fits_header(reading, line)) {
        return note_flaw(reading);
    }
    if (!has_values(header, line)) {
        return true;
    }
    int position = place_line(reading, line);
    if (position == BG_NONE) {
        bg_refusal_at(reading->why, line->number, header->key, bg_balance_key_column(file));
        return note_flaw(reading);
    }
    bool goes_on = true;
    for (int i = 0; goes_on && i < bg_file_columns(file); i++) {
        BgValue value = bg_file_value(file, position, i);
        int column = header->columns[i];
        if (column == BG_NONE) {
            continue;
        }
        if (!read_cell(reading, value, bg_cell(line, column))) {
            bg_refusal_at(reading->why, line->number, column,
                          file->keys ? value.column : value.field->name);
            goes_on = note_flaw(reading);
        } else if (reading->origins) {
            reading->origins->of[value.offset].line = line->number;
            reading->origins->of[value.offset].column = column;
        }
    }
    return goes_on;
}

void bg_balance_examine(BgBalance *balance, const BgField *file, const char *text,
                        BgOrigins *origins, BgFlaws *flaws) {
    _Static_assert(sizeof(BgConstants) / sizeof(int32_t) <= BG_MAX_FILE_LINES, "room for each key");
    BgRefusal why;
    Reading reading = {file, balance, origins, flaws, &why, *balance};
    if (!bg_find_header(file, text, &reading.header, &why)) {
        note_flaw(&reading);
        return;
    }
    if (file->sparse) {
        memset((char *)balance + file->offset, 0, file->size);
    }
    reading.habits.separator = reading.header.sheet.separator;
    if (!bg_sheet_read(reading.header.sheet, survey_line, &reading, &why) ||
        !bg_sheet_read(reading.header.sheet, read_line, &reading, &why)) {
        note_flaw(&reading);
    }
}

bool bg_balance_read(BgBalance *balance, const BgField *file, const char *text, BgOrigins *origins,
                     BgRefusal *why) {
    BgFlaws flaws = {0};
    bg_balance_examine(balance, file, text, origins, &flaws);
    return bg_flawless(&flaws, why);
}
