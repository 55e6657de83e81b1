#include "contracts/march.h"

static const char *const states[] = {"outbound", "gathering", "stationed", "returning"};
static const char *const reasons[] = {
    "none",      "fought",    "recalled",   "camp_empty",  "node_taken",
    "node_dry",  "loaded_up", "time_up",    "target_gone", "target_protected",
    "scouted",   "delivered", "not_mates",  "host_full",   "host_on_vacation",
    "sent_home", "rally_off", "outmatched", "siege_over",  "not_needed"};

const BgNames bg_march_states = BG_NAMES(states);
const BgNames bg_turn_reasons = BG_NAMES_WITH(
    reasons, .name = "TurnReason", .about = "Why an army is on its way home.", .hides_first = true);

static const BgField target_fields[] = {
    {BG_ENUM(BgTarget, kind, bg_landmark_kinds)},
    {BG_LEVEL(BgTarget, level), .optional = true},
    {BG_ENUM_OR_NONE(BgTarget, resource, bg_resources)},
    {BG_PLAYER(BgTarget, player), .optional = true},
};
const BgShape bg_target_shape =
    BG_SHAPE_WITH(BgTarget, target_fields, .name = "Target", .about = "What stood on the tile.");

static const BgField march_fields[] = {
    {BG_ID(BgMarchNews, march)},
    {BG_ENUM(BgMarchNews, mission, bg_missions)},
    {BG_POINT(BgMarchNews, tile)},
    {BG_STRUCT(BgMarchNews, target, bg_target_shape)},
    {BG_TROOPS(BgMarchNews, troops)},
    {BG_ENUM(BgMarchNews, reason, bg_turn_reasons), .optional = true},
    {BG_GOODS(BgMarchNews, cargo)},
    {BG_GOODS(BgMarchNews, lost)},
};
const BgShape bg_march_news_shape = BG_SHAPE(BgMarchNews, march_fields);

static const BgField fight_fields[] = {
    {BG_ID(BgFightNews, march)},
    {BG_ID(BgFightNews, battle_id)},
    {BG_POINT(BgFightNews, tile)},
    {BG_STRUCT(BgFightNews, target, bg_target_shape)},
    {BG_PLAYER(BgFightNews, attacker), .optional = true},
    {BG_STRUCT(BgFightNews, battle, bg_outcome_shape)},
    {BG_GOODS(BgFightNews, loot)},
    {BG_TROOPS(BgFightNews, own_losses), .optional = true},
    {BG_TROOPS(BgFightNews, wounded)},
    {BG_BOOL(BgFightNews, rallied), .optional = true},
    {BG_COUNT(BgFightNews, captives), .optional = true},
};
const BgShape bg_fight_news_shape = BG_SHAPE(BgFightNews, fight_fields);

static const BgField rally_fields[] = {
    {BG_ID(BgRallyNews, march)},        {BG_PLAYER(BgRallyNews, opener)},
    {BG_POINT(BgRallyNews, tile)},      {BG_STRUCT(BgRallyNews, target, bg_target_shape)},
    {BG_TIME(BgRallyNews, arrives_at)},
};
const BgShape bg_rally_news_shape = BG_SHAPE(BgRallyNews, rally_fields);

static const BgField intel_fields[] = {
    {BG_TIME(BgIntel, at)},
    {BG_TROOPS(BgIntel, troops)},
    {BG_INT(BgIntel, wall, 0, BG_MAX_LEVEL)},
    {BG_BOOL(BgIntel, starving)},
    {BG_GOODS(BgIntel, stocks), .optional = true},
    {BG_GOODS(BgIntel, exposed), .optional = true},
    {BG_BONUSES(BgIntel, bonus)},
};
const BgShape bg_intel_shape = BG_SHAPE_WITH(
    BgIntel, intel_fields, .name = "Intel",
    .about = "`stocks`, and the part of them that is `exposed` to plunder, come only from scouts.");

static const BgField visit_fields[] = {
    {BG_ID(BgVisitNews, march)},
    {BG_POINT(BgVisitNews, tile)},
    {BG_STRUCT(BgVisitNews, target, bg_target_shape)},
    {BG_PLAYER(BgVisitNews, sender)},
    {BG_STRUCT(BgVisitNews, intel, bg_intel_shape), .optional = true},
    {BG_GOODS(BgVisitNews, stored), .optional = true},
    {BG_GOODS(BgVisitNews, lost), .optional = true},
};
const BgShape bg_visit_news_shape = BG_SHAPE(BgVisitNews, visit_fields);
