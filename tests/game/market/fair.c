#include "game/market/fair.h"

#include <stdio.h>

#include "contracts/population.h"
#include "contracts/settlement.h"
#include "contracts/world.h"
#include "support/balances.h"

void refill(BgPlayerId player) {
    command(player, "dev_set_resources", "{'wood':%d,'food':%d,'stone':%d,'metal':%d,'gold':%d}",
            STOCK, STOCK, STOCK, STOCK, STOCK);
}

void fair_open(const char *effects) {
    static const char *const names[TRADERS] = {"Sadko", "Ilya", "Dunay", "Volga"};
    BgBalance balance = shipped_balance();
    char csv[512];
    snprintf(csv, sizeof csv, "source,stat,scope,value\n%s", effects);
    lay_over(&balance, "effects", csv);
    balance.constants.protection_hours = 0;
    game_open(quiet_settings(), &balance);
    for (int i = 0; i < TRADERS; i++) {
        BgPlayerId player = game_found(names[i]);
        grant(player, BG_TOWN_HALL, 3);
        grant(player, BG_MARKET_HALL, 1);
        grant(player, BG_WAREHOUSE, 4);
        grant(player, BG_GRANARY, 4);
        command(player, "set_workers", "{'job':'woodcutter','count':0}");
        command(player, "set_workers", "{'job':'stonecutter','count':0}");
        refill(player);
    }
    forget_events();
}

int fair_set_up(void **state) {
    game_set_up(state);
    fair_open("");
    return 0;
}

int64_t stock(BgPlayerId player, const char *resource) {
    view(player, "city", "{}");
    return number_at("resources.%s.amount", resource);
}

int offer(BgPlayerId player, const char *give, const char *get) {
    command(player, "offer", "{'give':{%s},'get':{%s}}", give, get);
    return (int)number_at("offer");
}

void take(BgPlayerId player, int offer) {
    command(player, "offer_take", "{'offer':%d}", offer);
}
