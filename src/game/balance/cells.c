#include "game/balance/cells.h"

#include "game/balance/words.h"
#include "game/spelling.h"

static bool read_name(BgValue value, const char *cell, bool blank, BgRefusal *why) {
    const BgField *field = value.field;
    char word[BG_WORD_SIZE];
    size_t size = strlen(bg_fold(cell, word));
    if (!blank && (size == 0 || size >= field->size || strspn(word, BG_NAME_LETTERS) != size)) {
        char quoted[BG_QUOTED_SIZE];
        return bg_refusal_set(why, BG_BAD_BALANCE,
                              "%s is not 1 to %zu Latin letters, digits and underscores.",
                              bg_quoted(cell, quoted), field->size - 1);
    }
    memset(value.at, 0, field->size);
    memcpy(value.at, word, blank ? 0 : size);
    return true;
}

static bool read_text(BgDraft *draft, BgValue value, const char *cell, bool blank, BgRefusal *why) {
    if (!blank && *cell == '\0') {
        return bg_refusal_set(why, BG_BAD_BALANCE, "The cell is empty, and needs a text.");
    }
    const char *kept = blank ? "" : cell;
    size_t size = strlen(kept) + 1;
    char *text = bg_draft_take(draft, size);
    if (!text) {
        return bg_refuse_for_memory(why);
    }
    memcpy(text, kept, size);
    memcpy(value.at, (const void *)&text, sizeof text);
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

bool bg_read_cell(BgDraft *draft, const BgHabits *habits, BgValue value, const char *cell,
                  BgRefusal *why) {
    const BgField *field = value.field;
    char word[BG_WORD_SIZE];
    bool blank = *cell == '\0' ? field->optional || field->sparse
                               : field->optional && strcmp(bg_fold(cell, word), BG_NOTHING) == 0;
    if (field->kind == BG_KIND_TEXT) {
        return read_name(value, cell, blank, why);
    }
    if (field->kind == BG_KIND_TEXT_POINTER) {
        return read_text(draft, value, cell, blank, why);
    }
    int64_t number = field->absent;
    if (!blank && !(bg_is_amount(field) ? bg_read_cell_number(habits, field, cell, &number, why)
                                        : read_choice(field, cell, &number, why))) {
        return false;
    }
    bg_element_set(field, value.at, number);
    return true;
}

bool bg_cell_erases_nothing(BgValue value, const char *cell, BgRefusal *why) {
    const BgField *field = value.field;
    if (*cell != '\0' || !(field->optional || field->sparse) || bg_value_is_blank(value)) {
        return true;
    }
    BgBuffer was = {0};
    bg_value_write(value, &was);
    char quoted[BG_QUOTED_SIZE];
    bg_refusal_set(why, BG_BAD_BALANCE,
                   "An empty cell would erase the built-in %s. Write that to keep it, or %s to "
                   "erase it.",
                   bg_quoted(bg_buffer_text(&was), quoted), field->optional ? BG_NOTHING : "0");
    bg_buffer_free(&was);
    return false;
}
