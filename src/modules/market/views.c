// The views `market` and `offers`, and the caravans in the `city` view.
#include <stdlib.h>

#include "contracts/actions.h"
#include "contracts/circle.h"
#include "modules/market/caravans.h"
#include "modules/market/forms.h"

#define LISTED_OFFERS 50

static const BgField merchant_fields[] = {
    {BG_DECIMAL(BgMerchant, rate), .about = "The share of the worth that he gives back."},
    {BG_DECIMAL(BgMerchant, limit), .about = "The worth that he buys in a day."},
    {BG_DECIMAL(BgMerchant, left)},
    {BG_TIME(BgMerchant, renews_at)},
};
static const BgShape merchant_shape = BG_SHAPE(BgMerchant, merchant_fields);

static const BgField gains_fields[] = {
    {BG_DECIMAL(BgGains, limit)},
    {BG_DECIMAL(BgGains, gained)},
    {BG_DECIMAL(BgGains, left)},
    {BG_TIME_OR_NEVER(BgGains, eases_at), .about = "When the oldest gain stops counting."},
};
static const BgShape gains_shape = BG_SHAPE(BgGains, gains_fields);

static const BgField market_fields[] = {
    {BG_STRUCT(BgMarketView, merchant, merchant_shape)},
    {BG_COUNT(BgMarketView, offers)},
    {BG_COUNT(BgMarketView, most_offers)},
    {BG_DECIMAL(BgMarketView, offered_worth)},
    {BG_DECIMAL(BgMarketView, most_offered_worth)},
    {BG_STRUCT(BgMarketView, gains, gains_shape),
     .about = "The worth gained from other people in the last `gain_days`: by uneven trades, "
              "transports and the plunder of former mates."},
    {BG_GOODS(BgMarketView, expected),
     .about = "What the town's caravans bring and its offers ask for."},
};
static const BgShape market_shape = BG_SHAPE_WITH(BgMarketView, market_fields, .name = "Market");

static bool view_market(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)arguments;
    const BgMarketLevel *level = bg_market_level(realm, player);
    if (!level) {
        return false;
    }
    BgMarketView *view = result;
    *view = (BgMarketView){bg_merchant(realm, player, level),
                           bg_count(realm, &bg_offers_table, player),
                           level->offers,
                           bg_offered_worth(realm, player),
                           level->offered_worth * BG_ONE,
                           bg_gains(realm, player)};
    BG_EACH (BgOpenOffer, offer, realm, &bg_offers_table, player) {
        bg_add_goods(&view->expected, offer->terms.get);
    }
    bg_add_caravan_loads(realm, player, &view->expected);
    return true;
}

static const BgField filter_fields[] = {
    {BG_ENUM_OR_NONE(BgOfferFilter, give, bg_resources),
     .about = "Of others' offers, only those that give this."},
    {BG_ENUM_OR_NONE(BgOfferFilter, get, bg_resources), .about = "Likewise, that ask for this."},
};
static const BgShape filter_shape = BG_SHAPE(BgOfferFilter, filter_fields);

static const BgField listed_fields[] = {
    {BG_STRUCT(BgListedOffer, open, bg_open_offer_shape), .flat = true},
    {BG_PLAYER(BgListedOffer, player)},
    {BG_TEXT(BgListedOffer, name)},
    {BG_BOOL(BgListedOffer, bot)},
    {BG_BOOL(BgListedOffer, own)},
    {BG_DECIMAL(BgListedOffer, give_worth)},
    {BG_DECIMAL(BgListedOffer, get_worth)},
    {BG_TIME(BgListedOffer, seconds), .optional = true, .about = "The caravans' time on the road."},
    {BG_GOODS(BgListedOffer, no_room), .optional = true,
     .about = "The part of `give` that the viewer's stores could not hold: now, of an own offer, "
              "or else after the viewer's caravans."},
    {BG_REFUSAL(BgListedOffer, refusal), .about = "Why the viewer cannot take another's offer."},
};
static const BgShape listed_shape =
    BG_SHAPE_WITH(BgListedOffer, listed_fields, .name = "MarketOffer",
                  .about = "`give` is what its maker gives, and `get` what a taker pays.");

static const BgField list_fields[] = {{BG_LIST(BgOfferList, offers, listed_shape)},
                                      {BG_BOOL(BgOfferList, more)}};
static const BgShape list_shape = BG_SHAPE(BgOfferList, list_fields);

typedef struct {
    BgPlayerId player;
    BgTime seconds;
} Seller;

static int by_road(const void *one, const void *other) {
    const Seller *a = one;
    const Seller *b = other;
    return a->seconds != b->seconds ? (a->seconds > b->seconds) - (a->seconds < b->seconds)
                                    : a->player.n - b->player.n;
}

// Of Seller, the nearest first: the viewer, the towns in sight and the viewer's mates, who may be
// there twice.
static BgList sellers_for(BgRealm *realm, BgPlayerId viewer) {
    const BgWorld *world = bg_world(realm);
    const BgCircle *circle = bg_circle(realm);
    BgList around = world->owners(realm, world->site(realm, viewer).tile,
                                  bg_market_constants(realm)->offer_sight_tiles);
    BgList seats = circle->members(realm, circle->circle_of(realm, viewer));
    Seller *sellers = bg_scratch(realm, (size_t)(around.count + seats.count) * sizeof *sellers);
    int32_t count = 0;
    for (int32_t i = 0; i < around.count + seats.count; i++) {
        BgPlayerId player = i < around.count
                                ? ((const BgPlayerId *)around.items)[i]
                                : ((const BgSeat *)seats.items)[i - around.count].player;
        if (bg_first(realm, &bg_offers_table, player)) {
            sellers[count++] = (Seller){player, bg_caravan_seconds(realm, viewer, player)};
        }
    }
    qsort(sellers, (size_t)count, sizeof *sellers, by_road);
    return (BgList){sellers, count};
}

static bool passes(const BgOpenOffer *offer, const BgOfferFilter *filter) {
    return (filter->give == BG_NONE || offer->terms.give.of[filter->give] > 0) &&
           (filter->get == BG_NONE || offer->terms.get.of[filter->get] > 0);
}

static void list_offer(BgRealm *realm, BgPlayerId viewer, const BgOpenOffer *offer, BgTime seconds,
                       BgListedOffer *listed) {
    BgPlayerId maker = bg_owner_of(offer);
    *listed = (BgListedOffer){*offer,
                              maker,
                              .own = maker.n == viewer.n,
                              bg_worth(realm, offer->terms.give),
                              bg_worth(realm, offer->terms.get),
                              seconds};
    listed->no_room = listed->own
                          ? bg_economy(realm)->would_add(realm, viewer, offer->terms.give).lost
                          : bg_no_room_after_caravans(realm, viewer, offer->terms.give);
    listed->bot = bg_copy_name(realm, maker, listed->name);
    bg_note_refusal(realm, listed->own || bg_offer_can_take(realm, viewer, offer),
                    &listed->refusal);
}

static bool view_offers(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    BgList found = sellers_for(realm, player);
    const Seller *sellers = found.items;
    BgListedOffer *items = bg_scratch(realm, LISTED_OFFERS * sizeof *items);
    BgOfferList *list = result;
    list->offers.items = items;
    for (int32_t i = 0; i < found.count && !list->more; i++) {
        if (i > 0 && sellers[i].player.n == sellers[i - 1].player.n) {
            continue;
        }
        BG_EACH (BgOpenOffer, offer, realm, &bg_offers_table, sellers[i].player) {
            bool wanted = sellers[i].player.n == player.n || passes(offer, arguments);
            list->more |= wanted && list->offers.count == LISTED_OFFERS;
            if (wanted && !list->more) {
                list_offer(realm, player, offer, sellers[i].seconds, &items[list->offers.count++]);
            }
        }
    }
    return true;
}

static const BgAction views[] = {
    {"market", &bg_nothing, &market_shape, view_market,
     .about = "The merchant's terms and the town's limits, in worth; 409 without a Market."},
    {"offers", &filter_shape, &list_shape, view_offers,
     .about = "Up to 50 open offers: the player's own, then those of the towns in sight and of "
              "Circle-mates, the nearest first."},
};

typedef struct {
    BgOfferId offer;
    BgCaravan caravan;
    bool bot;
    char name[BG_NAME_SIZE];
} ShownCaravan;

static const BgField caravan_fields[] = {
    {BG_ID(ShownCaravan, offer)},
    {BG_STRUCT(ShownCaravan, caravan, bg_caravan_shape), .flat = true},
    {BG_TEXT(ShownCaravan, name), .optional = true},
    {BG_BOOL(ShownCaravan, bot)},
};
static const BgShape caravan_shape =
    BG_SHAPE_WITH(ShownCaravan, caravan_fields, .name = "Caravan",
                  .about = "A trade on the road: `give` goes to the partner's town at `x` and `y`, "
                           "and `get` comes from it.");
static BG_BARE(caravans_shape, BgList, "caravans", BG_KIND_LIST, .shape = &caravan_shape,
               .optional = true);

static BgTime fill_city(BgRealm *realm, BgPlayerId player, void *members) {
    ShownCaravan *items =
        bg_scratch(realm, (size_t)bg_count(realm, &bg_caravans_table, player) * sizeof *items);
    BgList *list = members;
    list->items = items;
    BgTime changes_at = BG_NEVER;
    BG_EACH (BgCaravan, caravan, realm, &bg_caravans_table, player) {
        ShownCaravan *shown = &items[list->count++];
        *shown = (ShownCaravan){{bg_id_of(caravan)}, *caravan};
        shown->bot = bg_copy_name(realm, caravan->partner, shown->name);
        changes_at = bg_min(changes_at, caravan->arrives_at);
    }
    return changes_at;
}

static const BgCityMembers city_members = {&caravans_shape, fill_city};

const BgExtension bg_market_views[] = {
    BG_EXTEND(bg_views, views), BG_EXTEND_ONE(bg_city_members, &city_members), {0}};
