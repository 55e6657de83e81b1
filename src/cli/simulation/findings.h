// What a search writes.
#pragma once

#include <stdio.h>

#include "cli/simulation/search.h"

// Each is false if memory ran out.
bool bg_write_ways(FILE *out, const BgSearch *search);
bool bg_write_findings(FILE *out, const BgSearch *search);

// The report's headline figures, as plain text.
void bg_write_verdict(FILE *out, const BgSearch *search);
