#include "game/balance/built_in.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/balance/prices.h"
#include "game/balance/sense.h"
#include "game/balance/sheet.h"
#include "game/balance/table.h"
#include "game/embedded.h"
#include "game/game.h"

static bool add_in_russian(void *out, const BgLine *line) {
    for (int column = 0; column < line->count; column++) {
        const char *cell = bg_cell(line, column);
        const char *point = cell[strspn(cell, "-.0123456789")] == '\0' ? strchr(cell, '.') : NULL;
        // LibreOffice offers to split at commas as well as at semicolons.
        const char *quote = point || strpbrk(cell, ",;\"\n") ? "\"" : "";
        bg_buffer_add_text(out, column > 0 ? ";" : "");
        bg_buffer_add_text(out, quote);
        for (; *cell; cell++) {
            bg_buffer_add_text(out, *cell == '"' ? quote : "");
            bg_buffer_add(out, cell == point ? "," : cell, 1);
        }
        // An English spreadsheet would take 0,008 for 8, but leaves 0,0080 alone.
        bg_buffer_add_text(out, point && strlen(point + 1) == 3 ? "0" : "");
        bg_buffer_add_text(out, quote);
    }
    bg_buffer_add_text(out, "\r\n");
    return true;
}

bool bg_built_in_file(const BgField *file, BgSheetLanguage language, BgBuffer *out,
                      BgRefusal *why) {
    char name[64];
    snprintf(name, sizeof name, "%s.csv", file->name);
    const BgEmbedded *embedded = bg_balance_files;
    while (embedded->name && strcmp(embedded->name, name) != 0) {
        embedded++;
    }
    if (!embedded->name) {
        return bg_refusal_set(why, BG_BAD_BALANCE, "This build lacks the file.");
    }
    BgSheet sheet = {(const char *)embedded->bytes, embedded->size, ',', 1};
    bg_buffer_clear(out);
    if (language == BG_IN_ENGLISH) {
        bg_buffer_add(out, sheet.text, sheet.size);
    } else {
        // The mark makes Excel save it as UTF-8 again, with the designer's Russian notes.
        bg_buffer_add_text(out, "\uFEFF");
        if (!bg_sheet_read(sheet, add_in_russian, out, why)) {
            return false;
        }
    }
    return !out->failed || bg_refusal_set(why, BG_INTERNAL, "Memory ran out.");
}

// There is nothing under the built-in files to stand for a value that they leave out.
static bool is_complete(const BgBalance *balance, const BgField *file, const BgOrigins *origins,
                        BgRefusal *why) {
    for (int line = 0; bg_file_has_line(balance, file, line); line++) {
        for (int column = 0; column < bg_file_columns(file); column++) {
            BgValue value = bg_file_value(file, line, column);
            if (origins->of[value.offset].line == 0) {
                return bg_refusal_set(why, BG_BAD_BALANCE, "There is no %s for \"%s\".",
                                      value.column, bg_file_key(file, line));
            }
        }
    }
    return true;
}

static bool read_all(BgBalance *balance, BgOrigins *origins, BgBuffer *text, BgRefusal *why) {
    for (int i = 0; i < bg_balance_shape.count; i++) {
        const BgField *file = &bg_balance_shape.fields[i];
        if (!bg_built_in_file(file, BG_IN_ENGLISH, text, why) ||
            !bg_balance_read(balance, file, bg_buffer_text(text), origins, why) ||
            !is_complete(balance, file, origins, why)) {
            return bg_refusal_within(why, why->code, "The built-in %s.csv", file->name);
        }
    }
    BgFlaws flaws = {0};
    bg_find_nonsense(balance, &flaws);
    bg_find_dead_ends(balance, &flaws);
    return bg_flawless(&flaws, why) ||
           bg_refusal_within(why, BG_BAD_BALANCE, "The built-in balance");
}

BgBalance *bg_default_balance(BgRefusal *why) {
    BgBalance *balance = calloc(1, sizeof *balance);
    BgOrigins *origins = calloc(1, sizeof *origins);
    BgBuffer text = {0};
    bool read = balance && origins ? read_all(balance, origins, &text, why)
                                   : bg_refusal_set(why, BG_INTERNAL, "Memory ran out.");
    bg_buffer_free(&text);
    free(origins);
    if (!read) {
        free(balance);
        return NULL;
    }
    return balance;
}
