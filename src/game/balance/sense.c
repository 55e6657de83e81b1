#include "game/balance/sense.h"

#include <stdio.h>
#include <string.h>

#include "core/text.h"
#include "game/balance/values.h"
#include "game/balance/words.h"

static void find_repeats(const BgFile *file, BgFlaws *flaws) {
    const BgBalanceTable *table = file->part->table;
    for (int line = 1; line < file->part->count && flaws->count < BG_MAX_FLAWS; line++) {
        const char *later = bg_file_line(file, line);
        const char *earlier = bg_file_line(file, 0);
        while (!bg_same_key(table, earlier, later)) {
            earlier += table->shape->size;
        }
        if (earlier != later) {
            size_t key = table->shape->fields[0].offset;
            bg_flaw(flaws, BG_SUSPECTS(later + key, earlier + key), "\"%s\" is given twice%s.",
                    later + key, table->more_key_columns > 0 ? " for the same thing" : "");
        }
    }
}

static void check_tables(const BgBalance *balance, BgFlaws *flaws) {
    for (int i = 0; i < balance->part_count; i++) {
        if (balance->parts[i].table->check) {
            balance->parts[i].table->check(balance, flaws);
        }
    }
    BG_EACH_FILE (file, balance) {
        if (file.is_list) {
            find_repeats(&file, flaws);
        }
    }
}

void bg_find_nonsense(BgBalance *balance, BgFlaws *flaws) {
    for (int i = 0; i < balance->part_count; i++) {
        if (balance->parts[i].table->derive) {
            balance->parts[i].table->derive(balance);
        }
    }
    check_tables(balance, flaws);
}

void bg_find_dead_ends(const BgBalance *balance, BgFlaws *flaws) {
    for (int i = 0; i < balance->part_count; i++) {
        if (balance->parts[i].table->check_design) {
            balance->parts[i].table->check_design(balance, flaws);
        }
    }
}

static bool is_in_range(BgValue value) {
    const BgField *field = value.field;
    const char *text = bg_value_text(value);
    if (!text) {
        return bg_field_allows(field, bg_field_max(field), bg_element_get(field, value.at));
    }
    if (*text == '\0') {
        return field->optional;
    }
    if (field->kind == BG_KIND_TEXT_POINTER) {
        return bg_text_is_valid(text, strlen(text));
    }
    size_t size = bg_text_size(text, field->size);
    return size < field->size && strspn(text, BG_NAME_LETTERS) == size;
}

bool bg_flawless_balance(const BgBalance *balance, const BgFlaws *flaws, BgRefusal *why) {
    if (bg_flawless(flaws, why)) {
        return true;
    }
    BG_EACH_FILE (file, balance) {
        int columns = bg_file_columns(&file);
        for (int cell = 0; cell < bg_file_lines(&file) * columns; cell++) {
            int line = cell / columns;
            BgValue value = bg_file_value(&file, line, cell % columns);
            if (value.at == flaws->items[0].suspects.of[0]) {
                char number[16];
                snprintf(number, sizeof number, "%d", line + 1);
                return bg_refusal_within(why, BG_BAD_BALANCE, "%s, %s, %s", file.name,
                                         file.is_list ? number : bg_file_key(&file, line),
                                         value.column);
            }
        }
    }
    return false;
}

bool bg_balance_is_sound(const BgBalance *balance, BgRefusal *why) {
    BgFlaws flaws = {0};
    BG_EACH_FILE (file, balance) {
        int columns = bg_file_columns(&file);
        int cells = bg_file_lines(&file) * columns;
        for (int cell = 0; cell < cells; cell++) {
            BgValue value = bg_file_value(&file, cell / columns, cell % columns);
            if (!is_in_range(value)) {
                bg_flaw(&flaws, BG_SUSPECTS(value.at), "It is out of range.");
            }
        }
    }
    if (flaws.count == 0) {
        check_tables(balance, &flaws);
    }
    return bg_flawless_balance(balance, &flaws, why);
}
