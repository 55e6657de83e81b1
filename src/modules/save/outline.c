#include "modules/save/outline.h"

#include <string.h>

#include "modules/save/sections.h"

#define PART_SIZE 8192

// A table's key is inside this many objects: the document, "sections" and its section.
#define TABLE_DEPTH 3
#define KEY_SIZE 64

// From a string's opening quote to its closing one, or to the last byte.
static size_t string_end(const char *text, size_t at, size_t end) {
    for (at++; at < end && text[at] != '"'; at++) {
        at += text[at] == '\\';
    }
    return at < end ? at : end - 1;
}

// From between two values of an array to its closing bracket, or to the end of the first object in
// it that reaches `enough`.
static size_t skip_values(const char *text, size_t at, size_t enough, size_t end) {
    for (size_t depth = 0; at < end; at++) {
        char byte = text[at];
        if (byte == '"') {
            at = string_end(text, at, end);
        } else if (byte == '{' || byte == '[') {
            depth++;
        } else if ((byte == '}' || byte == ']') && depth-- == 0) {
            return at;
        } else if (byte == '}' && depth == 0 && at >= enough) {
            return at + 1;
        }
    }
    return end;
}

// White space after which the parser counts the same line and column as after that text.
static void add_blanks(BgBuffer *out, const char *text, size_t size) {
    size_t columns = 0;
    for (size_t at = 0; at < size; at++) {
        columns += ((unsigned char)text[at] & 0xC0) != 0x80;
        if (text[at] == '\n') {
            bg_buffer_add_byte(out, '\n');
            columns = 0;
        }
    }
    for (; columns > 0; columns--) {
        bg_buffer_add_byte(out, ' ');
    }
}

static const BgTable *table_at(const BgRealm *realm, char keys[TABLE_DEPTH][KEY_SIZE]) {
    const BgSection *section = bg_section_named(realm, keys[1]);
    if (!section || strcmp(keys[0], "sections") != 0) {
        return NULL;
    }
    const BgTable *table = bg_table_named(realm, section, keys[2]);
    return table && table->ownership != BG_ONE_PER_REALM ? table : NULL;
}

bool bg_outline_draw(BgRealm *realm, BgOutline *outline, const char *text, size_t size) {
    outline->text = text;
    char keys[TABLE_DEPTH][KEY_SIZE] = {""}; // the last string at each depth, as it is spelt
    size_t copied = 0;
    int64_t depth = 0;
    for (size_t at = 0; at < size; at++) {
        const BgTable *table =
            text[at] == '[' && depth == TABLE_DEPTH ? table_at(realm, keys) : NULL;
        if (table) {
            BgExtent extent = {at + 1, skip_values(text, at + 1, size, size)};
            outline->tables[table->number] = extent;
            bg_buffer_add(&outline->skeleton, text + copied, extent.start - copied);
            add_blanks(&outline->skeleton, text + extent.start, extent.end - extent.start);
            at = copied = extent.end;
        } else if (text[at] == '"') {
            size_t start = at + 1;
            at = string_end(text, at, size);
            if (depth >= 1 && depth <= TABLE_DEPTH) {
                size_t length = at >= start && at - start < KEY_SIZE ? at - start : 0;
                memcpy(keys[depth - 1], text + start, length);
                keys[depth - 1][length] = '\0';
            }
        } else {
            depth += (text[at] == '{' || text[at] == '[') - (text[at] == '}' || text[at] == ']');
        }
    }
    if (size > copied) {
        bg_buffer_add(&outline->skeleton, text + copied, size - copied);
    }
    return !outline->skeleton.failed || bg_refuse(realm, BG_INTERNAL, "Memory ran out.");
}

void bg_outline_free(BgOutline *outline) {
    bg_buffer_free(&outline->skeleton);
    bg_buffer_free(&outline->part);
}

typedef struct {
    BgRowUse *use;
    void *context;
    size_t skipped; // 1 after the first part, for the row that stands in for those before
    bool parsed;
} Handing;

static bool hand_over(BgRealm *realm, const BgJsonNode *rows, void *context) {
    Handing *handing = context;
    const BgJsonReader *json = bg_json_reader(realm);
    handing->parsed = true;
    for (size_t i = handing->skipped; json->item(rows, i); i++) {
        if (!handing->use(realm, json->item(rows, i), handing->context)) {
            return false;
        }
    }
    return true;
}

// `in_place` keeps the part's lines and columns, which is worth its cost only for an error.
static bool read_part(BgRealm *realm, BgOutline *outline, BgExtent extent, bool in_place,
                      Handing *handing) {
    BgBuffer *part = &outline->part;
    bg_buffer_clear(part);
    bg_buffer_add_text(part, handing->skipped ? "[{}" : "[");
    size_t opening = part->size;
    if (in_place) {
        add_blanks(part, outline->text, extent.start);
        // The opening takes up columns of the first line.
        part->size -= memchr(outline->text, '\n', extent.start) || part->failed ? 0 : opening;
    }
    bg_buffer_add(part, outline->text + extent.start, extent.end - extent.start);
    bg_buffer_add_byte(part, ']');
    handing->parsed = false;
    return part->failed ? bg_refuse(realm, BG_INTERNAL, "Memory ran out.")
                        : bg_json_reader(realm)->with_document(realm, part->bytes, part->size,
                                                               hand_over, handing);
}

bool bg_outline_rows(BgRealm *realm, BgOutline *outline, const BgTable *table,
                     const BgJsonNode *in_skeleton, BgRowUse *use, void *context) {
    Handing handing = {use, context};
    BgExtent whole = outline->tables[table->number];
    if (whole.end == 0) {
        return hand_over(realm, in_skeleton, &handing);
    }
    for (BgExtent part = {.end = whole.start}; part.end < whole.end; handing.skipped = 1) {
        part.start = part.end;
        part.end = skip_values(outline->text, part.start, part.start + PART_SIZE, whole.end);
        if (!read_part(realm, outline, part, false, &handing) &&
            (handing.parsed || !read_part(realm, outline, part, true, &handing))) {
            return false;
        }
    }
    return true;
}

static bool pass_over(BgRealm *realm, const BgJsonNode *row, void *context) {
    (void)realm;
    (void)row;
    (void)context;
    return true;
}

static bool hand_over_whole(BgRealm *realm, const BgJsonNode *root, void *context) {
    Handing *handing = context;
    handing->parsed = true;
    return handing->use(realm, root, handing->context);
}

// The table that comes first in the text after `start`, or NULL.
static const BgTable *table_after(const BgRealm *realm, const BgOutline *outline, size_t start) {
    int first = -1;
    for (int i = 0; i < BG_MAX_TABLES; i++) {
        if (outline->tables[i].start > start &&
            (first < 0 || outline->tables[i].start < outline->tables[first].start)) {
            first = i;
        }
    }
    return first < 0 ? NULL : bg_table_numbered(realm, first);
}

bool bg_outline_read(BgRealm *realm, BgOutline *outline, BgRowUse *use, void *context) {
    Handing handing = {use, context};
    const BgBuffer *skeleton = &outline->skeleton;
    if (bg_json_reader(realm)->with_document(realm, skeleton->bytes, skeleton->size,
                                             hand_over_whole, &handing)) {
        return true;
    }
    if (bg_memory_ran_out(realm)) {
        return false;
    }
    // A row with a quote or bracket too few or too many misplaces its table's end, and what breaks
    // then is far from the cause.
    BgRefusal first = *bg_refusal(realm);
    for (const BgTable *table = table_after(realm, outline, 0); table;
         table = table_after(realm, outline, outline->tables[table->number].start)) {
        if (!bg_outline_rows(realm, outline, table, NULL, pass_over, NULL)) {
            return handing.parsed && bg_section_damaged(realm, bg_section_of(realm, table->number));
        }
    }
    *bg_refusal(realm) = first;
    return false;
}
