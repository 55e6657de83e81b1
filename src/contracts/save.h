// Save: the life of a realm's state as a whole. It knows sections, never what is inside them.
// Call these inside a transaction.
#pragma once

#include "core/buffer.h"
#include "core/registry.h"
#include "core/storage.h"

// Where an embedding program keeps one save.json. Each function but `exists` refuses on failure.
typedef struct {
    void *context;
    bool (*exists)(BgRealm *realm, void *context);
    // The text stays valid until the slot's next call.
    bool (*read)(BgRealm *realm, void *context, const char **text, size_t *size);
    // Replaces the save whole, or leaves the old one.
    bool (*write)(BgRealm *realm, void *context, const char *text, size_t size);
    bool (*erase)(BgRealm *realm, void *context);
} BgSlot;

// Hands `visit` every stored row in order of (owner, table, id). Returns false if `visit` does,
// or after a bg_refuse of its own. `visit` never faults, so the source can always clean up.
typedef bool BgRowSource(BgRealm *realm, void *source, BgRowVisitor *visit, void *context);

typedef enum {
    BG_CARRY_UNKNOWN,
    BG_REFUSE_UNKNOWN
} BgUnknownSections;

typedef struct {
    // Through the BG_SLOT contract. With no save, `load` begins a new game.
    bool (*has_save)(BgRealm *realm);
    bool (*save)(BgRealm *realm);
    bool (*load)(BgRealm *realm);
    bool (*erase)(BgRealm *realm);

    // The whole realm as save.json, and back. A refused text changes nothing.
    bool (*write)(BgRealm *realm, BgBuffer *out);
    bool (*read)(BgRealm *realm, const char *text, size_t size, BgUnknownSections unknown);

    // Fills a realm just created from a store's rows; with no rows or a NULL `rows`, begins a new
    // game. Migrations and new sections count as changes. If it refuses, destroy the realm.
    bool (*restore)(BgRealm *realm, BgRowSource *rows, void *source);

    // Whether `restore` would migrate those rows or add a section to them. It fills a realm just
    // created from the first few, settings included, and needs no transaction. Destroy it after.
    bool (*is_outdated)(BgRealm *realm, BgRowSource *rows, void *source);

    // Refuses with the section's name if an invariant is broken. Every load ends with it.
    bool (*check)(BgRealm *realm);

    // A new game: every player gets a new city and kit. The roster, the clock, the sequences of
    // ids and hosts' sections stay.
    bool (*reset_all)(BgRealm *realm);
    // The same, but the sections that outlive a season stay too.
    bool (*reset_for_season)(BgRealm *realm);

    bool (*found_city)(BgRealm *realm, const char *name, bool bot, BgPlayerId *player);

    // Takes a player and all that they own out of the realm, for good.
    bool (*remove_player)(BgRealm *realm, BgPlayerId player);

    // One player starts over on the same site.
    bool (*restart)(BgRealm *realm, BgPlayerId player);
    // When the player may next do so; 0 if they never have.
    BgTime (*restart_at)(BgRealm *realm, BgPlayerId player);
    // When the player last started over, or BG_NEVER.
    BgTime (*restarted_at)(BgRealm *realm, BgPlayerId player);
} BgSave;

typedef struct {
    bool had_save;
} BgLoadedNews;

extern const BgShape bg_loaded_news_shape;

#define BG_SAVE_NAMES(X) \
    X(CODE, BG_RESTART_TOO_SOON, "restart_too_soon", 409) \
    X(EVENT, BG_GAME_LOADED, "game_loaded", bg_loaded_news_shape) \
    X(EVENT, BG_NEW_GAME_STARTED, "new_game_started", bg_nothing) \
    X(EVENT, BG_GAME_RESET, "game_reset", bg_nothing)
BG_DECLARE_CONTRACT(BG_SAVE, BG_SAVE_NAMES);

static inline const BgSave *bg_save(BgRealm *realm) {
    return bg_contract(realm, BG_SAVE);
}

BG_DECLARE_CONTRACT(BG_SLOT, BG_NO_NAMES);
