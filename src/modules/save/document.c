#include "modules/save/document.h"

#include <stdalign.h>
#include <string.h>

#include "contracts/json_reader.h"
#include "core/json.h"
#include "core/text.h"
#include "core/transaction.h"
#include "modules/save/outline.h"
#include "modules/save/sections.h"

#define FORMAT "bogatyri"
#define FORMAT_VERSION 1
#define BAD_VERSION "\"version\" must be a whole number from 1, without quotes."

typedef struct {
    char key[64]; // on a section's first piece only
    char text[2048];
} Piece;

static const BgField piece_fields[] = {{BG_TEXT(Piece, key)}, {BG_TEXT(Piece, text)}};
static const BgShape piece_shape = BG_SHAPE(Piece, piece_fields);

const BgTable bg_carried_table = {11, "carried", &piece_shape, BG_MANY_PER_REALM, .unlisted = true};

// A row as the document has it. An owner or id of 0 is left out.
typedef struct {
    int64_t owner;
    int64_t id;
    alignas(int64_t) char value[BG_MAX_ROW_SIZE];
} Line;

#define LINE_FIELDS 3

static BgShape line_shape(const BgTable *table, BgField fields[LINE_FIELDS]) {
    fields[0] = (BgField){BG_PLAYER(Line, owner), .optional = true};
    fields[1] = (BgField){BG_ID(Line, id), .optional = true};
    fields[2] = (BgField){"value",        offsetof(Line, value), table->shape->size,
                          BG_KIND_STRUCT, .flat = true,          .shape = table->shape};
    return (BgShape){offsetof(Line, value) + table->shape->size, fields, LINE_FIELDS};
}

static void write_table(BgRealm *realm, const BgTable *table, BgBuffer *out) {
    BgField fields[LINE_FIELDS];
    BgShape shape = line_shape(table, fields);
    Line line;
    bg_json_line(out);
    bg_json_key(out, table->name);
    bg_json_open(out, '[');
    for (BgPlayerId owner = BG_REALM; owner.n < bg_owners_end(realm); owner.n++) {
        BG_EACH (void, row, realm, table, owner) {
            line.owner = owner.n;
            line.id = bg_id_of(row);
            bg_copy_row(row, line.value);
            bg_json_line(out);
            bg_json_object(out, &shape, &line);
        }
    }
    bg_json_close(out, ']');
}

static void write_section(BgRealm *realm, const BgSection *section, BgBuffer *out) {
    bg_json_line(out);
    bg_json_key(out, section->key);
    bg_json_open(out, '{');
    bg_json_key(out, "version");
    bg_json_int(out, section->version);
    for (const BgTable *const *table = section->tables; *table; table++) {
        if (!(*table)->unlisted) {
            write_table(realm, *table, out);
        }
    }
    bg_json_close(out, '}');
}

bool bg_document_write(BgRealm *realm, BgBuffer *out) {
    bg_buffer_clear(out);
    bg_json_open(out, '{');
    bg_json_key(out, "format");
    bg_json_text(out, FORMAT);
    bg_json_key(out, "version");
    bg_json_int(out, FORMAT_VERSION);
    bg_json_key(out, "sections");
    bg_json_open(out, '{');
    BG_EACH_SECTION (section, realm) {
        write_section(realm, section, out);
    }
    BG_EACH (Piece, piece, realm, &bg_carried_table, BG_REALM) {
        if (piece->key[0] != '\0') {
            bg_json_line(out);
            bg_json_text(out, piece->key);
            bg_buffer_add_byte(out, ':');
        }
        bg_buffer_add_text(out, piece->text);
    }
    bg_buffer_add_text(out, "}}\n");
    return !out->failed || bg_refuse(realm, BG_INTERNAL, "Memory ran out.");
}

static bool read_row(BgRealm *realm, const BgTable *table, const BgJsonNode *node) {
    BgField fields[LINE_FIELDS];
    BgShape shape = line_shape(table, fields);
    Line line;
    if (!bg_json_reader(realm)->decode(realm, node, &shape, &line)) {
        return false;
    }
    const char *misfit = bg_row_misfit(table, line.owner, line.id);
    if (misfit) {
        return bg_refuse(realm, BG_DAMAGED_SAVE, "%s.", misfit);
    }
    BgPlayerId owner = {(int32_t)line.owner};
    if ((table->ownership != BG_ONE_PER_REALM && bg_get(realm, table, owner, line.id)) ||
        (table->key && bg_find(realm, table, table->key(line.value)))) {
        return bg_refuse(realm, BG_DAMAGED_SAVE, "it repeats another row.");
    }
    bg_put(realm, table, owner, line.id, line.value);
    return true;
}

typedef struct {
    const BgTable *table;
    size_t rows;
} Progress;

static bool read_next_row(BgRealm *realm, const BgJsonNode *node, void *context) {
    Progress *at = context;
    at->rows++;
    return read_row(realm, at->table, node) ||
           (!bg_memory_ran_out(realm) &&
            bg_refusal_within(bg_refusal(realm), BG_DAMAGED_SAVE, "%s, row %zu", at->table->name,
                              at->rows));
}

static bool read_table(BgRealm *realm, BgOutline *outline, const BgTable *table,
                       const BgJsonNode *rows) {
    const BgJsonReader *json = bg_json_reader(realm);
    if (!json->is_array(rows)) {
        return bg_refuse(realm, BG_DAMAGED_SAVE, "%s is not a list of rows.", table->name);
    }
    if (table->ownership == BG_ONE_PER_REALM && (!json->item(rows, 0) || json->item(rows, 1))) {
        return bg_refuse(realm, BG_DAMAGED_SAVE, "%s must have one row.", table->name);
    }
    return bg_outline_rows(realm, outline, table, rows, read_next_row, &(Progress){table});
}

static bool read_tables(BgRealm *realm, BgOutline *outline, const BgSection *section,
                        const BgJsonNode *node, int64_t version) {
    const BgJsonReader *json = bg_json_reader(realm);
    if (version < 1) {
        return bg_refuse(realm, BG_DAMAGED_SAVE, "%s",
                         json->member(node, "version") ? "its " BAD_VERSION : "it has no version.");
    }
    for (const char *key = json->key_after(node, NULL); key; key = json->key_after(node, key)) {
        const BgJsonNode *rows = json->member(node, key);
        const BgTable *table = bg_table_named(realm, section, key);
        // An empty one loses nothing, so a module may drop a table that it had stopped filling.
        if (!table && strcmp(key, "version") != 0 &&
            (!json->is_array(rows) || json->item(rows, 0))) {
            return bg_refuse(realm, BG_DAMAGED_SAVE, "it has an unknown table, \"%.40s\".", key);
        }
        bool moved = table && bg_section_of(realm, table->number) != section;
        if (moved && !read_table(realm, outline, table, rows)) {
            return false;
        }
    }
    for (const BgTable *const *table = section->tables; *table; table++) {
        const BgJsonNode *rows = json->member(node, (*table)->name);
        // Only an older version may lack a table.
        bool expected = !(*table)->unlisted && (rows || version == section->version);
        if (expected && !read_table(realm, outline, *table, rows)) {
            return false;
        }
    }
    return true;
}

static bool read_section(BgRealm *realm, BgOutline *outline, const BgSection *section,
                         const BgJsonNode *node) {
    const BgJsonReader *json = bg_json_reader(realm);
    int64_t version = json->integer(json->member(node, "version"));
    if (!bg_section_can_read(realm, section, version)) {
        return false;
    }
    if (!read_tables(realm, outline, section, node, version)) {
        return bg_section_damaged(realm, section);
    }
    bg_section_note_version(realm, section, (int32_t)version);
    return true;
}

static bool carry(BgRealm *realm, const char *key, const BgJsonNode *node) {
    Piece piece = {0};
    if (key[0] == '\0' || strlen(key) >= sizeof piece.key) {
        return bg_refuse(realm, BG_DAMAGED_SAVE, "A section's key is empty or too long.");
    }
    bg_text_copy(piece.key, sizeof piece.key, key);
    const char *text = bg_json_reader(realm)->dump(realm, node);
    for (size_t left = strlen(text); left > 0; piece.key[0] = '\0') {
        size_t size = bg_text_cut(text, left, sizeof piece.text - 1);
        memcpy(piece.text, text, size);
        piece.text[size] = '\0';
        bg_put(realm, &bg_carried_table, BG_REALM, bg_count(realm, &bg_carried_table, BG_REALM),
               &piece);
        text += size;
        left -= size;
    }
    return true;
}

static bool is_our_format(BgRealm *realm, const BgJsonNode *root) {
    const BgJsonReader *json = bg_json_reader(realm);
    const char *format = json->text(json->member(root, "format"));
    int64_t version = json->integer(json->member(root, "version"));
    if (!format || strcmp(format, FORMAT) != 0 || !json->member(root, "version")) {
        return bg_refuse(realm, BG_DAMAGED_SAVE,
                         "This is not a save: it lacks \"format\":\"" FORMAT "\" or a version.");
    }
    if (version < 1) {
        return bg_refuse(realm, BG_DAMAGED_SAVE, "The save's " BAD_VERSION);
    }
    if (version > FORMAT_VERSION) {
        return bg_refuse(realm, BG_NEWER_SAVE,
                         "The save has format version %lld, and this release reads up to %d.",
                         (long long)version, FORMAT_VERSION);
    }
    const char *core = bg_section_at(realm, 0)->key;
    return json->member(json->member(root, "sections"), core) ||
           bg_refuse(realm, BG_DAMAGED_SAVE, "Section \"%s\" is missing; no save is without it.",
                     core);
}

typedef struct {
    BgUnknownSections unknown;
    BgOutline outline;
} Reading;

static bool read_document(BgRealm *realm, const BgJsonNode *root, void *context) {
    Reading *reading = context;
    const BgJsonReader *json = bg_json_reader(realm);
    if (!is_our_format(realm, root)) {
        return false;
    }
    BG_EACH_SECTION (section, realm) {
        if (section->restoring) {
            section->restoring(realm);
        }
        bg_section_erase(realm, section);
    }
    const BgJsonNode *all = json->member(root, "sections");
    for (const char *key = json->key_after(all, NULL); key; key = json->key_after(all, key)) {
        const BgSection *section = bg_section_named(realm, key);
        if (!section && reading->unknown == BG_REFUSE_UNKNOWN) {
            return bg_refuse(realm, BG_NEWER_SAVE, "Section \"%.40s\" is unknown to this release.",
                             key);
        }
        const BgJsonNode *node = json->member(all, key);
        if (!(section ? read_section(realm, &reading->outline, section, node)
                      : carry(realm, key, node))) {
            return false;
        }
    }
    return bg_sections_settle(realm, true);
}

bool bg_document_read(BgRealm *realm, const char *text, size_t size, BgUnknownSections unknown) {
    Reading reading = {unknown};
    bool read = bg_outline_draw(realm, &reading.outline, text, size) &&
                bg_outline_read(realm, &reading.outline, read_document, &reading);
    bg_outline_free(&reading.outline);
    return read;
}
