#include "contracts/actions.h"
#include "contracts/quests.h"
#include "modules/quests/actions.h"

static BG_BARE(quest_id_shape, const char *, "quest", BG_KIND_TEXT_POINTER, .optional = false);

static const BgField receipt_fields[] = {{BG_GOODS(BgReceipt, stored)},
                                         {BG_GOODS(BgReceipt, lost)}};
static const BgShape receipt_shape = BG_SHAPE(BgReceipt, receipt_fields);

static bool claim(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    return bg_quests(realm)->claim(realm, player, *(const char *const *)arguments, result);
}

static const BgAction commands[] = {
    {"quest_claim", &quest_id_shape, &receipt_shape, claim,
     .about = "Takes the reward of a quest that is done, once."},
};

static const BgField rule_fields[] = {
    {BG_FIELD_AT(BgQuestRule, quest, "id", BG_KIND_TEXT)},
    {BG_ENUM(BgQuestRule, goal, bg_goals),
     .about = "What `amount` counts; docs/modules/quests.md explains each."},
    {BG_ENUM_OR_NONE(BgQuestRule, building, bg_building_types)},
    {BG_ENUM_OR_NONE(BgQuestRule, troop, bg_troop_types)},
    {BG_COUNT(BgQuestRule, amount)},
    {BG_GOODS(BgQuestRule, reward)},
};
static const BgShape rule_shape = BG_SHAPE(BgQuestRule, rule_fields);

static const BgField quest_fields[] = {
    {BG_STRUCT(BgQuest, rule, rule_shape), .flat = true},
    {BG_COUNT(BgQuest, progress)},
    {BG_BOOL(BgQuest, done)},
    {BG_BOOL(BgQuest, claimed)},
    {BG_GOODS(BgQuest, lost_on_claim), .optional = true},
    {BG_BOOL(BgQuest, again), .optional = true,
     .about = "It is claimed, and the city that has started over since has yet to come as far."},
    {BG_COUNT(BgQuest, progress_again), .optional = true,
     .about = "With `again`, how far that city has come. Absent for 0."},
};
static const BgShape quest_shape = BG_SHAPE_WITH(BgQuest, quest_fields, .name = "Quest");
static BG_BARE(quests_shape, BgList, "quests", BG_KIND_LIST, .shape = &quest_shape);

static bool view_quests(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)arguments;
    *(BgList *)result = bg_quests(realm)->list(realm, player);
    return true;
}

static const BgAction views[] = {
    {"quests", &bg_nothing, &quests_shape, view_quests,
     .about = "Every quest, in the order in which they teach."},
};

const BgExtension bg_quest_actions[] = {
    BG_EXTEND(bg_commands, commands), BG_EXTEND(bg_views, views), {0}};
