#include "modules/effects/module.h"

#include "modules/effects/balance.h"
#include "modules/effects/sums.h"
#include "modules/effects/switches.h"
#include "modules/effects/view.h"

static int32_t always(BgRealm *realm, BgPlayerId player, int32_t which) {
    (void)realm;
    (void)player;
    (void)which;
    return 1;
}

static const char *const town[] = {"town"};
static const BgNames town_name = BG_NAMES(town);
static const BgSources every_town = {&town_name, .level = always};

static const BgEffects contract = {
    .share = bg_effect_share,
    .set = bg_switch_set,
    .level = bg_switch_level,
    .which_are_on = bg_switches_on,
    .march_ended = bg_switches_end_march,
    .next_end = bg_switches_next_end,
};

static const BgTable *const tables[] = {&bg_switches_table, &bg_switch_timers, NULL};
static const BgSection section = {
    "effects", 1, tables, .mend = bg_switches_mend, .check = bg_switches_check,
};

static const BgExtension extensions[] = {BG_EXTEND_WITH(bg_effects_balance),
                                         BG_EXTEND_WITH(bg_effect_views),
                                         BG_EXTEND_ONE(bg_effect_sources, &every_town),
                                         {0}};

const BgModule bg_effects_module = {"effects", BG_EFFECTS, &contract, &section,
                                    .extensions = extensions};
