// What a simulation writes. Each writer takes one study, or two that are to be compared.
#pragma once

#include <stdio.h>

#include "cli/simulation/plot.h"
#include "cli/simulation/study.h"

typedef void BgStudyWriter(FILE *out, const BgStudy *studies, int count);

BgStudyWriter bg_write_days;
BgStudyWriter bg_write_cities;
BgStudyWriter bg_write_report;

// The report's headline figures, as plain text.
BgStudyWriter bg_write_summary;

// A cell of a table, which is empty for BG_NEVER.
void bg_write_hours(FILE *out, BgTime at);

// Parts of the report.
BgStudyWriter bg_write_head;
BgStudyWriter bg_write_outcome;
BgStudyWriter bg_write_charts;
const char *bg_fate_of_kiev(const BgStudy *study);
extern const BgInk bg_glory_inks[BG_GLORY_SOURCES];
void bg_write_differences(FILE *out, const BgBalance *first, const BgBalance *second);
