// A save.json cut into parts that are parsed one at a time: parsed whole, it would take some twelve
// times its size in memory. The cuts go by brackets and quotes alone. Every byte is still in one
// part or another, so the parser is the judge of what is JSON.
#pragma once

#include "contracts/json_reader.h"
#include "core/buffer.h"

// The text between a table's brackets.
typedef struct {
    size_t start;
    size_t end; // 0 if the table was left in the skeleton
} BgExtent;

typedef struct {
    const char *text;
    BgExtent tables[BG_MAX_TABLES];
    // The text with its tables of many rows emptied. The rest keeps its lines and columns.
    BgBuffer skeleton;
    BgBuffer part;
} BgOutline;

// Fills a zeroed outline. It never faults.
bool bg_outline_draw(BgRealm *realm, BgOutline *outline, const char *text, size_t size);
void bg_outline_free(BgOutline *outline);

typedef bool BgRowUse(BgRealm *realm, const BgJsonNode *row, void *context);

// Hands over the skeleton. If that fails, the first syntax error in a table is named instead.
bool bg_outline_read(BgRealm *realm, BgOutline *outline, BgRowUse *use, void *context);

// Hands over a table's rows, from the text or else from `in_skeleton`, the skeleton's array.
bool bg_outline_rows(BgRealm *realm, BgOutline *outline, const BgTable *table,
                     const BgJsonNode *in_skeleton, BgRowUse *use, void *context);
