#include "modules/season/latecomers.h"

#include "contracts/effects.h"
#include "contracts/march.h"
#include "contracts/population.h"
#include "contracts/save.h"
#include "contracts/season.h"
#include "core/clock.h"

typedef struct {
    int32_t latecomer_settlers;
    int32_t latecomer_days;
} Rules;

static const BgField rule_fields[] = {
    {BG_INT(Rules, latecomer_settlers, 0, 1000)},
    {BG_INT(Rules, latecomer_days, 0, 365)},
};
static const BgShape rule_shape = BG_SHAPE(Rules, rule_fields);
static const BgBalanceTable rules_table = {BG_CONSTANTS, &rule_shape};

static const char *const source_names[] = {"latecomer"};
static const BgNames source_list = BG_NAMES(source_names);
static const BgSources sources = {&source_list};

// The help lasts for as many days as it counts. One who starts over is not late.
bool bg_welcome_latecomer(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    BgPlayerId player = event->player;
    BgCalendar season = bg_calendar(realm);
    if (!bg_season_runs(&season) || !bg_is_human(realm, player) ||
        bg_save(realm)->restarted_at(realm, player) != BG_NEVER) {
        return true;
    }
    const Rules *rules = bg_lines(bg_balance(realm), &rules_table).items;
    int32_t days = (int32_t)bg_min((event->at - season.began_at) / BG_DAY, rules->latecomer_days);
    if (days > 0) {
        BgTime until = event->at + (BgTime)days * BG_DAY;
        bg_effects(realm)->set(realm, player, (BgSourceState){source_names[0], days, until});
        bg_population(realm)->send_to_gate(realm, player, BG_SETTLERS,
                                           days * rules->latecomer_settlers);
    }
    return true;
}

const BgExtension bg_latecomer_extensions[] = {BG_EXTEND_ONE(bg_balance_tables, &rules_table),
                                               BG_EXTEND_ONE(bg_effect_sources, &sources),
                                               {0}};
