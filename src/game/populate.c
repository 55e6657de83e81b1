#include "contracts/settlement.h"
#include "game/game.h"

bool bg_game_populate(BgRealm *realm, const char *name, BgPlayerId *player) {
    if (!bg_save(realm)->found_city(realm, name, false, player) ||
        !bg_settlement(realm)->grant(realm, *player, BG_BARRACKS, 1)) {
        return false;
    }
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        bg_economy(realm)->set(realm, *player, resource, BG_MAX_STOCK);
    }
    return true;
}
