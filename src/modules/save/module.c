#include "modules/save/module.h"

#include "modules/save/actions.h"
#include "modules/save/balance.h"
#include "modules/save/check.h"
#include "modules/save/document.h"
#include "modules/save/new_game.h"
#include "modules/save/sections.h"

static const BgSlot *slot_of(BgRealm *realm) {
    return bg_contract(realm, BG_SLOT);
}

static bool has_save(BgRealm *realm) {
    const BgSlot *slot = slot_of(realm);
    return slot->exists(realm, slot->context);
}

static bool save(BgRealm *realm) {
    const BgSlot *slot = slot_of(realm);
    BgBuffer text = {0};
    bool saved = bg_document_write(realm, &text) &&
                 slot->write(realm, slot->context, bg_buffer_text(&text), text.size);
    bg_buffer_free(&text);
    return saved;
}

static bool load(BgRealm *realm) {
    const BgSlot *slot = slot_of(realm);
    if (!has_save(realm)) {
        BG_EACH_SECTION (section, realm) {
            bg_section_erase(realm, section);
        }
        return bg_sections_settle(realm, false);
    }
    const char *text = NULL;
    size_t size = 0;
    return slot->read(realm, slot->context, &text, &size) &&
           bg_document_read(realm, text, size, BG_CARRY_UNKNOWN);
}

static bool erase(BgRealm *realm) {
    const BgSlot *slot = slot_of(realm);
    return slot->erase(realm, slot->context);
}

typedef struct {
    BgRealm *realm;
    bool had_rows;
    bool past_manifest;
} Filling;

// The manifest comes before any row of a module, so a newer one is refused as newer.
static bool fill(void *context, const BgPackedRow *row) {
    Filling *filling = context;
    BgRealm *realm = filling->realm;
    const BgSection *core = bg_section_at(realm, 0);
    if (!filling->had_rows && row->table != core->tables[0]->number) {
        bg_refusal_set(bg_refusal(realm), BG_DAMAGED_SAVE, "the realm's own row is missing.");
        return bg_section_damaged(realm, core);
    }
    filling->had_rows = true;
    if (!bg_fill_row(realm, row)) {
        return false;
    }
    if (row->table != bg_manifest_table.number) {
        return true;
    }
    const BgManifestEntry *entry = bg_get(realm, &bg_manifest_table, BG_REALM, row->id);
    const BgSection *section = bg_section_named(realm, entry->key);
    return section ? bg_section_can_read(realm, section, entry->version)
                   : bg_refuse(realm, BG_NEWER_SAVE, "Section \"%s\" is unknown to this release.",
                               entry->key);
}

static bool restore(BgRealm *realm, BgRowSource *rows, void *source) {
    Filling filling = {realm, false};
    if (rows && !rows(realm, source, fill, &filling)) {
        return false;
    }
    if (filling.had_rows && !bg_first(realm, &bg_manifest_table, BG_REALM)) {
        return bg_refuse(realm, BG_DAMAGED_SAVE, "The list of the save's sections is missing.");
    }
    return bg_sections_settle(realm, filling.had_rows);
}

static bool fill_to_manifest(void *context, const BgPackedRow *row) {
    Filling *filling = context;
    if (row->owner.n == 0 && row->table <= bg_manifest_table.number) {
        return fill(filling, row);
    }
    filling->past_manifest = true;
    return false;
}

static bool is_outdated(BgRealm *realm, BgRowSource *rows, void *source) {
    Filling filling = {realm};
    return (rows(realm, source, fill_to_manifest, &filling) || filling.past_manifest) &&
           bg_first(realm, &bg_manifest_table, BG_REALM) && !bg_sections_are_current(realm);
}

static const BgSave contract = {
    .has_save = has_save,
    .save = save,
    .load = load,
    .erase = erase,
    .write = bg_document_write,
    .read = bg_document_read,
    .restore = restore,
    .is_outdated = is_outdated,
    .check = bg_check_all,
    .reset_all = bg_reset_all,
    .reset_for_season = bg_reset_for_season,
    .found_city = bg_found_city,
    .remove_player = bg_remove_player,
    .restart = bg_restart,
    .restart_at = bg_restart_at,
    .restarted_at = bg_restarted_at,
};

static const BgTable *const tables[] = {&bg_manifest_table, &bg_carried_table, &bg_restarts_table,
                                        NULL};
static const BgSection section = {"save", 1, tables, .outlives_restart = true};

static const BgExtension extensions[] = {
    BG_EXTEND_WITH(bg_save_balance), BG_EXTEND_WITH(bg_save_commands), {0}};

const BgModule bg_save_module = {"save", BG_SAVE, &contract, &section, .extensions = extensions};
