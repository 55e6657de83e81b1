#include "game/balance/section.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/players.h"
#include "core/text.h"
#include "core/transaction.h"
#include "game/balance/built_in.h"
#include "game/balance/sense.h"
#include "game/balance/table.h"

// As CSV, in which every value goes by its name, so that a later release may add and reorder them.
// A long file goes on in further rows, called "NAME.2" and so on.
typedef struct {
    char file[32];
    char csv[16000];
} Kept;

static const BgField fields[] = {{BG_TEXT(Kept, file)}, {BG_TEXT(Kept, csv)}};
static const BgShape shape = BG_SHAPE(Kept, fields);
static const BgTable files = {120, "files", &shape, BG_MANY_PER_REALM};

typedef struct {
    BgBalance balance;
    BgBalance *block; // that its lines lie in, or NULL
} Own;

static void release(const void *row) {
    free(((const Own *)row)->block);
}

static const BgShape opaque = {sizeof(Own)};
const BgTable bg_own_balance_table = {121,
                                      "own",
                                      &opaque,
                                      BG_MANY_PER_REALM,
                                      .unlisted = true,
                                      .stands_for = BG_BALANCE,
                                      .release = release};

static void name_piece(char name[32], const BgFile *file, int piece) {
    snprintf(name, 32, piece == 1 ? "%s" : "%s.%d", file->name, piece);
}

// In scratch memory. A fault may not pass over a buffer, so the text is written twice.
static const char *csv_of(BgRealm *realm, const BgFile *file) {
    char *csv = NULL;
    for (int pass = 0; pass < 2; pass++) {
        BgBuffer text = {0};
        bg_file_write(file, "", &text);
        BgBuffer written = text;
        if (csv && !text.failed) {
            memcpy(csv, text.bytes, text.size);
        }
        bg_buffer_free(&text);
        if (written.failed) {
            bg_fault(realm, "memory ran out");
        }
        csv = csv ? csv : bg_scratch(realm, written.size + 1);
    }
    return csv;
}

static bool has_own_prose(const BgBalance *balance) {
    for (int i = 0; i < balance->part_count; i++) {
        if (balance->parts[i].table->prose && !balance->parts[i].built_in) {
            return true;
        }
    }
    return false;
}

// Whether the rows already say just this. With `mend`, they do afterwards.
static bool compare_rows(BgRealm *realm, const BgBalance *balance, bool mend) {
    bool same = true;
    int64_t id = 0;
    Kept wanted;
    BG_EACH_FILE (file, balance) {
        bool is_stored = !(file.part && file.part->table->prose) || has_own_prose(balance);
        const char *csv = is_stored ? csv_of(realm, &file) : "";
        for (int piece = 1; *csv; piece++, csv += strlen(wanted.csv)) {
            name_piece(wanted.file, &file, piece);
            bg_text_copy(wanted.csv, sizeof wanted.csv, csv);
            const Kept *kept = bg_get(realm, &files, BG_REALM, ++id);
            bool differs =
                !kept || strcmp(kept->file, wanted.file) != 0 || strcmp(kept->csv, wanted.csv) != 0;
            if (differs && mend) {
                bg_put(realm, &files, BG_REALM, id, &wanted);
            }
            same = same && !differs;
        }
    }
    same = same && bg_count(realm, &files, BG_REALM) == id;
    BG_EACH (Kept, kept, realm, &files, BG_REALM) {
        if (mend && (bg_id_of(kept) < 1 || bg_id_of(kept) > id)) {
            bg_delete(realm, kept);
        }
    }
    return same;
}

bool bg_balance_is_kept(BgRealm *realm, const BgBalance *balance) {
    return compare_rows(realm, balance, false);
}

// The row comes before the block that it will own, as storing it may fault.
static Own *begin_own(BgRealm *realm) {
    return (Own *)bg_put(realm, &bg_own_balance_table, BG_REALM, 0, &(Own){*bg_balance(realm)});
}

static void finish_own(BgRealm *realm, Own *own, BgBalance *block) {
    if (!block) {
        bg_fault(realm, "memory ran out");
    }
    *own = (Own){*block, block};
    compare_rows(realm, block, true);
}

void bg_put_in_force(BgRealm *realm, const BgBalance *balance) {
    Own *own = begin_own(realm);
    finish_own(realm, own, bg_balance_copy(balance));
}

static const Kept *kept_piece(BgRealm *realm, const BgFile *file, int piece) {
    char name[32];
    name_piece(name, file, piece);
    BG_EACH (Kept, kept, realm, &files, BG_REALM) {
        if (strcmp(kept->file, name) == 0) {
            return kept;
        }
    }
    return NULL;
}

static bool is_piece(BgRealm *realm, const BgBalance *balance, const Kept *kept) {
    BG_EACH_FILE (file, balance) {
        const Kept *found = NULL;
        for (int piece = 1; (found = kept_piece(realm, &file, piece)) != NULL; piece++) {
            if (found == kept) {
                return true;
            }
        }
    }
    return false;
}

static bool read_kept(BgRealm *realm, BgDraft *draft, const BgFile *file) {
    BgBuffer csv = {0};
    const Kept *kept = NULL;
    int pieces = 0;
    for (; (kept = kept_piece(realm, file, pieces + 1)) != NULL; pieces++) {
        bg_buffer_add_text(&csv, kept->csv);
    }
    BgRefusal *why = bg_refusal(realm);
    bool read = csv.failed ? bg_refuse_for_memory(why)
                           : pieces == 0 || bg_balance_read(draft, file, bg_buffer_text(&csv),
                                                            BG_STORED_FILE, why);
    bg_buffer_free(&csv);
    return read ||
           (why->code != BG_INTERNAL && bg_refusal_within(why, BG_DAMAGED_SAVE, "%s", file->name));
}

// Each built-in line that came after the first release follows the one that it follows there.
static bool add_later_lines(BgDraft *draft, const BgFile *file, BgList built_in) {
    BgBalancePart *part = file->part;
    const BgBalanceTable *table = part->table;
    size_t size = table->shape->size;
    char *lines = bg_draft_take(draft, (size_t)(part->count + built_in.count) * size);
    if (!lines) {
        return false;
    }
    part->lines = memcpy(lines, part->lines, (size_t)part->count * size);
    int32_t most = table->keys ? table->keys->count : BG_MAX_LIST_LINES;
    int32_t next = 0;
    for (int32_t i = 0; i < built_in.count; i++) {
        const char *line = (const char *)built_in.items + (size_t)i * size;
        const char *name = line + table->shape->fields[0].offset;
        int32_t found = bg_line_named(&draft->balance, table, name);
        if (found != BG_NONE) {
            next = found + 1;
        } else if (bg_names_find(table->first_lines, name) == BG_NONE && part->count < most) {
            char *at = lines + (size_t)next * size;
            memmove(at + size, at, (size_t)(part->count++ - next++) * size);
            memcpy(at, line, size);
        }
    }
    return true;
}

static bool read_all_kept(BgRealm *realm, BgDraft *draft, bool of_first_release) {
    BG_EACH_FILE (file, &draft->balance) {
        bool grows = of_first_release && file.is_list && file.part->table->first_lines;
        BgList built_in = grows ? (BgList){file.part->lines, file.part->count} : (BgList){0};
        if (!read_kept(realm, draft, &file)) {
            return false;
        }
        if (grows && !add_later_lines(draft, &file, built_in)) {
            return bg_refuse_for_memory(bg_refusal(realm));
        }
    }
    BgFlaws flaws = {0};
    bg_find_nonsense(&draft->balance, &flaws);
    return bg_flawless_balance(&draft->balance, &flaws, bg_refusal(realm));
}

// What the rows do not name is new in this release, and takes its built-in value.
static bool obey_rows(BgRealm *realm, bool of_first_release) {
    Own *own = begin_own(realm);
    BgDraft draft;
    bool read = bg_draft_built_in(&draft, &own->balance, bg_refusal(realm)) &&
                read_all_kept(realm, &draft, of_first_release);
    BgBalance *block = read ? bg_balance_copy(&draft.balance) : NULL;
    bg_draft_close(&draft);
    if (read) {
        finish_own(realm, own, block);
    }
    return read;
}

// Players are there already only in a save that has lost this section.
static bool open_section(BgRealm *realm) {
    if (bg_player_after(realm, BG_REALM).n != 0) {
        return obey_rows(realm, false);
    }
    compare_rows(realm, bg_balance(realm), true);
    return true;
}

static bool files_are_known(BgRealm *realm) {
    BG_EACH (Kept, kept, realm, &files, BG_REALM) {
        if (!is_piece(realm, bg_balance(realm), kept)) {
            return bg_refuse(realm, BG_DAMAGED_SAVE, "The file \"%s\" is unknown or given twice.",
                             kept->file);
        }
    }
    return true;
}

static bool migrate(BgRealm *realm, int32_t from_version) {
    return files_are_known(realm) && obey_rows(realm, from_version == 1);
}

static bool restored(BgRealm *realm) {
    return bg_balance_is_kept(realm, bg_balance(realm)) ||
           (files_are_known(realm) && obey_rows(realm, false));
}

static const BgTable *const tables[] = {&files, &bg_own_balance_table, NULL};
static const BgSection section = {
    "balance",
    2,
    tables,
    .outlives_reset = true,
    .open = open_section,
    .migrate = migrate,
    .restored = restored,
};

const BgModule bg_balance_module = {"balance", .section = &section};
