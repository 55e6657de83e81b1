// The cells in which two balances differ, as a table of the report.
#include "cli/simulation/outputs.h"
#include "cli/simulation/page.h"
#include "sheets/comparison.h"

typedef struct {
    FILE *out;
    int found;
} Table;

static void write_row(void *context, const BgPairing *pairing) {
    Table *table = context;
    FILE *out = table->out;
    if (!pairing->differs) {
        return;
    }
    if (table->found++ == 0) {
        fputs("<table><tr><th>number</th><th>A</th><th>B</th></tr>\n", out);
    }
    fprintf(out, "<tr><td><small>%s.csv</small> ", pairing->file->name);
    if (*pairing->key >= '0' && *pairing->key <= '9') {
        fprintf(out, "%s ", pairing->file->key_column);
    }
    bg_page_text(out, pairing->key);
    fprintf(out, "%s%s</td><td>", pairing->column ? " · " : "",
            pairing->column ? pairing->column : "");
    bg_page_text(out, pairing->first);
    fputs("</td><td>", out);
    bg_page_text(out, pairing->second);
    fputs("</td></tr>\n", out);
}

void bg_write_differences(FILE *out, const BgBalance *first, const BgBalance *second) {
    Table table = {out};
    bool whole = bg_compare_balances(first, second, write_row, &table);
    fputs(table.found > 0 ? "</table>\n" : "", out);
    if (!whole) {
        fputs("<p>Memory ran out, so this list is not to be trusted.</p>\n", out);
    } else if (table.found == 0) {
        fputs("<p>The two balances are the same.</p>\n", out);
    }
}
