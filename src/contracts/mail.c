#include "contracts/mail.h"

static const char *const kind_names[] = {"battle", "gathered", "turned_back", "scout", "transport"};
static const BgNames kinds = BG_NAMES(kind_names);

static const BgField fight_fields[] = {
    {BG_ID(BgReportedFight, battle_id)},
    {BG_PLAYER(BgReportedFight, attacker)},
    {BG_STRUCT(BgReportedFight, battle, bg_outcome_shape)},
    {BG_GOODS(BgReportedFight, loot)},
    {BG_TROOPS(BgReportedFight, wounded)},
    {BG_TROOPS(BgReportedFight, own_losses), .optional = true},
};
static const BgShape fight_shape = BG_SHAPE(BgReportedFight, fight_fields);

static const BgField home_fields[] = {
    {BG_TIME(BgHomecoming, at)},
    {BG_TROOPS(BgHomecoming, troops)},
    {BG_GOODS(BgHomecoming, stored)},
    {BG_GOODS(BgHomecoming, lost)},
};
static const BgShape home_shape = BG_SHAPE(BgHomecoming, home_fields);

static const BgField report_fields[] = {
    {BG_ENUM(BgReport, kind, kinds)},
    {BG_TIME(BgReport, at)},
    {BG_ID(BgReport, march)},
    {BG_POINT(BgReport, tile)},
    {BG_STRUCT(BgReport, target, bg_target_shape)},
    {BG_BOOL(BgReport, read)},
    {BG_ENUM(BgReport, reason, bg_turn_reasons), .optional = true},
    {BG_GOODS(BgReport, cargo), .optional = true},
    {BG_STRUCT(BgReport, fight, fight_shape), .flat = true, .optional = true},
    {BG_STRUCT(BgReport, home, home_shape), .optional = true},
    {BG_PLAYER(BgReport, sender), .optional = true},
    {BG_STRUCT(BgReport, intel, bg_intel_shape), .optional = true},
    {BG_GOODS(BgReport, lost), .optional = true},
};
const BgShape bg_report_shape = BG_SHAPE(BgReport, report_fields);

static const BgField filed_news_fields[] = {{BG_ID(BgFiledNews, report)}};
const BgShape bg_filed_news_shape = BG_SHAPE(BgFiledNews, filed_news_fields);

static const BgField posted_news_fields[] = {{BG_ID(BgPostedNews, letter)}};
const BgShape bg_posted_news_shape = BG_SHAPE(BgPostedNews, posted_news_fields);

BG_DEFINE_CONTRACT(BG_MAIL, BG_MAIL_NAMES);
