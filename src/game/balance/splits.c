#include "game/balance/splits.h"

#include "game/spelling.h"

#define DIGITS "0123456789"

static bool is_second_half(const char *cell) {
    return *cell != '\0' && *cell != '%' && cell[strspn(cell, DIGITS " %")] == '\0';
}

// Whether a column's cell and the next read as one number too. Thousands are told from two
// numbers only by their three digits, so they count only right before `spare`.
static bool reads_as_one(const BgField *field, const BgLine *line, int column, int spare) {
    const char *first = bg_cell(line, column);
    const char *second = bg_cell(line, column + 1);
    first += *first == '-';
    size_t digits = strspn(first, DIGITS);
    if (digits == 0 || first[digits] != '\0' || !is_second_half(second)) {
        return false;
    }
    return field->kind == BG_KIND_DECIMAL ||
           (field->kind == BG_KIND_INT && column + 1 == spare && digits <= 3 && *first != '0' &&
            strlen(second) == 3 && field->max >= 1000);
}

// A designer's own column may well hold a number, so that alone proves nothing.
static bool may_have_spilled(const BgFile *file, const BgHeader *header, const BgLine *line,
                             int spare) {
    int position = file->part ? 0 : bg_line_keyed(file, bg_cell(line, header->key));
    for (int i = 0; position != BG_NONE && i < bg_file_columns(file); i++) {
        int column = header->columns[i];
        if (column != BG_NONE && column < spare &&
            reads_as_one(bg_file_value(file, position, i).field, line, column, spare)) {
            return true;
        }
    }
    return false;
}

bool bg_line_is_unsplit(const BgFile *file, const BgHeader *header, const BgLine *line,
                        BgRefusal *why) {
    char quoted[BG_QUOTED_SIZE];
    for (int column = 1; column < line->count; column++) {
        const char *cell = bg_cell(line, column);
        bool beyond = column >= header->width;
        bool spare = !beyond && header->uses[column] != BG_READ &&
                     header->uses[column - 1] == BG_READ && is_second_half(cell);
        bool own = spare && header->uses[column] == BG_ADDED && line->count <= header->width;
        if ((beyond && *cell != '\0') || (spare && !own)) {
            bg_refusal_set(why, BG_BAD_BALANCE,
                           "%s is under no column of values. Was a number split at its comma? "
                           "Put it in quotation marks, and open a Russian file with the semicolon "
                           "as its only separator. A column of your own needs a name.",
                           bg_quoted(cell, quoted));
            return bg_refusal_at(why, line->number, column, "");
        }
        if (own && header->sheet.separator == ',' && may_have_spilled(file, header, line, column)) {
            bg_refusal_set(why, BG_BAD_BALANCE,
                           "%s is under no column of values. Was a number split at its comma? "
                           "Then put it in quotation marks. If not, leave an empty column before "
                           "this one.",
                           bg_quoted(cell, quoted));
            return bg_refusal_at(why, line->number, column, "");
        }
    }
    return true;
}
