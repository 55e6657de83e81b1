#include "modules/market/trader.h"

#include "contracts/settlement.h"
#include "modules/market/forms.h"

// Amounts that a bot offers are multiples of this.
#define LOT 10
// Half of its offers are worth no more than this, so that a small town can afford them.
#define SMALL_OFFER (600 * BG_ONE)

typedef struct {
    BgTurn *turn;
    BgMarketView market;
} Trader;

// How full it likes a store. Wood and stone are saved up for the Town Hall.
static BgFixed liking(const Trader *trader, BgResource resource) {
    if (resource == BG_METAL || resource == BG_GOLD) {
        return bg_market_constants(trader->turn->realm)->bot_keeps_ore;
    }
    return resource == BG_FOOD ? BG_ONE / 2 : BG_ONE * 9 / 10;
}

// What it has and expects beyond its liking; below 0, what it lacks.
static int64_t spare(const Trader *trader, BgResource resource) {
    const BgStockView *stock = &trader->turn->city.resources[resource];
    int64_t beyond = stock->amount - bg_scale_down(stock->cap, liking(trader, resource));
    return beyond > 0 ? beyond : bg_min(beyond + trader->market.expected.of[resource], 0);
}

// The same as a share of the cap, once the stock has changed by that much.
static BgFixed plenty(const Trader *trader, BgResource resource, int64_t change) {
    return (spare(trader, resource) + change) * BG_ONE / trader->turn->city.resources[resource].cap;
}

static int64_t room_for(const Trader *trader, BgResource resource) {
    const BgStockView *stock = &trader->turn->city.resources[resource];
    return bg_max((int64_t)stock->cap - stock->amount - trader->market.expected.of[resource], 0);
}

static bool look(Trader *trader) {
    bg_turn_look(trader->turn);
    return bg_see(trader->turn, "market", &trader->market);
}

// It pays from stores that stay fuller than the ones that it fills, and goes further for a bargain.
static bool is_welcome(const Trader *trader, const BgListedOffer *offer) {
    const BgTradeTerms *terms = &offer->open.terms;
    BgFixed paid = INT32_MAX;
    BgFixed got = INT32_MIN;
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        if (terms->give.of[resource] > room_for(trader, resource)) {
            return false;
        }
        if (terms->get.of[resource] > 0) {
            paid = bg_min(paid, plenty(trader, resource, -terms->get.of[resource]));
        } else if (terms->give.of[resource] > 0) {
            got = bg_max(got, plenty(trader, resource, 0));
        }
    }
    BgFixed bargain = (BgFixed)((BgWide)(offer->give_worth - offer->get_worth) * BG_ONE /
                                bg_max(offer->give_worth, 1));
    bool hungers =
        terms->get.of[BG_FOOD] > 0 && plenty(trader, BG_FOOD, -terms->get.of[BG_FOOD]) < 0;
    return offer->give_worth >= offer->get_worth && !hungers && paid + 2 * bargain >= got;
}

// People get the first look at what neighbours offer.
static void take_offers(Trader *trader) {
    BgTurn *turn = trader->turn;
    BgTime wait = (BgTime)bg_market_constants(turn->realm)->bot_offer_wait_hours * BG_HOUR;
    BgOfferList list;
    bg_ask(turn, "offers", (&(BgOfferFilter){BG_NONE, BG_NONE}), &list);
    for (int32_t i = 0; i < list.offers.count; i++) {
        const BgListedOffer *offer = (const BgListedOffer *)list.offers.items + i;
        bool fresh = offer->bot && turn->city.now - offer->open.since < wait;
        if (!offer->own && !fresh && offer->refusal.code == BG_OK && is_welcome(trader, offer) &&
            bg_do(turn, "offer_take", &offer->open.offer)) {
            look(trader);
        }
    }
}

// From its most plentiful good to its scarcest. False if it has nothing to spare, or no room.
static bool choose(const Trader *trader, BgExchange *exchange) {
    int give = BG_NONE;
    int get = BG_NONE;
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        if (bg_unit_worth(trader->turn->realm, resource) == 0) {
            continue;
        }
        BgFixed share = plenty(trader, resource, 0);
        if (share > 0 && (give == BG_NONE || share > plenty(trader, give, 0))) {
            give = resource;
        }
        if (room_for(trader, resource) >= LOT &&
            (get == BG_NONE || share < plenty(trader, get, 0))) {
            get = resource;
        }
    }
    if (give == BG_NONE || get == BG_NONE || give == get) {
        return false;
    }
    *exchange = (BgExchange){give, get, (int32_t)spare(trader, give)};
    return true;
}

// Neighbours mostly lack the same thing, so for variety's sake: any good of which the store is half
// full, for any that is scarcer.
static bool choose_at_random(const Trader *trader, BgExchange *exchange) {
    BgTurn *turn = trader->turn;
    int32_t pairs = 0;
    for (int give = 0; give < BG_RESOURCES; give++) {
        BgFixed full = bg_turn_fullness(turn, give);
        bool is_spare = full >= bg_min(liking(trader, give), BG_ONE / 2);
        for (int get = 0; is_spare && get < BG_RESOURCES; get++) {
            if (bg_turn_fullness(turn, get) < full && bg_unit_worth(turn->realm, give) > 0 &&
                bg_unit_worth(turn->realm, get) > 0 &&
                bg_random_between(&turn->random, 1, ++pairs) == 1) {
                *exchange = (BgExchange){give, get, turn->city.resources[give].amount / 4};
            }
        }
    }
    return pairs > 0;
}

static void make_offer(Trader *trader) {
    BgTurn *turn = trader->turn;
    const BgMarketView *market = &trader->market;
    bool is_small = bg_random_between(&turn->random, 0, 1) == 0;
    BgExchange wish;
    if (market->offers >= market->most_offers ||
        !(is_small ? choose_at_random : choose)(trader, &wish)) {
        return;
    }
    BgFixed given = bg_unit_worth(turn->realm, wish.give);
    BgFixed asked = bg_unit_worth(turn->realm, wish.get);
    BgFixed worth =
        bg_min(bg_min(wish.amount * given, room_for(trader, wish.get) * asked),
               is_small ? SMALL_OFFER : market->most_offered_worth / market->most_offers);
    BgTradeTerms terms = {0};
    terms.give.of[wish.give] = (int32_t)(worth / given / LOT * LOT);
    terms.get.of[wish.get] = (int32_t)bg_divide_up(terms.give.of[wish.give] * given, asked);
    if (terms.give.of[wish.give] > 0 && bg_do(turn, "offer", &terms)) {
        look(trader);
    }
}

// The merchant keeps a part, so he gets only what fills a store that is short.
static bool sell(Trader *trader) {
    BgTurn *turn = trader->turn;
    BgExchange exchange;
    BgExchangeQuote quote;
    if (!choose(trader, &exchange) || spare(trader, exchange.get) >= 0 ||
        !bg_ask(turn, "exchange_quote", &exchange, &quote) || quote.quote.got == 0) {
        return false;
    }
    int64_t enough = -spare(trader, exchange.get) * exchange.amount / quote.quote.got;
    exchange.amount = (int32_t)bg_min(bg_min(exchange.amount, enough), quote.quote.most);
    return exchange.amount >= LOT && bg_do(turn, "exchange", &exchange) && look(trader);
}

// Once the merchant's limit has held it back.
static void raise_market(const Trader *trader) {
    BgTurn *turn = trader->turn;
    const BgMerchant *merchant = &trader->market.merchant;
    const BgPlacedBuilding *all = turn->city.buildings.items;
    for (int32_t i = 0; i < turn->city.buildings.count; i++) {
        if (all[i].building.type == BG_MARKET_HALL && merchant->left < merchant->limit / 10 &&
            all[i].building.level + 1 < turn->city.town_hall_level &&
            bg_do(turn, "upgrade", &all[i].id)) {
            bg_turn_look(turn);
            return;
        }
    }
}

void bg_trade(BgTurn *turn) {
    Trader trader = {turn};
    if (!turn->is_first || !turn->character->trades || !bg_see(turn, "market", &trader.market)) {
        return;
    }
    take_offers(&trader);
    make_offer(&trader);
    for (int sales = 0; sales < BG_RESOURCES && sell(&trader);) {
        sales++;
    }
    raise_market(&trader);
}
