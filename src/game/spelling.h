// Values as people type them, in a URL's query or a cell of the balance, and their limits in words.
#pragma once

#include "core/buffer.h"
#include "core/fixed.h"
#include "core/shape.h"

typedef enum {
    BG_SPELT_WELL,
    BG_MISSPELT,
    BG_TOO_BIG,
    BG_TOO_FINE
} BgSpelling;

// An optional minus, digits, and with `places` above 0 an optional point and more digits. The value
// is the number × 10^places.
BgSpelling bg_read_number(const char *text, int places, int64_t *value);

// What a field of numbers or names accepts, such as "a whole number from 1 to 10".
#define BG_ACCEPTS_SIZE 200
void bg_say_accepts(const BgField *field, char text[BG_ACCEPTS_SIZE]);

// Somebody's text as a JSON string, cut short, for a message.
#define BG_QUOTED_SIZE 256
const char *bg_quoted(const char *text, char quoted[BG_QUOTED_SIZE]);

// The size of the byte order mark that starts `text`, or 0.
size_t bg_mark_size(const char *text, size_t size);
