#include "modules/market/offers.h"

#include "contracts/attendance.h"
#include "contracts/facts.h"
#include "contracts/population.h"
#include "core/clock.h"
#include "modules/market/balance.h"
#include "modules/market/caravans.h"
#include "modules/market/gains.h"
#include "modules/market/reports.h"

static const BgField fields[] = {
    {BG_ID(BgOpenOffer, offer)},
    {BG_TRADE_TERMS(BgOpenOffer, terms)},
    {BG_TIME(BgOpenOffer, since)},
    {BG_TIME(BgOpenOffer, expires_at)},
};
const BgShape bg_open_offer_shape = BG_SHAPE(BgOpenOffer, fields);

static uint64_t key_of(const void *row) {
    return (uint64_t)((const BgOpenOffer *)row)->offer.n;
}

const BgTable bg_offers_table = {164,  "offers",     &bg_open_offer_shape, BG_MANY_PER_PLAYER,
                                 true, BG_OFFER_IDS, .key = key_of};

// NULL after a refusal.
static const BgOpenOffer *find(BgRealm *realm, BgOfferId id) {
    const BgOpenOffer *offer = bg_find(realm, &bg_offers_table, (uint64_t)id.n);
    if (!offer) {
        bg_refusal_set(bg_refusal(realm), BG_UNKNOWN_OFFER,
                       "Offer %lld is not open: it may have been taken, cancelled or have expired.",
                       (long long)id.n);
    }
    return offer;
}

static void close_offer(BgRealm *realm, const BgOpenOffer *offer) {
    bg_unschedule(realm, &bg_offer_timers, bg_owner_of(offer), offer->offer.n);
    bg_delete(realm, offer);
}

static BgTradeNews give_back(BgRealm *realm, const BgOpenOffer *offer) {
    BgPlayerId owner = bg_owner_of(offer);
    BgReceipt refund = bg_economy(realm)->add(realm, owner, offer->terms.give);
    BgTradeNews news = {offer->offer,     BG_REALM,      offer->terms.give,
                        offer->terms.get, refund.stored, refund.lost};
    close_offer(realm, offer);
    bg_publish(realm, &(BgEvent){BG_OFFER_ENDED, bg_now(realm), owner, &news});
    return news;
}

static bool expire(BgRealm *realm, BgPlayerId player, int64_t id) {
    const BgOpenOffer *offer = find(realm, (BgOfferId){id});
    if (!offer) {
        return false;
    }
    bg_population(realm)->catch_up(realm, player);
    BgTradeNews news = give_back(realm, offer);
    bg_report_trade(realm, player, &news);
    return true;
}

// Not foreseeable, as somebody may take the offer first.
const BgTable bg_offer_timers = BG_TIMERS(165, "offer_timers", expire);

BgFixed bg_offered_worth(BgRealm *realm, BgPlayerId player) {
    BgFixed worth = 0;
    BG_EACH (BgOpenOffer, offer, realm, &bg_offers_table, player) {
        bg_accrue(&worth, bg_worth(realm, offer->terms.give));
    }
    return worth;
}

// Offered goods cannot be plundered and need no store, so a Market holds only so many.
static bool market_holds(BgRealm *realm, BgPlayerId player, BgGoods goods) {
    const BgMarketLevel *level = bg_market_level(realm, player);
    if (!level) {
        return false;
    }
    BgRefusal *refusal = bg_refusal(realm);
    if (bg_count(realm, &bg_offers_table, player) >= level->offers) {
        bg_refusal_set(refusal, BG_TOO_MANY_OFFERS, "This Market holds %d offers at once.",
                       level->offers);
        bg_facts(refusal)->limit = level->offers;
        return false;
    }
    BgFixed room = bg_max(level->offered_worth * BG_ONE - bg_offered_worth(realm, player), 0);
    if (bg_worth(realm, goods) > room) {
        bg_refusal_set(refusal, BG_OFFER_TOO_LARGE, "This Market has room for goods worth %d more.",
                       (int32_t)(room / BG_ONE));
        bg_facts(refusal)->limit = (int32_t)(room / BG_ONE);
        return false;
    }
    return true;
}

bool bg_offer_make(BgRealm *realm, BgPlayerId player, const BgTradeTerms *terms, BgOfferId *offer) {
    if (!bg_check_goods(realm, terms) || !bg_check_ratio(realm, terms) ||
        !market_holds(realm, player, terms->give) || !bg_has_room_for_caravan(realm, player) ||
        !bg_economy(realm)->pay(realm, player, terms->give)) {
        return false;
    }
    BgTime now = bg_now(realm);
    offer->n = bg_next_id(realm, BG_OFFER_IDS);
    BgOpenOffer row = {*offer, *terms, now,
                       now + (BgTime)bg_market_constants(realm)->offer_hours * BG_HOUR};
    bg_put(realm, &bg_offers_table, player, offer->n, &row);
    bg_schedule(realm, &bg_offer_timers, player, row.expires_at, offer->n);
    bg_attendance(realm)->cancel_notice(realm, player);
    bg_publish(realm, &(BgEvent){BG_OFFER_MADE, now, player,
                                 &(BgTradeNews){*offer, BG_REALM, terms->give, terms->get}});
    return true;
}

bool bg_offer_cancel(BgRealm *realm, BgPlayerId player, BgOfferId offer, BgReceipt *refund) {
    const BgOpenOffer *row = find(realm, offer);
    if (!row) {
        return false;
    }
    if (bg_owner_of(row).n != player.n) {
        return bg_refuse(realm, BG_NOT_ALLOWED, "Only its maker can cancel an offer.");
    }
    BgTradeNews news = give_back(realm, row);
    *refund = (BgReceipt){news.stored, news.lost};
    return true;
}

// What the taker gains in worth, and the maker loses.
static BgFixed surplus_of(BgRealm *realm, const BgOpenOffer *offer) {
    return bg_worth(realm, offer->terms.give) - bg_worth(realm, offer->terms.get);
}

bool bg_offer_can_take(BgRealm *realm, BgPlayerId player, const BgOpenOffer *offer) {
    BgPlayerId maker = bg_owner_of(offer);
    if (maker.n == player.n) {
        return bg_refuse(realm, BG_OWN_OFFER, "A town cannot take its own offer.");
    }
    BgFixed surplus = surplus_of(realm, offer);
    return bg_market_level(realm, player) && bg_has_room_for_caravan(realm, player) &&
           bg_gain_fits(realm, player, maker, surplus, BG_GAIN_LIMIT) &&
           bg_gain_fits(realm, maker, player, -surplus, BG_THEIR_GAIN_LIMIT) &&
           bg_economy(realm)->can_afford(realm, player, offer->terms.get);
}

bool bg_offer_take(BgRealm *realm, BgPlayerId player, BgOfferId offer, BgTime *arrives_at) {
    const BgOpenOffer *row = find(realm, offer);
    if (!row || !bg_offer_can_take(realm, player, row) ||
        !bg_economy(realm)->pay(realm, player, row->terms.get)) {
        return false;
    }
    BgPlayerId maker = bg_owner_of(row);
    bg_gain_count(realm, player, maker, surplus_of(realm, row));
    bg_gain_count(realm, maker, player, -surplus_of(realm, row));
    *arrives_at = bg_caravans_send(realm, offer, maker, player, row->terms);
    close_offer(realm, row);
    bg_attendance(realm)->cancel_notice(realm, player);
    return true;
}

bool bg_offers_check(BgRealm *realm, BgPlayerId owner) {
    BG_EACH (BgOpenOffer, offer, realm, &bg_offers_table, owner) {
        if (offer->offer.n != bg_id_of(offer)) {
            return bg_refuse(realm, BG_DAMAGED_SAVE, "Offer %lld stands under another id.",
                             (long long)offer->offer.n);
        }
    }
    BG_EACH (BgCaravan, caravan, realm, &bg_caravans_table, owner) {
        if (bg_find(realm, &bg_offers_table, (uint64_t)bg_id_of(caravan))) {
            return bg_refuse(realm, BG_DAMAGED_SAVE, "Offer %lld is both open and on the road.",
                             (long long)bg_id_of(caravan));
        }
    }
    return bg_timers_match(realm, &bg_offer_timers, &bg_offers_table, owner) &&
           bg_timers_match(realm, &bg_caravan_timers, &bg_caravans_table, owner);
}
