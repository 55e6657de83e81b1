#include "modules/save/check.h"

#include "core/players.h"
#include "core/transaction.h"
#include "modules/save/sections.h"

static const char *flaw_in(BgRealm *realm, const BgTable *table, BgPlayerId owner, bool known) {
    const void *last = bg_last(realm, table, owner);
    if (!last) {
        bool needed = table->ownership == (owner.n == 0 ? BG_ONE_PER_REALM : BG_ONE_PER_PLAYER);
        return known && needed ? "its row is missing" : NULL;
    }
    if (!known) {
        return "there is no such player";
    }
    if (owner.n > bg_last_id(realm, BG_PLAYER_IDS) ||
        (table->numbered && bg_id_of(last) > bg_last_id(realm, table->counter))) {
        return "it has an id that was never given out";
    }
    return NULL;
}

bool bg_check_rows(BgRealm *realm, const BgSection *section) {
    for (BgPlayerId owner = BG_REALM; owner.n < bg_owners_end(realm); owner.n++) {
        bool known = owner.n == 0 || bg_player(realm, owner);
        for (const BgTable *const *table = section->tables; *table; table++) {
            const char *flaw = flaw_in(realm, *table, owner, known);
            if (flaw) {
                bg_refusal_set(bg_refusal(realm), BG_DAMAGED_SAVE, "%s, owner %d: %s.",
                               (*table)->name, owner.n, flaw);
                return bg_section_damaged(realm, section);
            }
        }
    }
    return true;
}

typedef struct {
    const BgSection *section;
    BgPlayerId owner;
} Inspection;

static bool inspect(BgRealm *realm, void *context) {
    Inspection *at = context;
    do {
        if (!at->section->check(realm, at->owner)) {
            return false;
        }
        at->owner = bg_player_after(realm, at->owner);
    } while (at->owner.n != 0);
    return true;
}

bool bg_check_rules(BgRealm *realm) {
    BG_EACH_SECTION (section, realm) {
        // Rehearsed, so that a fault on a damaged row also comes out with the section's name.
        Inspection at = {section, BG_REALM};
        if (section->check && !bg_rehearse(realm, inspect, &at)) {
            if (!bg_memory_ran_out(realm)) {
                bg_refusal_within(bg_refusal(realm), BG_DAMAGED_SAVE, "owner %d", at.owner.n);
            }
            return bg_section_damaged(realm, section);
        }
    }
    return true;
}

bool bg_check_all(BgRealm *realm) {
    BG_EACH_SECTION (section, realm) {
        if (!bg_check_rows(realm, section)) {
            return false;
        }
    }
    return bg_check_rules(realm);
}
