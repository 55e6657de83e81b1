// The cells in which two balances differ, as a table of the report.
#include <string.h>

#include "cli/simulation/outputs.h"
#include "cli/simulation/page.h"
#include "game/balance/schema.h"

typedef struct {
    FILE *out;
    const char *file;
    const char *line; // NULL among the constants
    int found;
} Comparison;

static void write_cell(FILE *out, const BgField *field, const char *element) {
    int64_t value = bg_field_is_number(field) ? bg_element_get(field, element) : 0;
    fputs("<td>", out);
    if (field->kind == BG_KIND_TEXT) {
        bg_page_text(out, element);
    } else if (field->kind == BG_KIND_DECIMAL) {
        fprintf(out, "%.13g", (double)value / BG_ONE);
    } else if (field->kind == BG_KIND_BOOL) {
        fputs(value ? "yes" : "no", out);
    } else if (field->kind == BG_KIND_ENUM) {
        fputs(value >= 0 ? field->names->names[value] : "–", out);
    } else {
        fprintf(out, "%lld", (long long)value);
    }
    fputs("</td>", out);
}

static bool differ(const BgField *field, const char *first, const char *second) {
    return field->kind == BG_KIND_TEXT
               ? strcmp(first, second) != 0
               : bg_element_get(field, first) != bg_element_get(field, second);
}

static void compare_line(Comparison *comparison, const BgShape *shape, const char *first,
                         const char *second) {
    FILE *out = comparison->out;
    for (const BgField *field = shape->fields; field < shape->fields + shape->count; field++) {
        for (int i = 0; i < bg_field_elements(field); i++) {
            size_t at = field->offset + (size_t)i * bg_element_size(field);
            if (!differ(field, first + at, second + at)) {
                continue;
            }
            if (comparison->found++ == 0) {
                fputs("<table><tr><th>number</th><th>A</th><th>B</th></tr>\n", out);
            }
            fprintf(out, "<tr><td><small>%s.csv</small> %s%s%s</td>", comparison->file,
                    comparison->line ? comparison->line : "", comparison->line ? " · " : "",
                    field->keys ? field->keys->names[i] : field->name);
            write_cell(out, field, first + at);
            write_cell(out, field, second + at);
            fputs("</tr>\n", out);
        }
    }
}

void bg_write_differences(FILE *out, const BgBalance *first, const BgBalance *second) {
    Comparison comparison = {out};
    for (int i = 0; i < bg_balance_shape.count; i++) {
        const BgField *file = &bg_balance_shape.fields[i];
        comparison.file = file->name;
        for (int line = 0; line < bg_field_elements(file); line++) {
            size_t at = file->offset + (size_t)line * bg_element_size(file);
            comparison.line = file->keys ? file->keys->names[line] : NULL;
            compare_line(&comparison, file->shape, (const char *)first + at,
                         (const char *)second + at);
        }
    }
    fputs(comparison.found > 0 ? "</table>\n" : "<p>The two balances are the same.</p>\n", out);
}
