#include "contracts/facts.h"

static const BgField fields[] = {
    {BG_GOODS(BgFacts, missing), .optional = true},
    {BG_LEVEL(BgFacts, town_hall_level), .optional = true,
     .about = "The level that would lift `town_hall_too_low` or `too_many`, if one does."},
    {BG_LEVEL(BgFacts, barracks_level), .optional = true,
     .about = "The level that would lift `barracks_too_low`."},
    {BG_LEVEL(BgFacts, smithy_level), .optional = true,
     .about = "The level that would lift `smithy_too_low`."},
    {BG_TIME(BgFacts, available_at), .optional = true},
    {BG_COUNT(BgFacts, limit), .optional = true, .absent = BG_NONE,
     .about = "The count that may not be passed."},
    {BG_ENUM_OR_NONE(BgFacts, deposit, bg_resources)},
};
static const BgShape shape = BG_SHAPE(BgFacts, fields);

const BgFactKind bg_common_facts = {&shape};
