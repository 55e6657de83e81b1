// The roster: who owns rows in this realm. Whether a name is fit and free is the host's question.
#pragma once

#include "core/ids.h"

// 24 characters of four bytes, and the NUL.
#define BG_NAME_SIZE 97

typedef struct {
    bool bot;
    char name[BG_NAME_SIZE];
} BgPlayer;

// Refuses a name that is empty, too long or not UTF-8.
bool bg_add_player(BgRealm *realm, const char *name, bool bot, BgPlayerId *player);
bool bg_rename_player(BgRealm *realm, BgPlayerId player, const char *name);

// NULL if there is none. Read it in place: only the used part of the name is there.
const BgPlayer *bg_player(const BgRealm *realm, BgPlayerId player);

// Refuses a player who is not there.
bool bg_check_player(BgRealm *realm, BgPlayerId player);

// The next player by id, starting from BG_REALM; BG_REALM after the last.
BgPlayerId bg_player_after(const BgRealm *realm, BgPlayerId player);

// NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot be bracketed
#define BG_EACH_PLAYER(player, realm) \
    for (BgPlayerId player = bg_player_after(realm, BG_REALM); player.n != 0; \
         player = bg_player_after(realm, player))
// NOLINTEND(bugprone-macro-parentheses)
