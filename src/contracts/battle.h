// Battle: a pure function of a request and a seed. It moves nobody.
#pragma once

#include "contracts/words.h"
#include "core/fixed.h"
#include "core/registry.h"

typedef struct {
    BgTroops troops;
    int32_t bonus; // percent; clamped
    int32_t wall;  // level; counts for the defender only
    bool starving;
    bool tired;
} BgSide;

typedef struct {
    BgSide attacker;
    BgSide defender;
    const BgFixed *luck; // the attacker's, taken to the nearest step; NULL to draw it
} BgBattleRequest;

// What shaped a side's power: it is strength × the other five. Each is shown to millionths.
typedef struct {
    BgFixed strength; // Σ count × strength
    BgFixed counters;
    BgFixed bonus;
    BgFixed hunger;
    BgFixed fatigue;
    BgFixed wall;
} BgFactors;

typedef struct {
    BgTroops troops;
    BgTroops losses;
    BgTroops survivors;
    BgFixed power; // before luck
    bool starving;
    bool tired;
    int32_t bonus;          // as clamped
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
extern const BgShape bg_forecast_shape;

typedef struct {
    // Both refuse a side of more than BG_MAX_SOLDIERS.
    bool (*resolve)(BgRealm *realm, const BgBattleRequest *request, uint64_t seed,
                    BgOutcome *outcome);
    bool (*forecast)(BgRealm *realm, const BgBattleRequest *request, BgForecast *forecast);
    // The attacker's, as it was compared; BG_UNTOLD where the luck is.
    BgFixed (*power_after_luck)(const BgOutcome *outcome);
} BgBattle;

const BgBattle *bg_battle(BgRealm *realm);

BG_DECLARE_CONTRACT(BG_BATTLE, BG_NO_NAMES);
