// The compact form of a row, the same on every machine. Numbers are zigzag varints; structs,
// keyed arrays, text and bytes start with their count, so a row packed before its shape grew
// still reads, with the new fields absent.
#pragma once

#include "core/buffer.h"
#include "core/shape.h"

void bg_pack(BgBuffer *out, const BgShape *shape, const void *record);

// False if the bytes are cut short, run on, lack a field that is not optional, or hold what the
// shape does not allow.
bool bg_unpack(const void *bytes, size_t size, const BgShape *shape, void *record);
