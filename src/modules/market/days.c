#include "modules/market/days.h"

#include "core/clock.h"
#include "modules/market/balance.h"

#define WORTH(member) BG_FIELD(BgTradingDay, member, BG_KIND_DECIMAL), .max = BG_NEVER

static const BgField fields[] = {
    {WORTH(sold)}, {WORTH(gained)}, {BG_TIME(BgTradingDay, gained_at)}};
static const BgShape shape = BG_SHAPE(BgTradingDay, fields);

const BgTable bg_trading_days_table = {168, "days", &shape, BG_MANY_PER_PLAYER};

static int64_t today(BgRealm *realm) {
    return bg_now(realm) / BG_DAY + 1;
}

BgTradingDay bg_trading_today(BgRealm *realm, BgPlayerId player) {
    const BgTradingDay *day = bg_get(realm, &bg_trading_days_table, player, today(realm));
    return day ? *day : (BgTradingDay){0};
}

BgTime bg_gains_lapse_at(BgRealm *realm, const BgTradingDay *day) {
    return day->gained > 0 ? day->gained_at + (BgTime)bg_market_constants(realm)->gain_days * BG_DAY
                           : 0;
}

void bg_trading_note(BgRealm *realm, BgPlayerId player, BgFixed sold, BgFixed gained) {
    BgTradingDay day = bg_trading_today(realm, player);
    BG_EACH (BgTradingDay, old, realm, &bg_trading_days_table, player) {
        if (bg_gains_lapse_at(realm, old) <= bg_now(realm)) {
            bg_delete(realm, old);
        }
    }
    day.sold = bg_min(day.sold + sold, BG_NEVER);
    day.gained = bg_min(day.gained + gained, BG_NEVER);
    day.gained_at = gained > 0 ? bg_now(realm) : day.gained_at;
    bg_put(realm, &bg_trading_days_table, player, today(realm), &day);
}
