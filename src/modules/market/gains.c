#include "modules/market/gains.h"

#include "contracts/circle.h"
#include "contracts/economy.h"
#include "contracts/facts.h"
#include "contracts/march.h"
#include "contracts/population.h"
#include "core/clock.h"
#include "modules/market/balance.h"
#include "modules/market/days.h"

typedef struct {
    BgTime at;
} Parting;

static const BgField fields[] = {{BG_TIME(Parting, at)}};
static const BgShape shape = BG_SHAPE(Parting, fields);

// The row of the one who left, with the id of each person who stayed.
const BgTable bg_former_mates_table = {169,  "former_mates", &shape, BG_MANY_PER_PLAYER,
                                       true, BG_PLAYER_IDS};

static bool is_recent(BgRealm *realm, const Parting *parting) {
    BgTime span = (BgTime)bg_market_constants(realm)->former_mate_days * BG_DAY;
    return parting && bg_now(realm) - parting->at < span;
}

static bool are_former_mates(BgRealm *realm, BgPlayerId a, BgPlayerId b) {
    return is_recent(realm, bg_get(realm, &bg_former_mates_table, a, b.n)) ||
           is_recent(realm, bg_get(realm, &bg_former_mates_table, b, a.n));
}

bool bg_note_former_mates(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    if (!bg_is_human(realm, event->player)) {
        return true;
    }
    BG_EACH (Parting, old, realm, &bg_former_mates_table, event->player) {
        if (!is_recent(realm, old)) {
            bg_delete(realm, old);
        }
    }
    BgList seats = bg_circle(realm)->members(realm, BG_NEWS(BgCircleNews, event)->circle);
    for (int32_t i = 0; i < seats.count; i++) {
        BgPlayerId mate = ((const BgSeat *)seats.items)[i].player;
        if (bg_is_human(realm, mate)) {
            bg_put(realm, &bg_former_mates_table, event->player, mate.n, &(Parting){event->at});
        }
    }
    return true;
}

BgGains bg_gains(BgRealm *realm, BgPlayerId player) {
    BgWide limit = (BgWide)bg_population(realm)->output(realm, player) * (BG_DAY / BG_HOUR) *
                   bg_market_constants(realm)->gain_output_days / BG_ONE;
    BgGains gains = {bg_min(bg_saturate(limit), BG_NEVER), .eases_at = BG_NEVER};
    BG_EACH (BgTradingDay, day, realm, &bg_trading_days_table, player) {
        BgTime lapses_at = bg_gains_lapse_at(realm, day);
        if (lapses_at > bg_now(realm)) {
            gains.gained = bg_min(gains.gained + day->gained, BG_NEVER);
            gains.eases_at = bg_min(gains.eases_at, lapses_at);
        }
    }
    gains.left = bg_max(gains.limit - gains.gained, 0);
    return gains;
}

static bool counts(BgRealm *realm, BgPlayerId to, BgPlayerId from, BgFixed worth) {
    return worth > 0 && bg_is_human(realm, to) && bg_is_human(realm, from);
}

bool bg_gain_fits(BgRealm *realm, BgPlayerId to, BgPlayerId from, BgFixed worth, BgCode code) {
    if (!counts(realm, to, from, worth) || worth <= bg_gains(realm, to).left) {
        return true;
    }
    return bg_refuse(
        realm, code, "This would take %s town past what it may gain from other people in %d days.",
        code == BG_GAIN_LIMIT ? "your" : "the other", bg_market_constants(realm)->gain_days);
}

void bg_gain_count(BgRealm *realm, BgPlayerId to, BgPlayerId from, BgFixed worth) {
    if (counts(realm, to, from, worth)) {
        bg_trading_note(realm, to, 0, worth);
    }
}

// Only mates send gifts, so the sender may know how much would fit.
static bool may_gain(BgRealm *realm, BgPlayerId to, BgPlayerId from, BgGoods goods) {
    if (bg_gain_fits(realm, to, from, bg_worth(realm, goods), BG_THEIR_GAIN_LIMIT)) {
        return true;
    }
    bg_facts(bg_refusal(realm))->limit =
        (int32_t)bg_min(bg_gains(realm, to).left / BG_ONE, INT32_MAX);
    return false;
}

static BgGoods gain(BgRealm *realm, BgPlayerId to, BgPlayerId from, BgPassage passage,
                    BgGoods goods) {
    BgFixed worth = bg_worth(realm, goods);
    if (!counts(realm, to, from, worth) ||
        (passage == BG_AS_PLUNDER && !are_former_mates(realm, to, from))) {
        return goods;
    }
    BgFixed left = bg_min(bg_gains(realm, to).left, worth);
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        goods.of[resource] = (int32_t)((BgWide)goods.of[resource] * left / worth);
    }
    bg_gain_count(realm, to, from, bg_worth(realm, goods));
    return goods;
}

const BgMarket bg_gain_rules = {may_gain, gain};
