#include "game/social/raids.h"

#include "contracts/facts.h"
#include "contracts/world.h"

void fill_stores(BgPlayerId player) {
    command(player, "dev_set_resources",
            "{'wood':1000,'food':1000,'stone':1000,'metal':1000,'gold':1000}");
}

int64_t strike(BgPlayerId player, BgPlayerId city, int infantry) {
    enlist(player, "infantry", infantry);
    send_army(player, "attack", city, infantry);
    view(player, "city", "{}");
    forget_events();
    advance_to(number_at("marches.%d.arrives_at", length_at("marches") - 1));
    return bg_goods_total(BG_NEWS(BgFightNews, last_event(BG_BATTLE_FOUGHT))->loot);
}

int64_t raid(BgPlayerId player, BgPlayerId city, int infantry) {
    int before = (int)city_number(player, "army.infantry.free");
    int64_t loot = strike(player, city, infantry);
    game_advance(WARNING);
    int survivors = (int)city_number(player, "army.infantry.free") - before;
    if (survivors > 0) {
        command(player, "dismiss", "{'troop':'infantry','count':%d}", survivors);
    }
    return loot;
}

BgCode would_meet(BgPlayerId player, const char *mission, BgPlayerId city) {
    return try_view(player, "route", "{'mission':'%s',%s,'infantry':1}", mission, tile_of(city));
}

BgTime seen_until(BgPlayerId viewer, BgPlayerId city, const char *member) {
    view(viewer, "player", "{'player':%d}", city.n);
    return json_at("%s", member) ? number_at("%s", member) : BG_NEVER;
}

BgTime refused_until(void) {
    return bg_facts_of(bg_refusal(game.realm)).available_at;
}
