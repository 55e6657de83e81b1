// Battle: a pure function of a request and a seed. It moves nobody.
#pragma once

#include "contracts/words.h"
#include "core/fixed.h"
#include "core/registry.h"

// One owner's soldiers, who came together.
typedef struct {
    BgTroops troops;
    int32_t bonus[BG_TROOP_TYPES]; // percent; clamped
    bool starving;
    bool tired;
    BgPlayerId owner; // or BG_REALM
    BgMarchId march;  // 0 for those who defend their own place
} BgCompany;

typedef struct {
    const BgCompany *companies; // one or more; the first leads
    int32_t count;
    int32_t wall; // level; counts for the defender only
} BgSide;

typedef struct {
    BgSide attacker;
    BgSide defender;
    const BgFixed *luck; // the attacker's, taken to the nearest step; NULL to draw it
} BgBattleRequest;

// What shaped a side's power, shown to millionths. Bonus, hunger and fatigue are the leader's, so
// the power of a side of one company is strength × the other five.
typedef struct {
    BgFixed strength; // Σ count × strength
    BgFixed counters;
    BgFixed bonus;
    BgFixed hunger;
    BgFixed fatigue;
    BgFixed wall;
} BgFactors;

// Hunger, fatigue and bonus are the leader's; the rest covers the whole side.
typedef struct {
    BgTroops troops;
    BgTroops losses;
    BgTroops survivors;
    BgFixed power; // before luck
    bool starving;
    bool tired;
    int32_t bonus;          // as clamped, and averaged over the types by their power
    int32_t wall;           // as built
    int32_t wall_cancelled; // levels that siege engines took away
    BgFactors factors;
} BgSideOutcome;

typedef enum {
    BG_ATTACKER,
    BG_DEFENDER
} BgWinner;

typedef struct {
    BgWinner winner;
    BgFixed luck;       // of the attacker, from −0.05 to 0.05
    BgFixed win_chance; // the attacker's, before luck was drawn
    BgSideOutcome attacker;
    BgSideOutcome defender;
} BgOutcome;

// A company's part in a battle.
typedef struct {
    BgWinner side;
    BgCompany company;
    BgTroops losses;
    BgFixed power; // before luck
} BgCompanyOutcome;

// In an outcome as told to an attacker who learned only its own losses, luck and the chance to win
// are this, and the defender is all zeros.
#define BG_UNTOLD (-BG_NEVER)

// To the attacker, from a certain win to a certain loss.
typedef enum {
    BG_RISK_NONE,
    BG_RISK_LOW,
    BG_RISK_EVEN,
    BG_RISK_HIGH,
    BG_RISK_HOPELESS
} BgRisk;

typedef struct {
    int32_t min;
    int32_t max;
} BgLossRange;

typedef struct {
    int32_t winning_steps; // of `luck_steps`: the exact chance
    int32_t luck_steps;
    BgFixed win_chance;
    BgRisk risk;
    BgFixed power; // the attacker's, before luck
    BgFixed enemy_power;
    BgLossRange losses[BG_TROOP_TYPES]; // the attacker's
    BgLossRange enemy_losses[BG_TROOP_TYPES];
} BgForecast;

extern const BgShape bg_outcome_shape;
extern const BgShape bg_company_outcome_shape;
extern const BgShape bg_forecast_shape;

typedef struct {
    // Both refuse a side of more than BG_MAX_SOLDIERS.
    bool (*resolve)(BgRealm *realm, const BgBattleRequest *request, uint64_t seed,
                    BgOutcome *outcome);
    bool (*forecast)(BgRealm *realm, const BgBattleRequest *request, BgForecast *forecast);
    // Of BgCompanyOutcome, in scratch memory, attackers first. Each type's losses are shared by
    // head.
    BgList (*companies)(BgRealm *realm, const BgBattleRequest *request, const BgOutcome *outcome);
    // The attacker's, as it was compared; BG_UNTOLD where the luck is.
    BgFixed (*power_after_luck)(const BgOutcome *outcome);
    // The share that a wall of that level adds to its defenders' power.
    BgFixed (*wall_bonus)(BgRealm *realm, int32_t level);
} BgBattle;

const BgBattle *bg_battle(BgRealm *realm);

BG_DECLARE_CONTRACT(BG_BATTLE, BG_NO_NAMES);

static inline BgTroops bg_side_troops(const BgSide *side) {
    BgTroops troops = {0};
    for (int32_t i = 0; i < side->count; i++) {
        troops = bg_troops_plus(troops, side->companies[i].troops);
    }
    return troops;
}

// A company whose types all have one bonus.
static inline BgCompany bg_plain_company(BgTroops troops, int32_t bonus, bool starving,
                                         bool tired) {
    BgCompany company = {troops, .starving = starving, .tired = tired};
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        company.bonus[troop] = bonus;
    }
    return company;
}

// A field of percents by troop type.
#define BG_BONUSES(Type, member) \
    BG_INT(Type, member, INT32_MIN, INT32_MAX), .keys = &bg_troop_types, .sparse = true, \
                                                .optional = true
