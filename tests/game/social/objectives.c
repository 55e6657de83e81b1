#include "game/social/objectives.h"

#include "contracts/glory.h"
#include "contracts/season.h"
#include "contracts/world.h"

static bool start(BgRealm *realm, void *days) {
    return bg_season(realm)->start(realm, *(const int32_t *)days);
}

void begin_season(int32_t days) {
    game_transact(start, &days);
}

int season_set_up(void **state) {
    company_set_up(state);
    game.balance.constants.food_per_soldier = 0;
    game.balance.constants.food_per_wounded = 0;
    game.balance.constants.food_per_civilian = 0;
    begin_season(6);
    return 0;
}

void advance_to(BgTime moment) {
    assert_that(moment >= bg_now(game.realm));
    game_advance(moment - bg_now(game.realm));
}

BgPoint tile_at(const char *path) {
    return (BgPoint){(int32_t)number_at("%sx", path), (int32_t)number_at("%sy", path)};
}

int send_new_army(BgPlayerId player, const char *mission, BgPoint tile, int infantry,
                  const char *more) {
    enlist(player, "infantry", infantry);
    command(player, "march", "{'mission':'%s','x':%d,'y':%d,'troops':{'infantry':%d}%s}", mission,
            tile.x, tile.y, infantry, more);
    return (int)number_at("march");
}

void await_arrival(BgPlayerId player, int march) {
    advance_to(bg_world(game.realm)->march(game.realm, player, (BgMarchId){march}).arrives_at);
}

int64_t glory_from(BgPlayerId player, const char *source) {
    return bg_glory(game.realm)->from(game.realm, player, bg_names_find(&bg_glory_sources, source));
}
