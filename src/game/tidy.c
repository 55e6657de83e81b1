#include "contracts/rankings.h"
#include "game/game.h"

typedef struct {
    int32_t most;
    bool unfinished;
} Chore;

static bool refresh_rankings(BgRealm *realm, void *context) {
    Chore *chore = context;
    chore->unfinished = !bg_rankings(realm)->refresh(realm, chore->most);
    return true;
}

bool bg_game_tidy(BgRealm *realm, int32_t most) {
    Chore chore = {most};
    return bg_rehearse(realm, refresh_rankings, &chore) && chore.unfinished;
}
