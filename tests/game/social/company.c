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

int send_army(BgPlayerId player, const char *mission, BgPlayerId to, int infantry) {
    command(player, "march", "{'mission':'%s',%s,'troops':{'infantry':%d},'cargo':{'wood':%d}}",
            mission, tile_of(to), infantry, strcmp(mission, "transport") == 0 ? 100 : 0);
    return (int)number_at("march");
}

void enlist(BgPlayerId player, const char *troop, int count) {
    command(player, "dev_add_troops", "{'troop':'%s','count':%d}", troop, count);
}

const char *last_report(BgPlayerId player, const char *path) {
    view(player, "reports", "{}");
    return text_at("reports.0.%s", path);
}
