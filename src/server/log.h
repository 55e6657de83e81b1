#pragma once

#include "core/refusal.h"

// One line on standard error, after the time in UTC. Control characters become '?'.
void bg_log(const char *format, ...) BG_PRINTF(1);
