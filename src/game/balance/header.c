#include "game/balance/header.h"

#include <stdio.h>
#include <string.h>

#include "game/balance/numbers.h"
#include "game/balance/words.h"
#include "game/spelling.h"

#define MAX_TITLE_LINES 100
#define MAX_HEADER_SIZE 32768

typedef struct {
    const BgFile *file;
    BgHeader *header;
    BgRefusal *why;
    bool found;
    bool refused;
} Search;

int bg_line_keyed(const BgFile *file, const char *cell) {
    char word[BG_WORD_SIZE];
    bg_fold(cell, word);
    // A level is a number, and may be formatted as any other.
    static const BgField numeral = {.size = sizeof(int32_t), .min = 1, .max = BG_MAX_LIST_LINES};
    int64_t number = 0;
    if (*word >= '0' && *word <= '9' &&
        bg_read_cell_number(&(BgHabits){0}, &numeral, cell, &number, &(BgRefusal){0})) {
        snprintf(word, sizeof word, "%d", (int)number);
    }
    for (int line = 0, lines = bg_file_lines(file); line < lines; line++) {
        if (strcmp(bg_file_key(file, line), word) == 0) {
            return line;
        }
    }
    return BG_NONE;
}

// The first from `from` on, or BG_NONE.
static int column_named(const BgLine *line, const char *name, int from) {
    char word[BG_WORD_SIZE];
    for (int column = from; column < line->count; column++) {
        if (strcmp(bg_fold(bg_cell(line, column), word), name) == 0) {
            return column;
        }
    }
    return BG_NONE;
}

static bool claim(const Search *search, const BgLine *line, const char *name, int *column) {
    *column = column_named(line, name, 0);
    if (*column == BG_NONE) {
        return true;
    }
    search->header->uses[*column] = BG_READ;
    int again = column_named(line, name, *column + 1);
    return again == BG_NONE ||
           bg_refusal_set(search->why, BG_BAD_BALANCE, "This column is given twice.") ||
           bg_refusal_at(search->why, line->number, again, name);
}

// Whether at most `slips` letters added, dropped or changed turn one word into the other.
static bool is_near(const char *a, const char *b, int slips) {
    for (; *a != '\0' && *a == *b; a++) {
        b++;
    }
    if (*a == *b || slips == 0) {
        return *a == *b;
    }
    return (*a && is_near(a + 1, b, slips - 1)) || (*b && is_near(a, b + 1, slips - 1)) ||
           (*a && *b && is_near(a + 1, b + 1, slips - 1));
}

// An added column is the designer's own, unless it is nearly the name of one that the file lacks.
static bool is_no_misspelling(const Search *search, const BgLine *line, int column) {
    char word[BG_WORD_SIZE];
    bg_fold(bg_cell(line, column), word);
    for (int i = 0; i < bg_file_columns(search->file); i++) {
        const char *name = bg_file_value(search->file, 0, i).column;
        if (search->header->columns[i] == BG_NONE &&
            is_near(word, name, strlen(name) > 5 ? 3 : 2)) {
            char quoted[BG_QUOTED_SIZE];
            bg_refusal_set(search->why, BG_BAD_BALANCE,
                           "%s is unknown, and there is no column \"%s\".",
                           bg_quoted(bg_cell(line, column), quoted), name);
            return bg_refusal_at(search->why, line->number, column, "");
        }
    }
    return true;
}

static const char *const remarks[] = {"unit",     "note",       "notes",      "comment",
                                      "comments", "примечание", "комментарий"};

static bool take_columns(const Search *search, const BgLine *line) {
    const BgFile *file = search->file;
    BgHeader *header = search->header;
    header->width = line->count;
    for (int column = 0; column < line->count; column++) {
        char word[BG_WORD_SIZE];
        bg_fold(bg_cell(line, column), word);
        bool remark = bg_names_find(&(BgNames)BG_NAMES(remarks), word) >= 0;
        header->uses[column] = remark ? BG_REMARK : *word ? BG_ADDED : BG_UNNAMED;
    }
    bool claimed = claim(search, line, file->key_column, &header->key);
    for (int i = 0; claimed && i < bg_file_columns(file); i++) {
        claimed = claim(search, line, bg_file_value(file, 0, i).column, &header->columns[i]);
    }
    for (int column = 0; claimed && column < line->count; column++) {
        claimed = header->uses[column] != BG_ADDED || is_no_misspelling(search, line, column);
    }
    return claimed;
}

// A header names the keys and at least one column of values.
static bool try_as_header(void *context, const BgLine *line) {
    Search *search = context;
    const BgFile *file = search->file;
    if (line->number != search->header->sheet.first_line ||
        column_named(line, file->key_column, 0) == BG_NONE) {
        return false;
    }
    for (int i = bg_file_key_columns(file); !search->found && i < bg_file_columns(file); i++) {
        search->found = column_named(line, bg_file_value(file, 0, i).column, 0) != BG_NONE;
    }
    search->refused = search->found && !take_columns(search, line);
    return false;
}

// Sorting a whole sheet moves its header down, and the lines above would pass for a title.
static bool try_as_title(void *context, const BgLine *line) {
    Search *search = context;
    const BgHeader *header = search->header;
    int filled = 0;
    for (int column = 0; column < header->width; column++) {
        filled += header->uses[column] == BG_READ && *bg_cell(line, column) != '\0';
    }
    const char *key = bg_cell(line, header->key);
    bool keyed = search->file->is_list ? filled > 2 && key[strspn(key, BG_NAME_LETTERS)] == '\0'
                                       : bg_line_keyed(search->file, key) != BG_NONE;
    if (keyed && filled > 1 && line->number < header->sheet.first_line) {
        bg_refusal_set(search->why, BG_BAD_BALANCE, "Values stand above the header, in line %d.",
                       header->sheet.first_line);
        search->refused = !bg_refusal_at(search->why, line->number, header->key, "");
    }
    return false;
}

// A title may be anything, even broken CSV, so each line is tried on its own.
static void try_first_line(BgSheet sheet, BgLineReader *read, Search *search) {
    BgRefusal ignored;
    sheet.size = sheet.size < MAX_HEADER_SIZE ? sheet.size : MAX_HEADER_SIZE;
    bg_sheet_read(sheet, read, search, &ignored);
}

bool bg_find_header(const BgFile *file, const char *text, BgHeader *header, BgRefusal *why) {
    BgSheet whole = {text, strlen(text), ',', 1};
    char separators[] = ",;\t|";
    char word[BG_WORD_SIZE];
    if (strncmp(bg_fold(text, word), "sep=", 4) == 0 && text[4] > ' ' && text[4] != '"') {
        separators[3] = text[4];
    }
    Search search = {file, header, why};
    for (BgSheet sheet = whole; !search.found && sheet.first_line <= MAX_TITLE_LINES + 1;
         sheet = bg_sheet_rest(sheet)) {
        for (const char *separator = separators; !search.found && *separator; separator++) {
            sheet.separator = *separator;
            header->sheet = sheet;
            try_first_line(sheet, try_as_header, &search);
        }
    }
    if (!search.found) {
        return bg_refusal_set(why, BG_BAD_BALANCE,
                              "There is no header, with columns such as \"%s\" and \"%s\", in the "
                              "first %d lines.",
                              file->key_column,
                              bg_file_value(file, 0, bg_file_key_columns(file)).column,
                              MAX_TITLE_LINES + 1);
    }
    whole.separator = header->sheet.separator;
    for (; !search.refused && whole.text < header->sheet.text; whole = bg_sheet_rest(whole)) {
        try_first_line(whole, try_as_title, &search);
    }
    return !search.refused;
}
