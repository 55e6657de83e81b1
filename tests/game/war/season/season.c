#include "game/war/season/season.h"

#include "contracts/settlement.h"

void season_open(int32_t days) {
    BgSettings settings = quiet_settings();
    settings.season_days = days;
    game_open(settings, NULL);
    game_found("Ilya");
    game_found("Dobrynya");
    game_found("Solovey");
    command(ILYA, "circle_found", "{'name':'Druzhina','open':true}");
    command(DOBRYNYA, "circle_join", "{'circle':1}");
}

int season_set_up(void **state) {
    (void)state;
    season_open(42);
    return 0;
}

void go_to(BgTime moment) {
    while (bg_now(game.realm) < moment) {
        game_advance(bg_min(moment - bg_now(game.realm), BG_DAY));
        BG_EACH_PLAYER (player, game.realm) {
            view(player, "season", "{}");
        }
    }
}

BgTime await_raid(BgPlayerId player) {
    view(player, "horde", "{}");
    if (!json_at("raid")) {
        go_to(number_at("next_raid.sets_out_at"));
        view(player, "horde", "{}");
    }
    return number_at("raid.arrives_at");
}

const BgRaidNews *raid_news(BgPlayerId player) {
    for (int i = watch.event_count - 1; i >= 0; i--) {
        if (watch.events[i].kind == BG_RAID_NEWS && watch.events[i].player.n == player.n) {
            return watch.events[i].details;
        }
    }
    fail_at(HERE, "player %d has heard of no raid", player.n);
}

void give_infantry(BgPlayerId player, int count) {
    command(player, "dev_add_troops", "{'troop':'infantry','count':%d}", count);
}

static bool begin(BgRealm *realm, void *days) {
    return days ? bg_season(realm)->start(realm, *(int32_t *)days) : bg_season(realm)->next(realm);
}

BgCode start_season(int32_t days) {
    return bg_transact(game.realm, begin, &days) ? BG_OK : bg_refusal(game.realm)->code;
}

BgCode next_season(void) {
    return bg_transact(game.realm, begin, NULL) ? BG_OK : bg_refusal(game.realm)->code;
}
