#pragma once

#include "core/refusal.h"

// Makes somebody's text safe for a line on a terminal: control and direction characters, and bytes
// that are not UTF-8, become '?'. Returns `text`.
char *bg_defuse(char *text);

// One defused line on standard error, after the time in UTC.
void bg_log(const char *format, ...) BG_PRINTF(1);
