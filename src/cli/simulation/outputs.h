// What a simulation writes. Each writer takes one study, or two that are to be compared.
#pragma once

#include <stdio.h>

#include "cli/simulation/study.h"

typedef void BgStudyWriter(FILE *out, const BgStudy *studies, int count);

BgStudyWriter bg_write_days;
BgStudyWriter bg_write_cities;
BgStudyWriter bg_write_report;

// The report's headline figures, as plain text.
BgStudyWriter bg_write_summary;

// Parts of the report.
BgStudyWriter bg_write_charts;
void bg_write_differences(FILE *out, const BgBalance *first, const BgBalance *second);
