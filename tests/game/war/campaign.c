#include "game/war/campaign.h"

#include "core/players.h"
#include "modules/bots/mind.h"

static bool forget_minds(BgRealm *realm, void *context) {
    (void)context;
    BG_EACH_PLAYER (player, realm) {
        bg_delete_all(realm, &bg_waking_timers, player);
        bg_delete_all(realm, &bg_alarm_timers, player);
        bg_delete_all(realm, &bg_minds_table, player);
    }
    return true;
}

void still_the_neighbours(void) {
    game_transact(forget_minds, NULL);
}

void campaign_open(const BgBalance *balance) {
    game_open(bg_default_settings(), balance);
    game_found("Ilya");
    still_the_neighbours();
}

int campaign_set_up(void **state) {
    (void)state;
    campaign_open(NULL);
    return 0;
}

static int march(const char *mission, const char *tile, const char *troop, int count) {
    command(ILYA, "march", "{'mission':'%s',%s,'troops':{'%s':%d}}", mission, tile, troop, count);
    return (int)number_at("march");
}

int attack(const char *tile, const char *troop, int count) {
    return march("attack", tile, troop, count);
}

int gather(const char *tile, const char *troop, int count) {
    return march("gather", tile, troop, count);
}

void enlist(const char *troop, int count) {
    command(ILYA, "dev_add_troops", "{'troop':'%s','count':%d}", troop, count);
}

void build_barracks(void) {
    command(ILYA, "build", "{'type':'barracks','x':2,'y':2}");
}
