// JSON in: jansson parses, and a shape checks each field and fills a struct.
#pragma once

#include <jansson.h>

#include "core/refusal.h"

// Parses UTF-8, after a byte order mark if there is one. NULL after filling `why`: malformed,
// duplicate_field, or out_of_range for a number past 64 bits. Release it with json_decref.
json_t *bg_json_parse(const char *text, size_t size, BgRefusal *why);

// Fills `record` from an object, or from NULL as from an empty one. Refuses a field that is
// unknown, missing, of the wrong type or out of range, by name. Text by pointer lasts as
// long as `object`.
bool bg_json_decode(const json_t *object, const BgShape *shape, void *record, BgRefusal *why);

// The same for an object of strings, such as a URL's query.
bool bg_json_decode_query(const json_t *object, const BgShape *shape, void *record, BgRefusal *why);

// Takes 7, 7.0 and 7e0 alike. Gives BG_OK, or the code to refuse with.
BgCode bg_json_whole(const json_t *json, int64_t *value);
