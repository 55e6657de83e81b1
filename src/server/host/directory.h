// The roster's names, indexed by their spelling and by their looks. Nothing of it is stored: how
// names look comes from ICU's tables, which change between its releases.
#pragma once

#include "contracts/script.h"

typedef struct BgDirectory BgDirectory;

// For one realm. NULL if memory is short.
BgDirectory *bg_directory_create(void);
void bg_directory_destroy(BgDirectory *directory);

// Takes in the players added since the last call. It is called between transactions, before either
// question below.
bool bg_directory_update(BgDirectory *directory, BgRealm *realm);

// The first player with this name in any letter case, or BG_REALM.
BgPlayerId bg_player_named(const BgDirectory *directory, const char *name);

// A player whose name is this one or looks like it, or BG_REALM.
BgPlayerId bg_player_like(const BgDirectory *directory, const char *name);

// Refuses a tidy name that looks like the realm's voice, or like any town's but that of `bearer`,
// who is BG_REALM for a newcomer. It updates the directory itself.
bool bg_name_is_free(BgDirectory *directory, BgRealm *realm, const char *name, BgPlayerId bearer);

// After a player has been renamed or removed: frees the old name, and takes in the new one.
void bg_directory_relist(BgDirectory *directory, const BgRealm *realm, BgPlayerId player,
                         const char *old_name);

// The keys by which names look alike, the same in every process. False if memory is short.
bool bg_name_looks(const char *name, uint64_t keys[BG_NAME_KEYS]);
