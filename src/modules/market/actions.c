// The commands, and the views that say what a command would do.
#include "contracts/actions.h"
#include "modules/market/caravans.h"
#include "modules/market/forms.h"

static const BgField exchange_fields[] = {
    {BG_ENUM(BgExchange, give, bg_resources)},
    {BG_ENUM(BgExchange, get, bg_resources)},
    {BG_INT(BgExchange, amount, 1, BG_MAX_STOCK), .about = "Of `give`."},
};
static const BgShape exchange_shape = BG_SHAPE(BgExchange, exchange_fields);
static BG_BARE(got_shape, int32_t, "got", BG_KIND_INT, .min = 1, .max = BG_MAX_STOCK);
static BG_BARE(offer_id_shape, BgOfferId, "offer", BG_KIND_INT, .min = 1, .max = BG_MAX_ID);
static BG_BARE(arrival_shape, BgTime, "arrives_at", BG_KIND_INT, .max = BG_NEVER);

static const BgField refund_fields[] = {
    {BG_FIELD_AT(BgReceipt, stored, "refunded", BG_KIND_INT), .max = INT32_MAX,
     .keys = &bg_resources, .sparse = true},
    {BG_GOODS(BgReceipt, lost), .about = "What the stores had no room for."},
};
static const BgShape refund_shape = BG_SHAPE(BgReceipt, refund_fields);

static bool exchange(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    return bg_merchant_exchange(realm, player, arguments, result);
}

static bool offer(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    return bg_offer_make(realm, player, arguments, result);
}

static bool take(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    return bg_offer_take(realm, player, *(const BgOfferId *)arguments, result);
}

static bool cancel(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    return bg_offer_cancel(realm, player, *(const BgOfferId *)arguments, result);
}

static const BgAction commands[] = {
    {"exchange", &exchange_shape, &got_shape, exchange,
     .about = "Sells one resource to the merchant for another, at once."},
    {"offer", &bg_trade_terms_shape, &offer_id_shape, offer,
     .about = "Offers `give` to any town for `get`. The Market holds `give` meanwhile."},
    {"offer_take", &offer_id_shape, &arrival_shape, take,
     .about = "Pays an offer's `get`. A caravan then sets out for each of the two towns."},
    {"offer_cancel", &offer_id_shape, &refund_shape, cancel,
     .about = "Takes back one's own offer, and its goods."},
};

#define QUOTE(member) \
    BG_FIELD_AT(BgExchangeQuote, quote.member, #member, BG_KIND_INT), .max = BG_MAX_STOCK

static const BgField exchange_quote_fields[] = {
    {QUOTE(got)},
    {QUOTE(most), .about = "The largest `amount` that the stock, the merchant's limit and the room "
                           "in the stores allow."},
    {BG_REFUSAL(BgExchangeQuote, refusal)},
};
static const BgShape exchange_quote_shape =
    BG_SHAPE_WITH(BgExchangeQuote, exchange_quote_fields, .name = "ExchangeQuote");

// A view is undone, so it can simply try.
static bool quote_exchange(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    BgExchangeQuote *quote = result;
    if (!bg_merchant_quote(realm, player, arguments, &quote->quote)) {
        return false;
    }
    bg_note_refusal(realm, exchange(realm, player, arguments, &(int32_t){0}), &quote->refusal);
    return true;
}

// A query has no nested members, so this names one resource for each side.
typedef struct {
    BgExchange given;
    int32_t asked;
} Proposal;

static const BgField proposal_fields[] = {
    {BG_STRUCT(Proposal, given, exchange_shape), .flat = true},
    {BG_INT(Proposal, asked, 0, BG_MAX_STOCK), .about = "Of `get`."},
};
static const BgShape proposal_shape = BG_SHAPE(Proposal, proposal_fields);

typedef struct {
    BgFixed give_worth;
    BgFixed get_worth;
    BgGoods no_room;
    BgRefusal refusal;
} OfferQuote;

static const BgField offer_quote_fields[] = {
    {BG_DECIMAL(OfferQuote, give_worth)},
    {BG_DECIMAL(OfferQuote, get_worth)},
    {BG_GOODS(OfferQuote, no_room), .optional = true,
     .about = "The part of `get` that the stores could not hold after the town's caravans."},
    {BG_REFUSAL(OfferQuote, refusal)},
};
static const BgShape offer_quote_shape =
    BG_SHAPE_WITH(OfferQuote, offer_quote_fields, .name = "OfferQuote");

static bool quote_offer(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    const Proposal *proposal = arguments;
    BgTradeTerms terms = {0};
    terms.give.of[proposal->given.give] = proposal->given.amount;
    terms.get.of[proposal->given.get] = proposal->asked;
    OfferQuote *quote = result;
    quote->give_worth = bg_worth(realm, terms.give);
    quote->get_worth = bg_worth(realm, terms.get);
    quote->no_room = bg_no_room_after_caravans(realm, player, terms.get);
    bg_note_refusal(realm, offer(realm, player, &terms, &(BgOfferId){0}), &quote->refusal);
    return true;
}

static const BgAction views[] = {
    {"exchange_quote", &exchange_shape, &exchange_quote_shape, quote_exchange,
     .about = "What `exchange` would give, or why it would be refused."},
    {"offer_quote", &proposal_shape, &offer_quote_shape, quote_offer,
     .about = "The worth of each side of an `offer` of one resource for another, and why it would "
              "be refused."},
};

const BgExtension bg_market_actions[] = {
    BG_EXTEND(bg_commands, commands), BG_EXTEND(bg_views, views), {0}};
