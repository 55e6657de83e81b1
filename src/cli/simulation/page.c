#include "cli/simulation/page.h"

#include <math.h>
#include <string.h>

void bg_page_text(FILE *out, const char *text) {
    for (; *text; text++) {
        if (strchr("<>&\"'", *text)) {
            fprintf(out, "&#%d;", *text);
        } else {
            fputc(*text, out);
        }
    }
}

BgNumeral bg_numeral(double value) {
    BgNumeral numeral = {"–"};
    double size = value < 0 ? -value : value;
    if (size >= 999500) {
        snprintf(numeral.text, sizeof numeral.text, size < 1e8 ? "%.3gM" : "%.0fM", value / 1e6);
    } else if (size >= 10000) {
        snprintf(numeral.text, sizeof numeral.text, "%.3gk", value / 1e3);
    } else if (size >= 100 || size < 0.0005) {
        snprintf(numeral.text, sizeof numeral.text, "%.0f", value);
    } else if (!isnan(value)) {
        snprintf(numeral.text, sizeof numeral.text, size < 10 ? "%.2g" : "%.3g", value);
    }
    return numeral;
}

BgNumeral bg_days(double days, int run_days) {
    BgNumeral numeral = bg_numeral(days);
    if (isnan(days)) {
        snprintf(numeral.text, sizeof numeral.text, "over %d", run_days);
    }
    return numeral;
}
