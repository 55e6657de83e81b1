#include "modules/veche/feasts.h"

#include "contracts/bot_turn.h"
#include "contracts/effects.h"
#include "contracts/facts.h"
#include "contracts/glory.h"
#include "contracts/settlement.h"
#include "core/clock.h"

typedef struct {
    int32_t feast_town_hall_level;
    int32_t feast_hours;
    int32_t feast_every_hours;
} Constants;

static const BgField constant_fields[] = {
    {BG_LEVEL(Constants, feast_town_hall_level)},
    {BG_INT(Constants, feast_hours, 1, BG_MAX_HOURS)},
    {BG_INT(Constants, feast_every_hours, 1, BG_MAX_HOURS)},
};
static const BgShape constant_shape = BG_SHAPE(Constants, constant_fields);
static const BgBalanceTable constants = {BG_CONSTANTS, &constant_shape};

typedef struct {
    BgGoods price;
    int32_t settlers;
    int32_t glory;
} Rule;

static const BgField rule_fields[] = {
    {BG_GOODS_COLUMNS(Rule, price)},
    {BG_INT(Rule, settlers, 0, 100000)},
    {BG_INT(Rule, glory, 0, 100000)},
};
static const BgShape rule_shape = BG_SHAPE(Rule, rule_fields);
static const BgNames levels = {bg_numerals, BG_MAX_LEVEL};
static const BgBalanceTable rules = {BG_KEYED_TABLE, &rule_shape, "feasts", "level", &levels};

// A player's last feast.
typedef struct {
    BgTime held_at;
    BgTime until;
} Feast;

static const BgField fields[] = {{BG_TIME(Feast, held_at)}, {BG_TIME(Feast, until)}};
static const BgShape shape = BG_SHAPE(Feast, fields);

// With id 0.
const BgTable bg_feasts_table = {42, "feasts", &shape, BG_MANY_PER_PLAYER};

static const Constants *constants_of(BgRealm *realm) {
    return bg_lines(bg_balance(realm), &constants).items;
}

typedef struct {
    Rule terms;
    BgTime seconds;
    BgRefusal refusal;
} Offer;

static Rule terms_of(BgRealm *realm, BgPlayerId player) {
    int64_t level = bg_max(bg_settlement(realm)->town_hall_level(realm, player),
                           constants_of(realm)->feast_town_hall_level);
    Rule terms = ((const Rule *)bg_lines(bg_balance(realm), &rules).items)[level - 1];
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        terms.price.of[resource] = (int32_t)bg_with_effects_up(realm, player, BG_STAT_FEAST_PRICE,
                                                               BG_NONE, terms.price.of[resource]);
    }
    terms.settlers =
        (int32_t)bg_with_effects(realm, player, BG_STAT_FEAST_SETTLERS, BG_NONE, terms.settlers);
    terms.glory =
        (int32_t)bg_with_effects(realm, player, BG_STAT_FEAST_GLORY, BG_NONE, terms.glory);
    return terms;
}

static bool may_feast(BgRealm *realm, BgPlayerId player, BgGoods price) {
    const Constants *numbers = constants_of(realm);
    if (bg_settlement(realm)->town_hall_level(realm, player) < numbers->feast_town_hall_level) {
        bg_refusal_set(bg_refusal(realm), BG_TOWN_HALL_TOO_LOW, "A feast needs Town Hall level %d.",
                       numbers->feast_town_hall_level);
        bg_facts(bg_refusal(realm))->town_hall_level = numbers->feast_town_hall_level;
        return false;
    }
    const Feast *last = bg_get(realm, &bg_feasts_table, player, 0);
    BgTime next = last ? last->held_at + (BgTime)numbers->feast_every_hours * BG_HOUR : 0;
    if (bg_now(realm) < next) {
        bg_refusal_set(bg_refusal(realm), BG_FEAST_TOO_SOON,
                       "A town holds one feast in %d hours at most.", numbers->feast_every_hours);
        bg_facts(bg_refusal(realm))->available_at = bg_min(next, BG_NEVER);
        return false;
    }
    return bg_economy(realm)->can_afford(realm, player, price);
}

static bool feast(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)arguments;
    Rule terms = terms_of(realm, player);
    if (!may_feast(realm, player, terms.price) ||
        !bg_economy(realm)->pay(realm, player, terms.price)) {
        return false;
    }
    BgTime until = bg_now(realm) + (BgTime)constants_of(realm)->feast_hours * BG_HOUR;
    bg_put(realm, &bg_feasts_table, player, 0, &(Feast){bg_now(realm), until});
    bg_effects(realm)->set(realm, player, (BgSourceState){BG_FEAST_SOURCE, 1, until});
    bg_population(realm)->send_to_gate(realm, player, BG_SETTLERS, terms.settlers);
    bg_glory(realm)->award(realm, player, BG_GLORY_FEASTS, terms.glory);
    *(BgFeastNews *)result = (BgFeastNews){terms.settlers, terms.glory, until};
    bg_publish(realm, &(BgEvent){BG_FEAST_HELD, bg_now(realm), player, result});
    return true;
}

static const BgField offer_fields[] = {
    {BG_FIELD_AT(Offer, terms.price, "price", BG_KIND_INT), .max = INT32_MAX, .keys = &bg_resources,
     .sparse = true},
    {BG_FIELD_AT(Offer, terms.settlers, "settlers", BG_KIND_INT), .max = INT32_MAX},
    {BG_FIELD_AT(Offer, terms.glory, "glory", BG_KIND_INT), .max = INT32_MAX},
    {BG_TIME(Offer, seconds), .about = "How long it lasts."},
    {BG_REFUSAL(Offer, refusal)},
};
static const BgShape offer_shape = BG_SHAPE_WITH(Offer, offer_fields, .name = "Feast");

static bool view_feast(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)arguments;
    Offer *offer = result;
    offer->terms = terms_of(realm, player);
    offer->seconds = (BgTime)constants_of(realm)->feast_hours * BG_HOUR;
    bg_note_refusal(realm, may_feast(realm, player, offer->terms.price), &offer->refusal);
    return true;
}

static const BgField city_fields[] = {
    {BG_FIELD_AT(Feast, until, "feast_until", BG_KIND_INT), .max = BG_NEVER, .optional = true}};
static const BgShape city_shape = BG_SHAPE(Feast, city_fields);

// The row outlives starting over, and the feast does not.
static BgTime fill_city(BgRealm *realm, BgPlayerId player, void *members) {
    const Feast *last = bg_get(realm, &bg_feasts_table, player, 0);
    if (last && bg_effects(realm)->level(realm, player, BG_FEAST_SOURCE, (BgMarchId){0}) > 0) {
        *(Feast *)members = *last;
    }
    return BG_NEVER;
}

static void make_merry(BgTurn *turn) {
    Offer offer;
    bool crowded = turn->city.population.at_gate > 0 && !turn->character->feasts_for_glory;
    if (!turn->is_first || crowded || !bg_see(turn, "next_feast", &offer) ||
        offer.refusal.code != BG_OK) {
        return;
    }
    int64_t spare =
        bg_scale_down(turn->city.resources[BG_FOOD].amount, turn->character->feast_share);
    if (spare >= offer.terms.price.of[BG_FOOD] && bg_turn_command(turn, (BgTypedCall){"feast"})) {
        bg_turn_look(turn);
    }
}

static const BgAction commands[] = {{"feast", &bg_nothing, &bg_feast_news_shape, feast,
                                     .about = "Spends goods on a feast, for settlers and glory."}};
static const BgAction views[] = {{"next_feast", &bg_nothing, &offer_shape, view_feast,
                                  .about = "What a feast would cost and bring now."}};
static const BgCityMembers city_members = {&city_shape, fill_city};
static const char *const source_names[] = {BG_FEAST_SOURCE};
static const BgNames source_list = BG_NAMES(source_names);
static const BgSources sources = {&source_list};
static const BgBehaviour behaviour = {330, make_merry};

const BgExtension bg_feast_extensions[] = {
    BG_EXTEND(bg_commands, commands),
    BG_EXTEND(bg_views, views),
    BG_EXTEND_ONE(bg_balance_tables, &constants),
    BG_EXTEND_ONE(bg_balance_tables, &rules),
    BG_EXTEND_ONE(bg_effect_sources, &sources),
    BG_EXTEND_ONE(bg_city_members, &city_members),
    BG_EXTEND_ONE(bg_behaviours, &behaviour),
    {0},
};
