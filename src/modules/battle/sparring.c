// A battle outside any march: the `battle` view, and what `bogatyri battle` asks for.
#include "contracts/actions.h"
#include "contracts/battle.h"
#include "modules/battle/actions.h"
#include "modules/battle/module.h"

// A side of one company.
typedef struct {
    BgTroops troops;
    int32_t bonus;
    int32_t wall;
    bool starving;
    bool tired;
} Army;

typedef struct {
    int64_t seed;
    Army attacker;
    Army defender;
    BgFixed luck; // BG_NEVER to draw it by the seed
} Question;

#define LUCK \
    BG_FIELD(Question, luck, BG_KIND_DECIMAL), .min = -BG_ONE, .max = BG_ONE, .optional = true, \
                                               .absent = BG_NEVER

static const BgField side_fields[] = {
    {BG_TROOPS(Army, troops)},
    {BG_INT(Army, bonus, INT32_MIN, INT32_MAX), .optional = true},
    {BG_INT(Army, wall, 0, BG_MAX_LEVEL), .optional = true},
    {BG_BOOL(Army, starving), .optional = true},
    {BG_BOOL(Army, tired), .optional = true},
};
static const BgShape side_shape = BG_SHAPE(Army, side_fields);

static const BgField question_fields[] = {
    {BG_INT(Question, seed, 0, INT64_MAX), .optional = true, .absent = 1},
    {LUCK},
    {BG_STRUCT(Question, attacker, side_shape)},
    {BG_STRUCT(Question, defender, side_shape)},
};
static const BgShape question_shape = BG_SHAPE(Question, question_fields);

typedef struct {
    BgOutcome outcome;
    BgFixed power_after_luck;
    BgForecast forecast;
} Answer;

static const BgField answer_fields[] = {
    {BG_STRUCT(Answer, outcome, bg_outcome_shape), .flat = true, .whole = true},
    {BG_DECIMAL(Answer, power_after_luck), .about = "The attacker's."},
    {BG_STRUCT(Answer, forecast, bg_forecast_shape)},
};
static const BgShape answer_shape = BG_SHAPE_WITH(Answer, answer_fields, .name = "Sparring");

#define ENEMY_NAME(constant, name) "enemy_" name,
static const char *const enemy_names[] = {BG_TROOP_LIST(ENEMY_NAME)};
static const BgNames enemies = BG_NAMES(enemy_names);

#define SOLDIERS(path, names) \
    BG_FIELD_AT(Question, path, "troops", BG_KIND_INT), .max = BG_MAX_SOLDIERS, .keys = &(names), \
                                                        .sparse = true, .flat = true
#define BONUS(path, label) \
    BG_FIELD_AT(Question, path, label, BG_KIND_INT), .min = INT32_MIN, .max = INT32_MAX, \
                                                     .optional = true
#define FLAG(path, label) BG_FIELD_AT(Question, path, label, BG_KIND_BOOL), .optional = true

// The same question, flat enough for a URL's query.
static const BgField query_fields[] = {
    {BG_INT(Question, seed, 0, INT64_MAX), .optional = true, .absent = 1},
    {LUCK},
    {SOLDIERS(attacker.troops, bg_troop_types)},
    {BONUS(attacker.bonus, "bonus"), .about = "Percent."},
    {FLAG(attacker.starving, "starving")},
    {FLAG(attacker.tired, "tired")},
    {SOLDIERS(defender.troops, enemies)},
    {BONUS(defender.bonus, "enemy_bonus"), .about = "Percent."},
    {FLAG(defender.starving, "enemy_starving")},
    {FLAG(defender.tired, "enemy_tired")},
    {BG_FIELD_AT(Question, defender.wall, "wall", BG_KIND_INT), .max = BG_MAX_LEVEL,
     .optional = true},
};
static const BgShape query_shape = BG_SHAPE(Question, query_fields);

static BgCompany company_of(const Army *army) {
    return bg_plain_company(army->troops, army->bonus, army->starving, army->tired);
}

static bool view_battle(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)player;
    const Question *question = arguments;
    BgCompany attacker = company_of(&question->attacker);
    BgCompany defender = company_of(&question->defender);
    BgBattleRequest sides = {{&attacker, 1, question->attacker.wall},
                             {&defender, 1, question->defender.wall}};
    Answer *answer = result;
    sides.luck = question->luck == BG_NEVER ? NULL : &question->luck;
    const BgBattle *battle = bg_battle(realm);
    if (!battle->resolve(realm, &sides, (uint64_t)question->seed, &answer->outcome)) {
        return false;
    }
    answer->power_after_luck = battle->power_after_luck(&answer->outcome);
    return battle->forecast(realm, &sides, &answer->forecast);
}

static const BgAction views[] = {
    {"battle", &query_shape, &answer_shape, view_battle,
     .about = "Fights and forecasts a battle between any two sides; the enemy defends. It moves "
              "nobody. One battle, by the seed, and the forecast of all."},
};

const BgAction bg_battle_request = {"battle", &question_shape, &answer_shape, view_battle};

const BgExtension bg_battle_views[] = {BG_EXTEND(bg_views, views), {0}};
