#include "contracts/actions.h"
#include "modules/journeys/actions.h"
#include "modules/journeys/rides.h"

static const BgField errand_fields[] = {
    {BG_TEXT_POINTER(BgErrand, journey)},
    {BG_BOGATYR(BgErrand, bogatyr)},
};
static const BgShape errand_shape = BG_SHAPE(BgErrand, errand_fields);
static const BgShape journey_shape = {sizeof(BgErrand), errand_fields, 1};
static BG_BARE(arrival_shape, BgTime, "arrives_at", BG_KIND_INT, .max = BG_NEVER);

static const BgField decision_fields[] = {
    {BG_TEXT_POINTER(BgDecision, journey)},
    {BG_TEXT_POINTER(BgDecision, choice)},
};
static const BgShape decision_shape = BG_SHAPE(BgDecision, decision_fields);

#define RECEIPT(member) \
    BG_FIELD_AT(BgAnswer, receipt.member, #member, BG_KIND_INT), \
        .max = INT32_MAX, .keys = &bg_resources, .sparse = true

static const BgField answer_fields[] = {
    {BG_BOOL(BgAnswer, success), .about = "Always true for a choice that tests nothing."},
    {BG_STRUCT(BgAnswer, text, bg_phrase_shape)},
    {BG_GOODS(BgAnswer, paid)},
    {RECEIPT(stored)},
    {RECEIPT(lost), .about = "What the stores had no room for."},
    {BG_COUNT(BgAnswer, settlers)},
    {BG_COUNT(BgAnswer, experience)},
    {BG_COUNT(BgAnswer, glory)},
    {BG_BOOL(BgAnswer, rose), .optional = true, .about = "The rider has a new level."},
    {BG_BOOL(BgAnswer, wounded), .optional = true, .about = "The rider will rest once home."},
    {BG_TIME_OR_NEVER(BgAnswer, arrives_at),
     .about = "At the next scene. Absent if the journey is over."},
    {BG_TIME_OR_NEVER(BgAnswer, rests_until)},
    {BG_BOGATYR_OR_NONE(BgAnswer, befriended),
     .about = "Their bylina is finished. They have joined, or with no room are a friend."},
    {BG_STRUCT(BgAnswer, lair, bg_lair_shape), .optional = true},
};
static const BgShape answer_shape = BG_SHAPE_WITH(BgAnswer, answer_fields, .name = "SceneAnswer");

static bool start(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    const BgErrand *errand = arguments;
    return bg_journey_start(realm, player, errand->journey, errand->bogatyr, result);
}

static bool choose(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    const BgDecision *decision = arguments;
    return bg_journey_choose(realm, player, decision->journey, decision->choice, result);
}

static bool recall(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)result;
    return bg_journey_recall(realm, player, ((const BgErrand *)arguments)->journey);
}

static const BgAction commands[] = {
    {"journey_start", &errand_shape, &arrival_shape, start,
     .about = "Sends a bogatyr who is at home on a journey that the stone offers."},
    {"journey_choose", &decision_shape, &answer_shape, choose,
     .about = "Answers the scene at which a journey waits."},
    {"journey_recall", &journey_shape, &bg_nothing, recall,
     .about = "Calls a rider home at once. The journey goes back on the stone, and goes on later "
              "from the same scene."},
};

const BgExtension bg_journey_commands[] = {BG_EXTEND(bg_commands, commands), {0}};
