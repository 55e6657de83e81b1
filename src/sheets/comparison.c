#include "sheets/comparison.h"

#include <stdlib.h>

// A file of one of the two balances.
typedef struct {
    BgFile file;
    int *twins;    // for each line, the other file's line of the same name, or BG_NONE
    BgBuffer text; // its side of the pairing in hand
} Side;

typedef struct {
    BgPairingReader *read;
    void *context;
    Side first;
    Side second;
    BgBuffer key;
} Comparison;

static bool find_twins(Side *side, const BgFile *other) {
    const BgFile *file = &side->file;
    int lines = bg_file_lines(file);
    side->twins = malloc(((size_t)lines + 1) * sizeof *side->twins);
    for (int line = 0; side->twins && line < lines; line++) {
        int twin = file->is_list ? bg_file_lines(other) - 1 : line;
        while (
            file->is_list && twin >= 0 &&
            !bg_same_key(file->part->table, bg_file_line(file, line), bg_file_line(other, twin))) {
            twin--;
        }
        side->twins[line] = twin;
    }
    return side->twins != NULL;
}

static const char *spell_key(const BgFile *file, int line, BgBuffer *text) {
    bg_buffer_clear(text);
    bg_buffer_add_text(text, line < 0 ? BG_NOTHING : bg_file_key(file, line));
    for (int column = 1; line >= 0 && column < bg_file_key_columns(file); column++) {
        BgValue value = bg_file_value(file, line, column);
        if (!bg_value_is_blank(value)) {
            bg_buffer_add_byte(text, '.');
            bg_value_write(value, text);
        }
    }
    return bg_buffer_text(text);
}

static const char *spell(Side *side, int line, int column) {
    if (line == BG_NONE) {
        return BG_NOTHING;
    }
    bg_buffer_clear(&side->text);
    bg_value_write(bg_file_value(&side->file, line, column), &side->text);
    return bg_buffer_text(&side->text);
}

// The nearest line above that the other list has too.
static int shared_above(const Side *side, int line) {
    do {
        line--;
    } while (line >= 0 && side->twins[line] == BG_NONE);
    return line;
}

static void tell(Comparison *comparison, const char *column, const char *first, const char *second,
                 bool differs) {
    comparison->read(comparison->context,
                     &(BgPairing){&comparison->second.file, bg_buffer_text(&comparison->key),
                                  column, first, second, differs});
}

static void pair_places(Comparison *comparison, int was, int is) {
    Side *first = &comparison->first;
    Side *second = &comparison->second;
    int above = shared_above(second, is);
    bool moved =
        was == BG_NONE || shared_above(first, was) != (above < 0 ? above : second->twins[above]);
    tell(comparison, "follows", spell_key(&first->file, was - 1, &first->text),
         spell_key(&second->file, is - 1, &second->text), moved);
}

static void pair_line(Comparison *comparison, int is) {
    const BgFile *file = &comparison->second.file;
    int was = comparison->second.twins[is];
    spell_key(file, is, &comparison->key);
    if (was == BG_NONE) {
        tell(comparison, NULL, BG_NOTHING, "listed", true);
    }
    if (file->is_list && file->part->table->kind == BG_REPLACED_LIST) {
        pair_places(comparison, was, is);
    }
    for (int column = bg_file_key_columns(file); column < bg_file_columns(file); column++) {
        const char *first = spell(&comparison->first, was, column);
        const char *second = spell(&comparison->second, is, column);
        tell(comparison, file->part ? bg_file_value(file, is, column).column : NULL, first, second,
             strcmp(first, second) != 0);
    }
}

static bool pair_files(Comparison *comparison) {
    Side *first = &comparison->first;
    Side *second = &comparison->second;
    if (!find_twins(first, &second->file) || !find_twins(second, &first->file)) {
        return false;
    }
    for (int line = 0; line < bg_file_lines(&second->file); line++) {
        pair_line(comparison, line);
    }
    for (int line = 0; line < bg_file_lines(&first->file); line++) {
        if (first->twins[line] == BG_NONE) {
            spell_key(&first->file, line, &comparison->key);
            tell(comparison, NULL, "listed", BG_NOTHING, true);
        }
    }
    return !first->text.failed && !second->text.failed && !comparison->key.failed;
}

bool bg_compare_balances(const BgBalance *first, const BgBalance *second, BgPairingReader *read,
                         void *context) {
    bool whole = true;
    BG_EACH_FILE (file, second) {
        Comparison comparison = {read, context, {bg_file_at(first, file.position)}, {file}};
        whole = whole && pair_files(&comparison);
        free(comparison.first.twins);
        free(comparison.second.twins);
        bg_buffer_free(&comparison.first.text);
        bg_buffer_free(&comparison.second.text);
        bg_buffer_free(&comparison.key);
    }
    return whole;
}
