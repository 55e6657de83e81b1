#include "game/towns.h"

#include <stdio.h>

#include "contracts/population.h"
#include "contracts/settlement.h"
#include "contracts/world.h"

int64_t city_number(BgPlayerId player, const char *path) {
    view(player, "city", "{}");
    return number_at("%s", path);
}

const char *tile_of(BgPlayerId player) {
    static char text[32];
    BgPoint tile = bg_world(game.realm)->site(game.realm, player).tile;
    snprintf(text, sizeof text, "'x':%d,'y':%d", tile.x, tile.y);
    return text;
}

typedef struct {
    BgPlayerId player;
    BgBuildingType type;
    int32_t level;
} Grant;

static bool raise_building(BgRealm *realm, void *context) {
    const Grant *gift = context;
    bg_population(realm)->catch_up(realm, gift->player);
    return bg_settlement(realm)->grant(realm, gift->player, gift->type, gift->level);
}

void grant(BgPlayerId player, BgBuildingType type, int32_t level) {
    game_transact(raise_building, (&(Grant){player, type, level}));
}

void disband(BgPlayerId player) {
    int free = (int)city_number(player, "army.infantry.free");
    if (free > 0) {
        command(player, "dismiss", "{'troop':'infantry','count':%d}", free);
    }
}

typedef struct {
    BgPlayerId player;
    BgCharacter character;
    int32_t visits_per_day;
} Loan;

static bool adopt(BgRealm *realm, void *context) {
    const Loan *loan = context;
    bg_bots(realm)->adopt(realm, loan->player, loan->character, loan->visits_per_day);
    return true;
}

void lend_mind(BgPlayerId player, BgCharacter character, int32_t visits_per_day) {
    game_transact(adopt, (&(Loan){player, character, visits_per_day}));
}

static bool take_out(BgRealm *realm, void *player) {
    return bg_save(realm)->remove_player(realm, *(BgPlayerId *)player);
}

void remove_player(BgPlayerId player) {
    game_transact(take_out, &player);
}
