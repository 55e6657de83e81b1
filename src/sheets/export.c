#include "sheets/export.h"

#include "game/balance/built_in.h"
#include "game/balance/sheet.h"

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

static bool translate(BgSheet sheet, BgSheetLanguage language, BgBuffer *out, BgRefusal *why) {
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
    return !out->failed || bg_refuse_for_memory(why);
}

bool bg_built_in_file(const BgFile *file, BgSheetLanguage language, BgBuffer *out, BgRefusal *why) {
    const BgEmbedded *text = bg_built_in_text(file, why);
    return text &&
           translate((BgSheet){(const char *)text->bytes, text->size, ',', 1}, language, out, why);
}

bool bg_export_file(const BgFile *file, BgSheetLanguage language, BgBuffer *out, BgRefusal *why) {
    BgBuffer plain = {0};
    bg_file_write(file, BG_NOTHING, &plain);
    bool written = plain.failed
                       ? bg_refuse_for_memory(why)
                       : translate((BgSheet){plain.bytes, plain.size, ',', 1}, language, out, why);
    bg_buffer_free(&plain);
    return written;
}
