// Modules, and the contracts through which they reach each other.
//
// A contract's members that write are called inside a transaction, with the player caught up. One
// that returns false has filled bg_refusal, and its caller undoes the transaction.
#pragma once

#include "core/events.h"
#include "core/extensions.h"
#include "core/tables.h"

// False if that contract is already there, or its names do not fit. `contract` must outlive its
// registration.
bool bg_register(BgRealm *realm, BgContractId id, const void *contract);
void bg_unregister(BgRealm *realm, BgContractId id);
bool bg_has_contract(const BgRealm *realm, BgContractId id);

// A fault if it is not there. Each contract's header has a typed form, such as bg_economy.
const void *bg_contract(BgRealm *realm, BgContractId id);

typedef enum {
    BG_WITH_KIT,
    BG_WITHOUT_KIT
} BgKit;

// A module's part of the save. Capturing, restoring and erasing it follow from its tables; the
// hooks, each of which may be NULL, do the rest. They run in the order of installation.
typedef struct {
    const char *key;
    int32_t version;
    const BgTable *const *tables; // ended by NULL
    // Belongs to the program around the realm: left out of the hash, and kept by a reset.
    bool host;
    // A player who starts over keeps these rows.
    bool outlives_restart;
    // So does a new game for everyone.
    bool outlives_reset;
    // So does the new game with which a season begins, though a reset does not.
    bool outlives_season;
    // Writes the realm's own first rows.
    bool (*open)(BgRealm *realm);
    // Writes a new player's first rows.
    bool (*start)(BgRealm *realm, BgPlayerId player, BgKit kit);
    // Brings the rows of an older version up to date.
    bool (*migrate)(BgRealm *realm, int32_t from_version);
    // Another section was missing and started as new: lets go of what relied on it.
    bool (*mend)(BgRealm *realm, BgPlayerId player);
    // Refuses if a player's rows, or with BG_REALM the realm's own, break an invariant.
    bool (*check)(BgRealm *realm, BgPlayerId owner);
    // Refuses while a player may not start over.
    bool (*may_restart)(BgRealm *realm, BgPlayerId player);
    // A player is about to start over, or to leave the realm for good: lets go of what ties their
    // rows to others'.
    bool (*restarting)(BgRealm *realm, BgPlayerId player);
    bool (*removing)(BgRealm *realm, BgPlayerId player);
    // A new game for everyone is about to begin, and nothing is erased yet.
    bool (*resetting)(BgRealm *realm);
    // A save is about to replace this section.
    void (*restoring)(BgRealm *realm);
    // A save's rows are in and this section is migrated; later ones are not yet.
    bool (*restored)(BgRealm *realm);
} BgSection;

struct BgModule {
    const char *name;
    BgContractId provides;
    const void *contract;                // or NULL
    const BgSection *section;            // or NULL
    const BgSubscription *subscriptions; // ended by one with no handler; or NULL
    const BgExtension *extensions;       // ended by one with no point; or NULL
};

// Registers a module's contract, section, subscriptions and extensions. Refuses a clash, and
// changes nothing.
bool bg_install(BgRealm *realm, const BgModule *module);

// The installed sections in order, the core's first; NULL after the last.
const BgSection *bg_section_at(const BgRealm *realm, int position);

// By table number; NULL if no section has it.
const BgTable *bg_table_numbered(const BgRealm *realm, int number);
const BgSection *bg_section_of(const BgRealm *realm, int number);
