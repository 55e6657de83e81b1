#include "contracts/horde.h"

static const char *const outcome_names[] = {"repelled",      "tribute_paid",   "captives_taken",
                                            "captives_home", "captives_freed", "captives_lost",
                                            "mate_defended"};
static const BgNames outcomes = BG_NAMES_WITH(outcome_names, .name = "RaidOutcome");

static const BgField fields[] = {
    {BG_ENUM(BgRaidNews, outcome, outcomes)},
    {BG_POINT(BgRaidNews, tile), .about = "Of the Horde's camp, or else of the town."},
    {BG_GOODS(BgRaidNews, goods), .optional = true, .about = "The spoils stored, or the tribute."},
    {BG_GOODS(BgRaidNews, lost), .optional = true},
    {BG_COUNT(BgRaidNews, glory), .optional = true},
    {BG_COUNT(BgRaidNews, captives), .optional = true},
    {BG_PLAYER(BgRaidNews, other), .optional = true,
     .about = "Who freed the player's people, or whose people the player freed or defended."},
    {BG_TIME(BgRaidNews, until), .optional = true, .about = "When the captives' camp moves on."},
};
const BgShape bg_raid_news_shape = BG_SHAPE(BgRaidNews, fields);

BG_DEFINE_NAMES(bg_horde_names, BG_HORDE_NAMES);
