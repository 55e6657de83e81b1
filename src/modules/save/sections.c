#include "modules/save/sections.h"

#include <string.h>

#include "core/clock.h"
#include "core/players.h"
#include "core/text.h"
#include "modules/save/check.h"

static const BgField fields[] = {
    {BG_INT(BgManifestEntry, version, 1, INT32_MAX)},
    {BG_TEXT(BgManifestEntry, key)},
};
static const BgShape shape = BG_SHAPE(BgManifestEntry, fields);

const BgTable bg_manifest_table = {10, "manifest", &shape, BG_MANY_PER_REALM, .unlisted = true};

const BgSection *bg_section_after(const BgRealm *realm, const BgSection *section) {
    int position = 0;
    while (bg_section_at(realm, position) != section) {
        position++;
    }
    return bg_section_at(realm, position + 1);
}

const BgSection *bg_section_named(const BgRealm *realm, const char *key) {
    BG_EACH_SECTION (section, realm) {
        if (strcmp(section->key, key) == 0) {
            return section;
        }
    }
    return NULL;
}

const BgTable *bg_table_named(const BgRealm *realm, const BgSection *section, const char *name) {
    BG_EACH_SECTION (holder, realm) {
        for (const BgTable *const *table = holder->tables; *table; table++) {
            const char *former = (*table)->moved_from;
            bool listed = holder == section ? !(*table)->unlisted
                                            : former && strcmp(former, section->key) == 0;
            if (listed && strcmp((*table)->name, name) == 0) {
                return *table;
            }
        }
    }
    return NULL;
}

bool bg_section_can_read(BgRealm *realm, const BgSection *section, int64_t version) {
    return version <= section->version ||
           bg_refuse(realm, BG_NEWER_SAVE,
                     "Section \"%s\" has version %lld, and this release reads up to %d.",
                     section->key, (long long)version, section->version);
}

static const BgManifestEntry *entry_of(BgRealm *realm, const BgSection *section) {
    BG_EACH (BgManifestEntry, entry, realm, &bg_manifest_table, BG_REALM) {
        if (strcmp(entry->key, section->key) == 0) {
            return entry;
        }
    }
    return NULL;
}

bool bg_sections_are_current(BgRealm *realm) {
    BG_EACH_SECTION (section, realm) {
        const BgManifestEntry *entry = entry_of(realm, section);
        if (!entry || entry->version != section->version) {
            return false;
        }
    }
    return true;
}

void bg_section_note_version(BgRealm *realm, const BgSection *section, int32_t version) {
    const BgManifestEntry *old = entry_of(realm, section);
    if (old && old->version == version) {
        return;
    }
    const BgManifestEntry *last = bg_last(realm, &bg_manifest_table, BG_REALM);
    int64_t next_id = last ? bg_id_of(last) + 1 : 1;
    BgManifestEntry entry = {version};
    bg_text_copy(entry.key, sizeof entry.key, section->key);
    bg_put(realm, &bg_manifest_table, BG_REALM, old ? bg_id_of(old) : next_id, &entry);
}

// Any other fault may well come of a damaged row, and has the same code.
bool bg_memory_ran_out(BgRealm *realm) {
    const BgRefusal *why = bg_refusal(realm);
    return why->code == BG_INTERNAL &&
           (strstr(why->detail, "Memory ran out") || strstr(why->detail, "memory ran out"));
}

bool bg_section_damaged(BgRealm *realm, const BgSection *section) {
    return !bg_memory_ran_out(realm) &&
           bg_refusal_within(bg_refusal(realm), BG_DAMAGED_SAVE, "Section \"%s\" is damaged",
                             section->key);
}

void bg_section_erase_city(BgRealm *realm, const BgSection *section, BgPlayerId owner) {
    bool is_core = section == bg_section_at(realm, 0);
    for (const BgTable *const *table = section->tables; *table; table++) {
        if (!(is_core && (*table)->ownership == BG_ONE_PER_REALM)) {
            bg_delete_all(realm, *table, owner);
        }
    }
}

void bg_section_erase(BgRealm *realm, const BgSection *section) {
    for (int32_t owner = 0; owner < bg_owners_end(realm); owner++) {
        bg_section_erase_city(realm, section, (BgPlayerId){owner});
    }
}

bool bg_section_begin(BgRealm *realm, const BgSection *section, BgKit kit) {
    if (section->open && !section->open(realm)) {
        return false;
    }
    BG_EACH_PLAYER (player, realm) {
        if (section->start && !section->start(realm, player, kit)) {
            return false;
        }
    }
    return true;
}

static bool migrate_older(BgRealm *realm) {
    BG_EACH_SECTION (section, realm) {
        const BgManifestEntry *entry = entry_of(realm, section);
        if (entry && entry->version < section->version && section->migrate &&
            !section->migrate(realm, entry->version)) {
            return bg_section_damaged(realm, section);
        }
        if (entry && section->restored && !section->restored(realm)) {
            return bg_section_damaged(realm, section);
        }
    }
    return true;
}

static bool mend_all(BgRealm *realm) {
    BG_EACH_SECTION (section, realm) {
        BG_EACH_PLAYER (player, realm) {
            if (section->mend && !section->mend(realm, player)) {
                return bg_section_damaged(realm, section);
            }
        }
    }
    return true;
}

bool bg_sections_settle(BgRealm *realm, bool had_save) {
    if (!migrate_older(realm)) {
        return false;
    }
    // Beginning a section leans on the rows of the others.
    BG_EACH_SECTION (section, realm) {
        if (entry_of(realm, section) && !bg_check_rows(realm, section)) {
            return false;
        }
    }
    bool begun = false;
    BG_EACH_SECTION (section, realm) {
        if (!entry_of(realm, section)) {
            begun = true;
            if (!bg_section_begin(realm, section, BG_WITHOUT_KIT) ||
                !bg_check_rows(realm, section)) {
                return false;
            }
        }
        bg_section_note_version(realm, section, section->version);
    }
    if ((begun && !mend_all(realm)) || !bg_check_rules(realm)) {
        return false;
    }
    bg_publish(realm, &(BgEvent){BG_GAME_LOADED, bg_now(realm), BG_REALM,
                                 .details = &(BgLoadedNews){had_save}});
    return true;
}
