// A battle outside any march, as `bogatyri battle` asks for.
#include "core/contracts/battle.h"
#include "core/json.h"
#include "game/game.h"
#include "game/json_reader.h"

typedef struct {
    int64_t seed;
    BgSide attacker;
    BgSide defender;
} Question;

static const BgField side_fields[] = {
    {BG_TROOPS(BgSide, troops)},
    {BG_INT(BgSide, bonus, INT32_MIN, INT32_MAX), .optional = true},
    {BG_INT(BgSide, wall, 0, BG_MAX_LEVEL), .optional = true},
    {BG_BOOL(BgSide, starving), .optional = true},
    {BG_BOOL(BgSide, tired), .optional = true},
};
static const BgShape side_shape = BG_SHAPE(BgSide, side_fields);

static const BgField question_fields[] = {
    {BG_INT(Question, seed, 0, INT64_MAX), .optional = true, .absent = 1},
    {BG_STRUCT(Question, attacker, side_shape)},
    {BG_STRUCT(Question, defender, side_shape)},
};
static const BgShape question_shape = BG_SHAPE(Question, question_fields);

typedef struct {
    BgOutcome outcome;
    BgForecast forecast;
} Answer;

static const BgField answer_fields[] = {
    {BG_STRUCT(Answer, outcome, bg_outcome_shape), .flat = true},
    {BG_STRUCT(Answer, forecast, bg_forecast_shape)},
};
static const BgShape answer_shape = BG_SHAPE(Answer, answer_fields);

bool bg_game_battle(BgRealm *realm, const json_t *request, BgBuffer *reply) {
    Question question;
    if (!bg_json_decode(request, &question_shape, &question, bg_refusal(realm))) {
        return false;
    }
    BgBattleRequest sides = {question.attacker, question.defender};
    Answer answer;
    if (!bg_battle(realm)->resolve(realm, &sides, (uint64_t)question.seed, &answer.outcome) ||
        !bg_battle(realm)->forecast(realm, &sides, &answer.forecast)) {
        return false;
    }
    bg_buffer_clear(reply);
    bg_json_object(reply, &answer_shape, &answer);
    return !reply->failed || bg_refuse(realm, BG_INTERNAL, "Memory ran out.");
}
