#include "contracts/battle.h"

#include "core/registry.h"

static const char *const winner_names[] = {"attacker", "defender"};
static const char *const risk_names[] = {"none", "low", "even", "high", "hopeless"};
static const BgNames winners = BG_NAMES(winner_names);
static const BgNames risks = BG_NAMES(risk_names);

static const BgField factors_fields[] = {
    {BG_DECIMAL(BgFactors, strength), .about = "The sum of count × strength."},
    {BG_DECIMAL(BgFactors, counters)},
    {BG_DECIMAL(BgFactors, bonus)},
    {BG_DECIMAL(BgFactors, hunger)},
    {BG_DECIMAL(BgFactors, fatigue)},
    {BG_DECIMAL(BgFactors, wall)},
};
static const BgShape factors_shape = BG_SHAPE(BgFactors, factors_fields);

static const BgField side_fields[] = {
    {BG_TROOPS(BgSideOutcome, troops)},
    {BG_TROOPS(BgSideOutcome, losses), .follows = 1},
    {BG_TROOPS(BgSideOutcome, survivors), .follows = 2},
    {BG_FIELD(BgSideOutcome, power, BG_KIND_DECIMAL), .max = INT64_MAX,
     .about = "Before luck; the product of `factors`."},
    {BG_BOOL(BgSideOutcome, starving)},
    {BG_BOOL(BgSideOutcome, tired)},
    {BG_INT(BgSideOutcome, bonus, -100, 1000), .about = "Percent."},
    {BG_INT(BgSideOutcome, wall, 0, BG_MAX_LEVEL)},
    {BG_INT(BgSideOutcome, wall_cancelled, 0, BG_MAX_LEVEL),
     .about = "Levels that siege engines took away."},
    {BG_STRUCT(BgSideOutcome, factors, factors_shape)},
};

static bool is_unknown(const void *side) {
    return ((const BgSideOutcome *)side)->factors.counters == 0;
}

static const BgShape side_shape =
    BG_SHAPE_WITH(BgSideOutcome, side_fields, .is_absent = is_unknown, .name = "Side");

static const BgField outcome_fields[] = {
    {BG_ENUM(BgOutcome, winner, winners)},
    {BG_DECIMAL(BgOutcome, luck), .optional = true, .absent = BG_UNTOLD,
     .about = "The share added to the attacker's power."},
    {BG_DECIMAL(BgOutcome, win_chance), .optional = true, .absent = BG_UNTOLD,
     .about = "The attacker's, before luck was drawn."},
    {BG_STRUCT(BgOutcome, attacker, side_shape)},
    {BG_STRUCT(BgOutcome, defender, side_shape), .optional = true},
};
const BgShape bg_outcome_shape =
    BG_SHAPE_WITH(BgOutcome, outcome_fields, .name = "Battle",
                  .about = "An attacker with less than a tenth of a human city's defenders is told "
                           "only `winner` and `attacker`, with counters left out of its power.");

static const BgField company_fields[] = {
    {BG_FIELD_AT(BgCompany, owner, "player", BG_KIND_INT), .min = 1, .max = BG_MAX_PLAYER,
     .optional = true},
    {BG_TROOPS(BgCompany, troops)},
    {BG_BOOL(BgCompany, starving)},
    {BG_BOOL(BgCompany, tired)},
    {BG_BONUSES(BgCompany, bonus)},
};
static const BgShape company_shape = BG_SHAPE(BgCompany, company_fields);

static const BgField company_outcome_fields[] = {
    {BG_ENUM(BgCompanyOutcome, side, winners)},
    {BG_STRUCT(BgCompanyOutcome, company, company_shape), .flat = true},
    {BG_TROOPS(BgCompanyOutcome, losses)},
    {BG_FIELD(BgCompanyOutcome, power, BG_KIND_DECIMAL), .max = INT64_MAX},
};
const BgShape bg_company_outcome_shape = BG_SHAPE(BgCompanyOutcome, company_outcome_fields);

static const BgField range_fields[] = {{BG_COUNT(BgLossRange, min)}, {BG_COUNT(BgLossRange, max)}};
static const BgShape range_shape = BG_SHAPE_WITH(BgLossRange, range_fields, .name = "LossRange",
                                                 .about = "The least and the most that can fall.");

static const BgField forecast_fields[] = {
    {BG_COUNT(BgForecast, luck_steps)}, // first, as it is 0 only where there is no forecast
    {BG_DECIMAL(BgForecast, win_chance)},
    {BG_COUNT(BgForecast, winning_steps), .about = "Of `luck_steps`: the exact chance to win."},
    {BG_ENUM(BgForecast, risk, risks)},
    {BG_DECIMAL(BgForecast, power)},
    {BG_DECIMAL(BgForecast, enemy_power)},
    {BG_STRUCT(BgForecast, losses, range_shape), .keys = &bg_troop_types},
    {BG_STRUCT(BgForecast, enemy_losses, range_shape), .keys = &bg_troop_types},
};
const BgShape bg_forecast_shape = BG_SHAPE(BgForecast, forecast_fields);

const BgBattle *bg_battle(BgRealm *realm) {
    return bg_contract(realm, BG_BATTLE);
}

BG_DEFINE_CONTRACT(BG_BATTLE, BG_NO_NAMES);
