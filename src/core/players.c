#include "core/players.h"

#include <string.h>

#include "core/internal/state.h"
#include "core/text.h"

static const BgField fields[] = {{BG_BOOL(BgPlayer, bot)}, {BG_TEXT(BgPlayer, name)}};
static const BgShape shape = BG_SHAPE(BgPlayer, fields);

const BgTable bg_players_table = {2, "players", &shape, BG_ONE_PER_PLAYER};

static bool set_name(BgRealm *realm, BgPlayer *row, const char *name) {
    size_t size = bg_text_size(name, BG_NAME_SIZE);
    if (size == 0 || size == BG_NAME_SIZE || !bg_text_is_valid(name, size)) {
        return bg_refuse(realm, BG_BAD_NAME, "A name is 1 to %d bytes of UTF-8.", BG_NAME_SIZE - 1);
    }
    memcpy(row->name, name, size + 1);
    return true;
}

bool bg_add_player(BgRealm *realm, const char *name, bool bot, BgPlayerId *player) {
    BgPlayer row = {.bot = bot};
    if (!set_name(realm, &row, name)) {
        return false;
    }
    if (bg_last_id(realm, BG_PLAYER_IDS) >= BG_MAX_PLAYER) {
        return bg_refuse(realm, BG_MAP_FULL, "A realm has room for %d players.", BG_MAX_PLAYER);
    }
    *player = (BgPlayerId){(int32_t)bg_next_id(realm, BG_PLAYER_IDS)};
    bg_put(realm, &bg_players_table, *player, 0, &row);
    return true;
}

bool bg_rename_player(BgRealm *realm, BgPlayerId player, const char *name) {
    BgPlayer row = {0};
    if (!bg_check_player(realm, player) || !set_name(realm, &row, name)) {
        return false;
    }
    row.bot = bg_player(realm, player)->bot;
    bg_put(realm, &bg_players_table, player, 0, &row);
    return true;
}

const BgPlayer *bg_player(const BgRealm *realm, BgPlayerId player) {
    return bg_get(realm, &bg_players_table, player, 0);
}

bool bg_check_player(BgRealm *realm, BgPlayerId player) {
    return bg_player(realm, player) ||
           bg_refuse(realm, BG_UNKNOWN_PLAYER, "There is no player %d.", player.n);
}

// A walk over all players asks for each one's rows this many steps before they are needed.
#define LOOK_AHEAD 8

static void prefetch_player_rows(const BgPlayerRows *owned) {
    for (uint32_t i = 0; i < owned->count && i < 48; i += 8) {
        __builtin_prefetch(owned->rows + i);
    }
    if (owned->count > 0) {
        __builtin_prefetch(bg_player_rows_tables(owned));
    }
}

BgPlayerId bg_player_after(const BgRealm *realm, BgPlayerId player) {
    while (++player.n < bg_owners_end(realm)) {
        prefetch_player_rows(bg_player_rows(realm, player.n + LOOK_AHEAD));
        if (bg_player(realm, player)) {
            return player;
        }
    }
    return BG_REALM;
}
