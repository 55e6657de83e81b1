#include "game/balance/section.h"

#include <stdlib.h>
#include <string.h>

#include "core/players.h"
#include "core/text.h"
#include "game/balance/sense.h"
#include "game/balance/table.h"
#include "game/game.h"

// As CSV, in which every value goes by its name, so that a later release may add and reorder them.
typedef struct {
    char file[32];
    char csv[16000];
} Kept;

static const BgField fields[] = {{BG_TEXT(Kept, file)}, {BG_TEXT(Kept, csv)}};
static const BgShape shape = BG_SHAPE(Kept, fields);
static const BgTable files = {120, "files", &shape, BG_MANY_PER_REALM};

static const BgShape opaque = {sizeof(BgBalance)};
const BgTable bg_own_balance_table = {
    121, "own", &opaque, BG_MANY_PER_REALM, .unlisted = true, .stands_for = BG_BALANCE};

static const Kept *kept_file(BgRealm *realm, const char *name) {
    BG_EACH (Kept, kept, realm, &files, BG_REALM) {
        if (strcmp(kept->file, name) == 0) {
            return kept;
        }
    }
    return NULL;
}

static void write_down(BgRealm *realm, const BgBalance *balance, const BgField *file, Kept *kept) {
    BgBuffer text = {0};
    bg_file_write(balance, file, &text);
    bg_text_copy(kept->file, sizeof kept->file, file->name);
    bg_text_copy(kept->csv, sizeof kept->csv, bg_buffer_text(&text));
    bool whole = !text.failed && text.size < sizeof kept->csv;
    bg_buffer_free(&text);
    bg_require(realm, whole);
}

// Whether the rows already say just this. With `mend`, they do afterwards.
static bool compare_rows(BgRealm *realm, const BgBalance *balance, bool mend) {
    bool same = bg_count(realm, &files, BG_REALM) == bg_balance_shape.count;
    Kept wanted;
    for (int i = 0; i < bg_balance_shape.count; i++) {
        write_down(realm, balance, &bg_balance_shape.fields[i], &wanted);
        const Kept *kept = kept_file(realm, wanted.file);
        bool differs = !kept || strcmp(kept->csv, wanted.csv) != 0;
        if (differs && mend) {
            const Kept *last = kept ? kept : bg_last(realm, &files, BG_REALM);
            bg_put(realm, &files, BG_REALM, (last ? bg_id_of(last) : 0) + !kept, &wanted);
        }
        same = same && !differs;
    }
    return same;
}

bool bg_balance_is_kept(BgRealm *realm, const BgBalance *balance) {
    return compare_rows(realm, balance, false);
}

void bg_put_in_force(BgRealm *realm, const BgBalance *balance) {
    compare_rows(realm, balance, true);
    bg_put(realm, &bg_own_balance_table, BG_REALM, 0, balance);
}

// NULL after a refusal.
static BgBalance *built_in(BgRealm *realm) {
    BgBalance *balance = bg_scratch(realm, sizeof *balance);
    BgBalance *read = bg_default_balance(bg_refusal(realm));
    if (!read) {
        return NULL;
    }
    *balance = *read;
    free(read);
    return balance;
}

// Players are there already only in a save from before this section, which knew no other balance
// than the built-in one.
static bool open_section(BgRealm *realm) {
    if (bg_player_after(realm, BG_REALM).n == 0) {
        compare_rows(realm, bg_balance(realm), true);
        return true;
    }
    const BgBalance *balance = built_in(realm);
    if (balance) {
        bg_put_in_force(realm, balance);
    }
    return balance != NULL;
}

// Constants that stored realms name and no rule reads, each as it starts its line.
static const char *const retired[] = {"\nrankings_exact_players,"};

static const char *without_retired(BgRealm *realm, const char *csv) {
    size_t size = strlen(csv) + 1;
    char *text = memcpy(bg_scratch(realm, size), csv, size);
    for (int i = 0; i < BG_COUNT_OF(retired); i++) {
        char *line = strstr(text, retired[i]);
        if (line) {
            memset(line + 1, ' ', strcspn(line + 1, "\n"));
        }
    }
    return text;
}

static bool read_kept(BgRealm *realm, const Kept *kept, BgBalance *balance) {
    const BgField *file = bg_file_named(kept->file);
    if (!file || kept_file(realm, kept->file) != kept) {
        return bg_refuse(realm, BG_DAMAGED_SAVE, "The file \"%s\" is unknown or given twice.",
                         kept->file);
    }
    return bg_balance_read(balance, file, without_retired(realm, kept->csv), NULL,
                           bg_refusal(realm)) ||
           bg_refusal_within(bg_refusal(realm), BG_DAMAGED_SAVE, "%s", kept->file);
}

// What the save does not name is new in this release, and takes its built-in value.
static bool restored(BgRealm *realm) {
    if (bg_balance_is_kept(realm, bg_balance(realm))) {
        return true;
    }
    BgBalance *balance = built_in(realm);
    if (!balance) {
        return false;
    }
    BG_EACH (Kept, kept, realm, &files, BG_REALM) {
        if (!read_kept(realm, kept, balance)) {
            return false;
        }
    }
    if (!bg_balance_is_sound(balance, bg_refusal(realm))) {
        return false;
    }
    bg_put_in_force(realm, balance);
    return true;
}

static const BgTable *const tables[] = {&files, &bg_own_balance_table, NULL};
static const BgSection section = {
    "balance", 1, tables, .outlives_reset = true, .open = open_section, .restored = restored,
};

const BgModule bg_balance_module = {"balance", .section = &section};
