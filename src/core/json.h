// Writes compact JSON into a buffer. Commas come by themselves, from the last byte written.
#pragma once

#include "core/buffer.h"
#include "core/fixed.h"
#include "core/shape.h"

// `bracket` is '{' or '[' to open, '}' or ']' to close.
void bg_json_open(BgBuffer *out, char bracket);
void bg_json_close(BgBuffer *out, char bracket);

// Starts a member. The key is written as it is, so it must need no escaping.
void bg_json_key(BgBuffer *out, const char *key);

// Starts the next member or item on a line of its own.
void bg_json_line(BgBuffer *out);

void bg_json_int(BgBuffer *out, int64_t value);
void bg_json_decimal(BgBuffer *out, BgFixed value);
void bg_json_bool(BgBuffer *out, bool value);

// Bytes that are not UTF-8 become U+FFFD. The result never spans lines.
void bg_json_text(BgBuffer *out, const char *text);

// A record's fields, as members of an object that is already open.
void bg_json_members(BgBuffer *out, const BgShape *shape, const void *record);

// A record, as an object.
void bg_json_object(BgBuffer *out, const BgShape *shape, const void *record);
