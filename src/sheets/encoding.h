// The bytes of a saved spreadsheet, as UTF-8.
#pragma once

#include "core/buffer.h"
#include "core/refusal.h"

// Takes UTF-8, UTF-16 and Windows-1251, and drops a byte order mark. Refuses what is not text.
bool bg_decode_sheet(const char *bytes, size_t size, BgBuffer *text, BgRefusal *why);
