#pragma once

#include "core/refusal.h"

// Makes somebody's text safe for a line on a terminal: control and direction characters, and bytes
// that are not UTF-8, become '?'. Returns `text`.
char *bg_defuse(char *text);

// One line on standard error, after the time in UTC. Whatever bg_defuse would replace is written
// as \n, or byte by byte as \xHH, and a backslash is doubled. Safe on any thread.
void bg_log(const char *format, ...) BG_PRINTF(1);
