#include "contracts/effects.h"

#include "contracts/march.h"

BG_DEFINE_EXTENSION_POINT(bg_effect_sources);

#define NAME(constant, name, scopes) name,
#define SCOPES(constant, name, scopes) scopes,

static const char *const names[] = {BG_STAT_LIST(NAME)};
static const BgNames *const scopes[] = {BG_STAT_LIST(SCOPES)};

const BgNames bg_stats = BG_NAMES_WITH(names, .name = "Stat");

const BgNames *bg_stat_scopes(BgStat stat) {
    return scopes[stat];
}

BG_DEFINE_CONTRACT(BG_EFFECTS, BG_EFFECTS_NAMES);
