#include "game/social/company.h"

#include <stdio.h>
#include <string.h>

#include "contracts/population.h"
#include "contracts/settlement.h"
#include "contracts/world.h"

int company_set_up(void **state) {
    static const char *const names[] = {"Ilya", "Dobrynya", "Alyosha", "Solovey"};
    game_set_up(state);
    game.balance.constants.protection_hours = 0;
    for (int i = 0; i < BG_COUNT_OF(names); i++) {
        grant(game_found(names[i]), BG_TOWN_HALL, 3);
    }
    command(ILYA, "circle_found", "{'name':'Druzhina'}");
    command(DOBRYNYA, "circle_join", "{'circle':1}");
    command(ALYOSHA, "circle_join", "{'circle':1}");
    forget_events();
    return 0;
}

const char *tile_of(BgPlayerId player) {
    static char text[32];
    BgPoint tile = bg_world(game.realm)->site(game.realm, player).tile;
    snprintf(text, sizeof text, "'x':%d,'y':%d", tile.x, tile.y);
    return text;
}

int send_army(BgPlayerId player, const char *mission, BgPlayerId to, int infantry) {
    command(player, "march", "{'mission':'%s',%s,'troops':{'infantry':%d},'cargo':{'wood':%d}}",
            mission, tile_of(to), infantry, strcmp(mission, "transport") == 0 ? 100 : 0);
    return (int)number_at("march");
}

void enlist(BgPlayerId player, const char *troop, int count) {
    command(player, "dev_add_troops", "{'troop':'%s','count':%d}", troop, count);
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

static bool take_out(BgRealm *realm, void *player) {
    return bg_save(realm)->remove_player(realm, *(BgPlayerId *)player);
}

void remove_player(BgPlayerId player) {
    game_transact(take_out, &player);
}

int64_t city_number(BgPlayerId player, const char *path) {
    view(player, "city", "{}");
    return number_at("%s", path);
}

const char *last_report(BgPlayerId player, const char *path) {
    view(player, "reports", "{}");
    return text_at("reports.0.%s", path);
}
