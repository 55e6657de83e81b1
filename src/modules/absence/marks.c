#include "modules/absence/marks.h"

#include "contracts/army.h"
#include "contracts/population.h"
#include "core/clock.h"

#define TOTAL(member) BG_FIELD_AT(BgMark, totals.member, #member, BG_KIND_INT), .optional = true
#define TOTALS(member, names) TOTAL(member), .max = INT32_MAX, .keys = &(names), .sparse = true

static const BgField fields[] = {
    {BG_TIME(BgMark, at)},
    {TOTALS(produced, bg_resources)},
    {TOTALS(lost, bg_resources)},
    {TOTAL(eaten), .max = INT32_MAX},
    {TOTAL(born), .max = INT32_MAX},
    {TOTALS(trained, bg_troop_types)},
    {TOTAL(seconds_starved), .max = INT64_MAX},
    {BG_BOOL(BgMark, slept), .optional = true},
    {TOTALS(received, bg_resources)},
    {BG_FIELD_AT(BgMark, totals.plundered, "spent", BG_KIND_INT), .max = INT32_MAX,
     .keys = &bg_resources, .sparse = true, .optional = true},
    {BG_GOODS(BgMark, stocks), .optional = true},
    {BG_BOOL(BgMark, whole_ledger), .optional = true},
    {TOTAL(came_in), .max = INT32_MAX},
};
static const BgShape shape = BG_SHAPE(BgMark, fields);

const BgTable bg_marks_table = {130, "marks", &shape, BG_MANY_PER_PLAYER, .plain = sizeof(BgTime)};

BgMark bg_whole_mark(const BgMark *row) {
    BgMark mark;
    bg_copy_row(row, &mark);
    return mark;
}

// Totals go round at 2³¹, which keeps a mark small and the difference of two right.
static int32_t wrapped(int64_t total) {
    return (int32_t)((uint64_t)total & INT32_MAX);
}

static int32_t units(BgGrains grains) {
    return wrapped(grains / BG_GRAINS_PER_UNIT);
}

static int32_t gain(int32_t from, int32_t to) {
    return wrapped((int64_t)to - from);
}

BgMark bg_mark_now(BgRealm *realm, BgPlayerId player) {
    BgLedger ledger = bg_economy(realm)->ledger(realm, player);
    BgTurnover turnover = ledger.turnover;
    BgStocks stocks = bg_economy(realm)->stocks(realm, player);
    BgLifeTotals life = bg_population(realm)->totals(realm, player);
    BgArmyTotals army = bg_army(realm)->totals(realm, player);
    BgMark mark = {bg_now(realm),
                   {.eaten = units(turnover.eaten),
                    .born = wrapped(life.born),
                    .came_in = wrapped(life.came_in),
                    .seconds_starved = life.seconds_starved},
                   .whole_ledger = true};
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        mark.totals.produced.of[resource] = units(turnover.produced.of[resource]);
        mark.totals.lost.of[resource] = units(turnover.lost.of[resource]);
        mark.totals.received.of[resource] = wrapped(ledger.received[resource]);
        mark.totals.plundered.of[resource] = wrapped(ledger.spent[resource]);
        mark.stocks.of[resource] = units(stocks.of[resource]);
    }
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        mark.totals.trained.of[troop] = wrapped(army.trained[troop]);
    }
    return mark;
}

// Returns how much of `wanted`, which may be negative, the figure could not take.
static int64_t adjust(int32_t *figure, int64_t wanted) {
    int64_t taken = bg_clamp(wanted, -(int64_t)*figure, INT32_MAX - *figure);
    *figure += (int32_t)taken;
    return wanted - taken;
}

// Each total is rounded down by itself, so their sum may miss the stocks by a unit or two. That
// goes to a figure that is there anyway, so that rounding alone reports no loss.
static void absorb_rounding(BgYield *yield, BgResource resource, int64_t change) {
    int32_t *produced = &yield->produced.of[resource];
    int32_t *lost = &yield->lost.of[resource];
    int32_t *used = resource == BG_FOOD ? &yield->eaten : &(int32_t){0};
    int64_t excess = (int64_t)*produced + yield->received.of[resource] - *used - *lost -
                     yield->plundered.of[resource] - change;
    excess = *lost > 0 ? adjust(lost, excess) : excess;
    excess = resource == BG_FOOD ? adjust(used, excess) : excess;
    adjust(lost, -adjust(produced, -excess));
}

BgYield bg_yield_between(const BgMark *from, const BgMark *to) {
    const BgYield *early = &from->totals;
    const BgYield *late = &to->totals;
    BgYield yield = {.eaten = gain(early->eaten, late->eaten),
                     .born = gain(early->born, late->born),
                     .came_in = gain(early->came_in, late->came_in),
                     .seconds_starved = bg_max(late->seconds_starved - early->seconds_starved, 0)};
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        yield.produced.of[resource] =
            gain(early->produced.of[resource], late->produced.of[resource]);
        yield.lost.of[resource] = gain(early->lost.of[resource], late->lost.of[resource]);
        if (from->whole_ledger) {
            yield.received.of[resource] =
                gain(early->received.of[resource], late->received.of[resource]);
            yield.plundered.of[resource] =
                gain(early->plundered.of[resource], late->plundered.of[resource]);
            absorb_rounding(&yield, resource,
                            (int64_t)to->stocks.of[resource] - from->stocks.of[resource]);
        }
    }
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        yield.trained.of[troop] = gain(early->trained.of[troop], late->trained.of[troop]);
    }
    return yield;
}

bool bg_goods_moved_between(BgMark from, BgMark to) {
    BgYield yield = bg_yield_between(&from, &to);
    return bg_goods_total(yield.received) > 0 || bg_goods_total(yield.plundered) > 0;
}

bool bg_totals_began_anew(BgRealm *realm, BgPlayerId player, BgMark mark) {
    const BgMark now = bg_mark_now(realm, player);
    for (const BgField *field = fields; field < fields + BG_COUNT_OF(fields); field++) {
        if (field->kind == BG_KIND_INT && bg_field_is_absent(field, &now) &&
            !bg_field_is_absent(field, &mark)) {
            return true;
        }
    }
    return false;
}
