// Writing the report's text.
#pragma once

#include <stdio.h>

// Any bytes, as text that HTML will not take for markup.
void bg_page_text(FILE *out, const char *text);

typedef struct {
    char text[40];
} BgNumeral;

// To about three figures, as 0.25, 12.5, 950, 12.4k or 1.2M; a dash for NAN.
BgNumeral bg_numeral(double value);

// For NAN, that it took longer than the run.
BgNumeral bg_days(double days, int run_days);
