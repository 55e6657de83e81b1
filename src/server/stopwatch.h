#pragma once

#include <stdint.h>

// A clock that never steps, for measuring. Safe on any thread.
int64_t bg_microseconds(void);
