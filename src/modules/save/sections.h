// Doing one thing to every section: erasing, starting, and bringing a loaded state up to date.
#pragma once

#include "contracts/save.h"

// NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot be bracketed
#define BG_EACH_SECTION(section, realm) \
    for (const BgSection *section = bg_section_at(realm, 0); section; \
         section = bg_section_after(realm, section))
// NOLINTEND(bugprone-macro-parentheses)

// Which sections a state holds, and their versions. It stands among the rows, so that a store
// needs to know nothing of sections.
extern const BgTable bg_manifest_table;

typedef struct {
    int32_t version;
    char key[64];
} BgManifestEntry;

const BgSection *bg_section_after(const BgRealm *realm, const BgSection *section);
const BgSection *bg_section_named(const BgRealm *realm, const char *key);

// The table that a document lists under that section and name, which may since have moved to
// another section; or NULL.
const BgTable *bg_table_named(const BgRealm *realm, const BgSection *section, const char *name);

// Refuses a version newer than the section's.
bool bg_section_can_read(BgRealm *realm, const BgSection *section, int64_t version);
void bg_section_note_version(BgRealm *realm, const BgSection *section, int32_t version);

// Whether the manifest has every section, at its present version.
bool bg_sections_are_current(BgRealm *realm);

// Whether that is the latest refusal's cause, which is never to be blamed on the save.
bool bg_memory_ran_out(BgRealm *realm);

// Puts "Section … is damaged" before any other latest refusal. Returns false.
bool bg_section_damaged(BgRealm *realm, const BgSection *section);

void bg_section_erase_city(BgRealm *realm, const BgSection *section, BgPlayerId owner);
// All its rows but the core's realm row.
void bg_section_erase(BgRealm *realm, const BgSection *section);

// Opens an empty section, and starts every player's city in it.
bool bg_section_begin(BgRealm *realm, const BgSection *section, BgKit kit);

// Migrates the sections that the manifest says are older, begins those it lacks, checks all, and
// publishes game_loaded.
bool bg_sections_settle(BgRealm *realm, bool had_save);
