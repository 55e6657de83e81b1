#include "game/balance/table.h"

#include <stdio.h>

#include "game/balance/cells.h"
#include "game/balance/splits.h"
#include "game/spelling.h"

typedef struct {
    BgDraft *draft;
    const BgFile *file;
    BgFileOrigin origin;
    BgFindings *findings;
    BgRefusal why;
    BgHeader header;
    BgHabits habits;
    int text_lines;
    int *seen_at;  // for each of the file's lines, the number of the text's line that gave it
    BgList before; // a list's former lines
    bool is_new;   // the line in hand is not among those
} Reading;

// Lists the latest refusal, and says whether to read on.
static bool note_flaw(Reading *reading) {
    BgFlaws *flaws = &reading->findings->flaws;
    *bg_new_flaw(flaws, BG_SUSPECTS(NULL)) = reading->why;
    return flaws->count < BG_MAX_FLAWS;
}

static void note_ignored_columns(Reading *reading, const BgLine *header) {
    for (int column = 0; column < header->count; column++) {
        if (reading->header.uses[column] == BG_ADDED) {
            char quoted[BG_QUOTED_SIZE];
            char text[BG_QUOTED_SIZE + 128];
            snprintf(text, sizeof text, "%s.csv: The column %s is unknown, and is ignored.\n",
                     reading->file->name, bg_quoted(bg_cell(header, column), quoted));
            bg_buffer_add_text(&reading->findings->ignored, text);
        }
    }
}

static bool survey_line(void *context, const BgLine *line) {
    Reading *reading = context;
    const BgFile *file = reading->file;
    if (reading->text_lines++ == 0) {
        note_ignored_columns(reading, line);
    }
    int position = file->part ? 0 : bg_line_keyed(file, bg_cell(line, reading->header.key));
    for (int i = 0; position != BG_NONE && i < bg_file_columns(file); i++) {
        const BgField *field = bg_file_value(file, position, i).field;
        if (reading->header.columns[i] != BG_NONE && bg_is_amount(field)) {
            bg_note_habits(&reading->habits, field, bg_cell(line, reading->header.columns[i]));
        }
    }
    return true;
}

static int most_lines(const BgBalanceTable *list) {
    return list->keys ? list->keys->count : BG_MAX_LIST_LINES;
}

// A list gets new memory, with a spare line in which the next one's name is read.
static bool make_room(Reading *reading) {
    BgBalancePart *part = reading->file->part;
    size_t room = (size_t)bg_file_lines(reading->file) + 1;
    if (reading->file->is_list) {
        const BgBalanceTable *table = part->table;
        room += (size_t)bg_min(reading->text_lines, most_lines(table));
        char *lines = bg_draft_take(reading->draft, room * table->shape->size);
        if (!lines) {
            return bg_refuse_for_memory(&reading->why);
        }
        reading->before =
            (BgList){part->lines, reading->origin == BG_BUILT_IN_FILE ? 0 : part->count};
        part->count = table->kind == BG_EXTENDED_LIST ? reading->before.count : 0;
        part->lines = memcpy(lines, part->lines, (size_t)part->count * table->shape->size);
    }
    reading->seen_at = bg_draft_take(reading->draft, room * sizeof(int));
    return reading->seen_at || bg_refuse_for_memory(&reading->why);
}

static bool refuse_at(Reading *reading, const BgLine *line, int column, const char *name) {
    return bg_refusal_at(&reading->why, line->number, column, name);
}

static bool read_key(Reading *reading, const BgLine *line, int position) {
    const BgFile *file = reading->file;
    bg_shape_clear(file->part->table->shape, bg_file_line(file, position));
    for (int i = 0; i < bg_file_key_columns(file); i++) {
        BgValue value = bg_file_value(file, position, i);
        int column = reading->header.columns[i];
        if (column != BG_NONE && !bg_read_cell(reading->draft, &reading->habits, value,
                                               bg_cell(line, column), &reading->why)) {
            return refuse_at(reading, line, column, value.column);
        }
    }
    return true;
}

// Refuses unless the header has each of the first `count` columns that may not be left out.
static bool has_needed_columns(Reading *reading, int count) {
    const BgFile *file = reading->file;
    for (int i = 0; i < count; i++) {
        BgValue value = bg_file_value(file, 0, i);
        if (reading->header.columns[i] == BG_NONE && !value.field->optional &&
            !value.field->sparse) {
            return bg_refusal_set(&reading->why, BG_BAD_BALANCE,
                                  "A new %s needs the column \"%s\".", file->key_column,
                                  value.column);
        }
    }
    return true;
}

// A line of a list starts as the former one of its name, for the columns that are left out.
static int place_in_list(Reading *reading) {
    const BgFile *file = reading->file;
    const BgBalanceTable *table = file->part->table;
    void *item = bg_file_line(file, file->part->count);
    const char *old = reading->before.items;
    int former = 0;
    for (; former < reading->before.count && !bg_same_key(table, old, item); former++) {
        old += table->shape->size;
    }
    reading->is_new = former == reading->before.count;
    if (!has_needed_columns(reading,
                            reading->is_new ? bg_file_columns(file) : bg_file_key_columns(file))) {
        return BG_NONE;
    }
    if (!reading->is_new && table->kind == BG_EXTENDED_LIST) {
        return former;
    }
    if (file->part->count == most_lines(table)) {
        bg_refusal_set(&reading->why, BG_BAD_BALANCE, "The list has room for %d.",
                       most_lines(table));
        return BG_NONE;
    }
    if (!reading->is_new) {
        memcpy(item, old, table->shape->size);
    }
    return file->part->count++;
}

static int place_by_key(Reading *reading, const char *key) {
    int position = bg_line_keyed(reading->file, key);
    char quoted[BG_QUOTED_SIZE];
    if (*key == '\0') {
        bg_refusal_set(&reading->why, BG_BAD_BALANCE,
                       "The cell is empty, but its line has values.");
    } else if (position == BG_NONE) {
        bg_refusal_set(&reading->why, BG_BAD_BALANCE, "%s is an unknown %s.",
                       bg_quoted(key, quoted), reading->file->key_column);
    }
    return position;
}

// The file's line that this one gives, or BG_NONE after a refusal.
static int place_line(Reading *reading, const BgLine *line) {
    const BgFile *file = reading->file;
    const char *key = bg_cell(line, reading->header.key);
    if (file->is_list && !read_key(reading, line, file->part->count)) {
        return BG_NONE;
    }
    int position = file->is_list ? place_in_list(reading) : place_by_key(reading, key);
    if (position != BG_NONE && reading->seen_at[position] == 0) {
        reading->seen_at[position] = line->number;
        return position;
    }
    if (position != BG_NONE) {
        char quoted[BG_QUOTED_SIZE];
        bg_refusal_set(&reading->why, BG_BAD_BALANCE, "%s is given twice, first in line %d.",
                       bg_quoted(key, quoted), reading->seen_at[position]);
    }
    refuse_at(reading, line, reading->header.key, file->key_column);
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

static bool note_place(Reading *reading, BgCellPlace place) {
    BgCellPlace *kept = bg_draft_take(reading->draft, sizeof *kept);
    if (!kept) {
        return bg_refuse_for_memory(&reading->why);
    }
    *kept = place;
    reading->findings->places = kept;
    return true;
}

static bool read_value(Reading *reading, const BgLine *line, int column, BgValue value) {
    const char *cell = bg_cell(line, column);
    const char *name = reading->file->part ? value.column : value.field->name;
    bool designers = reading->origin == BG_DESIGNERS_FILE;
    bool number = !bg_value_text(value);
    int64_t was = number ? bg_element_get(value.field, value.at) : 0;
    if ((designers && !bg_cell_erases_nothing(value, cell, &reading->why)) ||
        !bg_read_cell(reading->draft, &reading->habits, value, cell, &reading->why)) {
        return refuse_at(reading, line, column, name);
    }
    bool changed = reading->is_new || (number && was != bg_element_get(value.field, value.at));
    return !designers || note_place(reading, (BgCellPlace){reading->findings->places, value.at,
                                                           name, reading->file->position,
                                                           line->number, column, changed});
}

static bool read_line(void *context, const BgLine *line) {
    Reading *reading = context;
    const BgFile *file = reading->file;
    const BgHeader *header = &reading->header;
    if (line->number == header->sheet.first_line) {
        return true;
    }
    if (!bg_line_is_unsplit(file, header, line, &reading->why)) {
        return note_flaw(reading);
    }
    if (!has_values(header, line)) {
        return true;
    }
    int position = place_line(reading, line);
    if (position == BG_NONE) {
        return note_flaw(reading);
    }
    bool goes_on = true;
    for (int i = 0; goes_on && i < bg_file_columns(file); i++) {
        goes_on = header->columns[i] == BG_NONE ||
                  read_value(reading, line, header->columns[i], bg_file_value(file, position, i)) ||
                  note_flaw(reading);
    }
    return goes_on;
}

// There is nothing under the built-in files to stand for a value that they leave out.
static bool is_complete(Reading *reading) {
    const BgFile *file = reading->file;
    for (int i = 0; i < bg_file_columns(file); i++) {
        if (reading->header.columns[i] == BG_NONE) {
            return bg_refusal_set(&reading->why, BG_BAD_BALANCE, "There is no column \"%s\".",
                                  bg_file_value(file, 0, i).column);
        }
    }
    for (int line = 0; line < bg_file_lines(file); line++) {
        if (reading->seen_at[line] == 0) {
            return bg_refusal_set(&reading->why, BG_BAD_BALANCE, "There is no line for \"%s\".",
                                  bg_file_key(file, line));
        }
    }
    return true;
}

static bool same_value(BgValue one, BgValue other) {
    const char *text = bg_value_text(one);
    return text ? strcmp(text, bg_value_text(other)) == 0
                : bg_element_get(one.field, one.at) == bg_element_get(other.field, other.at);
}

static bool is_unchanged(const Reading *reading) {
    const BgFile *file = reading->file;
    BgFile former = *file;
    former.part = &(BgBalancePart){file->part->table, (void *)reading->before.items};
    int columns = bg_file_columns(file);
    bool same = reading->before.count == file->part->count;
    for (int cell = 0; same && cell < file->part->count * columns; cell++) {
        same = same_value(bg_file_value(file, cell / columns, cell % columns),
                          bg_file_value(&former, cell / columns, cell % columns));
    }
    return same;
}

void bg_balance_examine(BgDraft *draft, const BgFile *file, const char *text, BgFileOrigin origin,
                        BgFindings *findings) {
    Reading reading = {draft, file, origin, findings};
    const BgHeader *header = &reading.header;
    if (!bg_find_header(file, text, &reading.header, &reading.why)) {
        note_flaw(&reading);
        return;
    }
    reading.habits.separator = header->sheet.separator;
    if (!bg_sheet_read(header->sheet, survey_line, &reading, &reading.why) ||
        !make_room(&reading) || !bg_sheet_read(header->sheet, read_line, &reading, &reading.why) ||
        (origin == BG_BUILT_IN_FILE && !is_complete(&reading))) {
        note_flaw(&reading);
    } else if (file->part && file->part->table->prose) {
        file->part->built_in =
            origin == BG_BUILT_IN_FILE || (file->part->built_in && is_unchanged(&reading));
    }
}

bool bg_balance_read(BgDraft *draft, const BgFile *file, const char *text, BgFileOrigin origin,
                     BgRefusal *why) {
    BgFindings findings = {0};
    bg_balance_examine(draft, file, text, origin, &findings);
    bg_buffer_free(&findings.ignored);
    return bg_flawless(&findings.flaws, why);
}
