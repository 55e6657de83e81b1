#include "game/balance/section.h"

#include <stdlib.h>
#include <string.h>

#include "core/contracts/population.h"
#include "core/contracts/settlement.h"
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
    121, "own", &opaque, BG_MANY_PER_REALM, .unlisted = true, .is_balance = true};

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

static void put_in_force(BgRealm *realm, const BgBalance *balance) {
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
        put_in_force(realm, balance);
    }
    return balance != NULL;
}

static bool read_kept(BgRealm *realm, const Kept *kept, BgBalance *balance) {
    const BgField *file = bg_file_named(kept->file);
    if (!file || kept_file(realm, kept->file) != kept) {
        return bg_refuse(realm, BG_DAMAGED_SAVE, "The file \"%s\" is unknown or given twice.",
                         kept->file);
    }
    return bg_balance_read(balance, file, kept->csv, NULL, bg_refusal(realm)) ||
           bg_refusal_within(bg_refusal(realm), BG_DAMAGED_SAVE, "%s", kept->file);
}

// What the save does not name is new in this release, and takes its built-in value.
static bool restored(BgRealm *realm) {
    if (compare_rows(realm, bg_balance(realm), false)) {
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
    BgFlaw flaw;
    if (!bg_balance_makes_sense(balance, &flaw)) {
        return bg_refuse(realm, BG_DAMAGED_SAVE, "%s", flaw.why.detail);
    }
    put_in_force(realm, balance);
    return true;
}

static const BgTable *const tables[] = {&files, &bg_own_balance_table, NULL};
static const BgSection section = {
    "balance", 1, tables, .outlives_reset = true, .open = open_section, .restored = restored,
};

const BgModule bg_balance_module = {"balance", .section = &section};

static bool fits_grid(BgRealm *realm, BgPlayerId player, int32_t side) {
    BgList list = bg_settlement(realm)->buildings(realm, player);
    const BgPlacedBuilding *placed = list.items;
    for (int32_t i = 0; i < list.count; i++) {
        const BgBuilding *building = &placed[i].building;
        if (building->corner.x + building->width > side ||
            building->corner.y + building->height > side) {
            return bg_refuse(realm, BG_BAD_BALANCE,
                             "A grid_size of %d would leave the %s of player %d off the grid.",
                             side, bg_building_types.names[building->type], player.n);
        }
    }
    return true;
}

// Whoever has lost their place, or is now of a reserve that may not work, is idle.
static void settle_workers(BgRealm *realm, BgPlayerId player) {
    const BgPopulation *population = bg_population(realm);
    for (int job = 0; job < BG_JOBS; job++) {
        population->set_workers(realm, player, job, population->get_workers(realm, player, job));
    }
    if (population->workers(realm, player) > population->workforce(realm, player)) {
        population->free_for_recruiting(realm, player, 0);
    }
    population->catch_up(realm, player);
}

// A balance made in code has passed no reader, and one that a load would refuse must not be stored.
static bool could_be_loaded(BgRealm *realm, const BgBalance *balance) {
    BgBalance *copy = bg_scratch(realm, sizeof *copy);
    *copy = *balance;
    Kept kept;
    for (int i = 0; i < bg_balance_shape.count; i++) {
        const BgField *file = &bg_balance_shape.fields[i];
        write_down(realm, balance, file, &kept);
        if (!bg_balance_read(copy, file, kept.csv, NULL, bg_refusal(realm))) {
            return bg_refusal_within(bg_refusal(realm), BG_BAD_BALANCE, "%s", kept.file);
        }
    }
    BgFlaw flaw;
    return bg_balance_makes_sense(copy, &flaw) ||
           bg_refuse(realm, BG_BAD_BALANCE, "%s", flaw.why.detail);
}

static bool rebalance(BgRealm *realm, void *context) {
    const BgBalance *balance = context;
    if (compare_rows(realm, balance, false)) {
        return true;
    }
    if (!could_be_loaded(realm, balance)) {
        return false;
    }
    int32_t side = balance->constants.grid_size;
    BG_EACH_PLAYER (player, realm) {
        if (side < bg_constants(realm)->grid_size && !fits_grid(realm, player, side)) {
            return false;
        }
        bg_population(realm)->catch_up(realm, player);
    }
    put_in_force(realm, balance);
    BG_EACH_PLAYER (player, realm) {
        settle_workers(realm, player);
    }
    return bg_save(realm)->check(realm);
}

bool bg_game_rebalance(BgRealm *realm, const BgBalance *balance) {
    return bg_transact(realm, rebalance, (void *)balance) ||
           bg_refusal_within(bg_refusal(realm), BG_BAD_BALANCE, "The realm keeps its balance");
}
