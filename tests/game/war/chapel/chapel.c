#include "game/war/chapel/chapel.h"

#include "contracts/actions.h"
#include "contracts/effects.h"
#include "contracts/facts.h"
#include "contracts/rankings.h"
#include "game/war/chapel/legends.h"

static const BgField peal_fields[] = {{BG_ID(PealNews, peal)}};
const BgShape peal_news_shape = BG_SHAPE(PealNews, peal_fields);

BG_DEFINE_CONTRACT(CHAPEL, CHAPEL_NAMES);

// The balance: bells.csv.

typedef struct {
    BgGoods price;
    int32_t seconds;
    int32_t most;
} BellRule;

static const char *const size_names[] = {"small", "great"};
static const BgNames sizes = BG_NAMES(size_names);

static const BgField rule_fields[] = {
    {BG_GOODS_COLUMNS(BellRule, price)},
    {BG_INT(BellRule, seconds, 1, BG_DAY)},
    {BG_INT(BellRule, most, 1, 10)},
};
static const BgShape rule_shape = BG_SHAPE(BellRule, rule_fields);
static const BgBalanceTable bell_rules = {BG_KEYED_TABLE, &rule_shape, "bells", "size", &sizes};

// The rows.

typedef struct {
    int32_t bells;
} Belfry;

typedef struct {
    BgTerms terms;
    int32_t size;
} Casting;

static const BgField belfry_fields[] = {{BG_COUNT(Belfry, bells)}};
static const BgShape belfry_shape = BG_SHAPE(Belfry, belfry_fields);
static const BgField casting_fields[] = {
    {BG_STRUCT(Casting, terms, bg_terms_shape), .flat = true},
    {BG_ENUM(Casting, size, sizes)},
};
static const BgShape casting_shape = BG_SHAPE(Casting, casting_fields);
static const BgShape size_shape = {sizeof(Casting), &casting_fields[1], 1};

static BgTimerHandler finish_casting;
static BgTimerHandler ring;

static const BgTable belfries = {180, "belfries", &belfry_shape, BG_ONE_PER_PLAYER};
static const BgTable castings = {181,  "castings",  &casting_shape, BG_MANY_PER_PLAYER,
                                 true, BG_ORDER_IDS};
static const BgTable casting_timers = BG_TIMERS(182, "casting_timers", finish_casting);
static const BgTable peals = BG_REALM_TIMERS(183, "peals", ring);
static const BgQueue queue = {&castings, &casting_timers};

static int32_t bells(BgRealm *realm, BgPlayerId player) {
    return ((const Belfry *)bg_single(realm, &belfries, player))->bells;
}

static bool finish_casting(BgRealm *realm, BgPlayerId player, int64_t order) {
    int32_t count = bells(realm, player) + 1;
    bg_effects(realm)->set(realm, player, (BgSourceState){"bell", count});
    bg_put(realm, &belfries, player, 0, &(Belfry){count});
    return bg_queue_take(realm, queue, player, (BgOrderId){order}) != NULL;
}

static bool open_chapel(BgRealm *realm) {
    bg_schedule(realm, &peals, BG_REALM, bg_now(realm) + BG_DAY, 0);
    return true;
}

static bool ring(BgRealm *realm, BgPlayerId owner, int64_t subject) {
    (void)subject;
    bg_publish(realm, &(BgEvent){BELLS_RUNG, bg_now(realm), owner,
                                 &(PealNews){bg_next_id(realm, PEAL_IDS)}});
    return open_chapel(realm);
}

static bool start(BgRealm *realm, BgPlayerId player, BgKit kit) {
    (void)kit;
    return bg_put(realm, &belfries, player, 0, &(Belfry){0}) != NULL;
}

static bool check(BgRealm *realm, BgPlayerId owner) {
    return owner.n == 0 ||
           bells(realm, owner) == bg_effects(realm)->level(realm, owner, "bell", (BgMarchId){0}) ||
           bg_refuse(realm, BG_DAMAGED_SAVE, "A bell has no effect.");
}

static const BgTable *const tables[] = {&belfries, &castings, &casting_timers, &peals, &omens,
                                        &raids,    NULL};
static const BgSection section = {"chapel",      1, tables, .open = open_chapel, .start = start,
                                  .check = check};

// The queue.

static void describe(const void *row, BgOrder *order) {
    order->more = (BgPart){&size_shape, row};
}

static int list(BgRealm *realm, BgPlayerId player, BgOrder *orders) {
    return bg_orders_list(realm, queue, player, describe, orders);
}

static bool has(BgRealm *realm, BgPlayerId player, BgOrderId order) {
    return bg_get(realm, &castings, player, order.n) != NULL;
}

static bool cancel(BgRealm *realm, BgPlayerId player, BgOrderId order, BgReceipt *refund) {
    const Casting *casting = bg_queue_take(realm, queue, player, order);
    *refund = bg_economy(realm)->add(realm, player, casting->terms.paid);
    return true;
}

static bool hurry(BgRealm *realm, BgPlayerId player, BgOrderId order, BgTime *done_at) {
    return bg_queue_shorten(realm, queue, player, order, BG_DAY, done_at);
}

static const BgOrders orders = {list, has, cancel, hurry};
static const BgOrderQueue order_queue = {"cast", &orders};
static const BgOrderMembers order_members = {&size_shape};

// What players can do and see.

static bool cast(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    Casting casting = *(const Casting *)arguments;
    const BellRule *rule =
        (const BellRule *)bg_lines(bg_balance(realm), &bell_rules).items + casting.size;
    if (bells(realm, player) + bg_count(realm, &castings, player) >= rule->most) {
        bg_refusal_set(bg_refusal(realm), BELFRY_FULL, "The belfry is full.");
        bg_facts(bg_refusal(realm))->limit = rule->most;
        return false;
    }
    casting.terms.paid = rule->price;
    *(BgOrderId *)result = bg_queue_add(realm, queue, player, &casting, rule->seconds);
    return bg_economy(realm)->pay(realm, player, rule->price);
}

static BgTime fill_city(BgRealm *realm, BgPlayerId player, void *members) {
    *(Belfry *)members = (Belfry){bells(realm, player)};
    return BG_NEVER;
}

static bool view_belfry(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)arguments;
    *(Belfry *)result = (Belfry){bells(realm, player)};
    return true;
}

static int64_t score(BgRealm *realm, BgPlayerId player, BgTime *until) {
    (void)until;
    return bells(realm, player);
}

static const BgAction commands[] = {
    {"cast", &size_shape, &bg_order_id_shape, cast, .about = "Orders a bell."}};
static const BgAction views[] = {
    {"belfry", &bg_nothing, &belfry_shape, view_belfry, .about = "The town's bells."}};
static const BgCityMembers city_members = {&belfry_shape, fill_city};
static const BgMeasure measure = {"bells", score};

static const char *const source_names[] = {"bell"};
static const BgNames source_list = BG_NAMES(source_names);
static const BgSources sources = {&source_list};

static const BgExtension extensions[] = {
    BG_EXTEND_WITH(legend_extensions),
    BG_EXTEND(bg_commands, commands),
    BG_EXTEND(bg_views, views),
    BG_EXTEND_ONE(bg_balance_tables, &bell_rules),
    BG_EXTEND_ONE(bg_effect_sources, &sources),
    BG_EXTEND_ONE(bg_order_queues, &order_queue),
    BG_EXTEND_ONE(bg_order_members, &order_members),
    BG_EXTEND_ONE(bg_city_members, &city_members),
    BG_EXTEND_ONE(bg_measures, &measure),
    {0},
};

static const Chapel contract = {bells};

const BgModule chapel_module = {"chapel", CHAPEL, &contract, &section, .extensions = extensions};
