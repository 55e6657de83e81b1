#include "modules/effects/module.h"

#include "modules/effects/switches.h"

// The balance has no effects yet.
static BgFixed share(BgRealm *realm, const BgEffectQuery *query) {
    (void)realm;
    (void)query;
    return 0;
}

static const BgEffects contract = {
    .share = share,
    .set = bg_switch_set,
    .level = bg_switch_level,
    .march_ended = bg_switches_end_march,
    .next_end = bg_switches_next_end,
};

static const BgTable *const tables[] = {&bg_switches_table, &bg_switch_timers, NULL};
static const BgSection section = {
    "effects", 1, tables, .mend = bg_switches_mend, .check = bg_switches_check,
};

const BgModule bg_effects_module = {"effects", BG_EFFECTS, &contract, &section};
