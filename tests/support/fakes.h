// Stand-ins for a module's neighbours. Each answers from a plain struct that the test edits, and
// records the calls that would change something. They are outside transactions: a refusal does
// not undo them. A test may put a function of its own into any member of a fake contract; the
// members that no module calls are NULL.
#pragma once

#include "contracts/army.h"
#include "contracts/attendance.h"
#include "contracts/chat.h"
#include "contracts/circle.h"
#include "contracts/effects.h"
#include "contracts/population.h"
#include "contracts/settlement.h"
#include "contracts/treaties.h"
#include "contracts/world.h"

#define FAKE_CITIES 24

// The values in brackets are those that a bench opens with; the rest are 0.
typedef struct {
    // Economy. `add` stops at the caps, and `pay` refuses with what is missing.
    BgStocks stocks; // [500 of each]
    BgGoods caps;    // [1,000 of each]
    BgTurnover turnover;
    // Settlement
    int32_t levels[BG_BUILDING_TYPES]; // [1 for the Town Hall, farm, sawmill and quarry]
    int32_t housing;                   // [300]
    int32_t places[BG_JOBS];           // [100, 100, 80]
    // Army
    BgForces forces; // [30 free infantry]
    int32_t recruits;
    // Population. `try_recruit` takes from `recruitable`, a person a soldier.
    int32_t recruitable; // [140]
    int32_t people;
    bool starving;
    bool behind; // until catch_up
    // Attendance
    bool gone;
    // Chat
    bool muted; // `has_voice` and `address` refuse it
    // World
    bool lost_marches;  // has_march says no
    BgSite site;        // [128, 128, metal]
    BgPlayerId attacks; // whom it has an attack on the road to
    // Treaties
    BgStanding standing;
    // Circle
    BgCircleId circle;
    // Effects. A share holds for every scope and march.
    BgFixed shares[BG_STATS];
} FakeCity;

typedef struct {
    BgEconomy economy;
    BgSettlement settlement;
    BgPopulation population;
    BgArmy army;
    BgWorld world;
    BgTreaties treaties;
    BgCircle circle;
    BgChat chat;
    BgEffects effects;
    BgAttendance attendance;
} FakeContracts;

extern FakeContracts fakes;

FakeCity *fake_city(BgPlayerId player);

// In whole units.
int32_t fake_stock(BgPlayerId player, BgResource resource);
void fake_set_stock(BgPlayerId player, BgResource resource, int32_t amount);

// Resets the fakes too.
void register_fakes(BgRealm *realm);

// The calls since forget_calls, as in "catch_up(1) pay(1, wood 100, stone 30) ".
const char *recorded_calls(void);
void record_call(const char *format, ...) BG_PRINTF(1);
void forget_calls(void);
int count_calls(const char *part);

#define assert_called(part) assert_contains(recorded_calls(), part)
