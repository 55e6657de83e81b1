#include "modules/bots/module.h"

#include "contracts/bots.h"
#include "core/players.h"
#include "modules/bots/avenger.h"
#include "modules/bots/balance.h"
#include "modules/bots/builder.h"
#include "modules/bots/captain.h"
#include "modules/bots/comrade.h"
#include "modules/bots/courtier.h"
#include "modules/bots/founding.h"
#include "modules/bots/grudges.h"
#include "modules/bots/mind.h"
#include "modules/bots/news.h"
#include "modules/bots/objectives.h"
#include "modules/bots/raider.h"
#include "modules/bots/rallies.h"
#include "modules/bots/steward.h"

static const BgBots contract = {bg_mind_adopt, bg_mind_character, bg_mind_rouse};

static bool begin(BgRealm *realm) {
    if (!bg_take_census(realm)) {
        return false;
    }
    BG_EACH_PLAYER (player, realm) {
        if (bg_player(realm, player)->bot) {
            bg_mind_give(realm, player);
        }
    }
    return true;
}

static const BgTable *const tables[] = {
    &bg_census_table, &bg_minds_table,   &bg_waking_timers, &bg_troubled_table,
    &bg_alarm_timers, &bg_grudges_table, &bg_fed_table,     NULL};
static const BgSection section = {
    "bots", 3, tables, .outlives_restart = true, .open = begin, .check = bg_mind_check,
};

static const BgBehaviour behaviours[] = {
    {100, bg_claim_rewards},
    {200, bg_build_up},
    {300, bg_raise_army, .urgent = true},
    {400, bg_deal_work},
    {400, bg_see_to_rallies, .urgent = true},
    {400, bg_help_kiev, .urgent = true},
    {400, bg_hold_outposts, .urgent = true},
    {500, bg_stand_by_mates, .urgent = true},
    {500, bg_strike_back, .urgent = true},
    {500, bg_go_to_war},
    {600, bg_seek_company},
};

static const BgExtension extensions[] = {
    BG_EXTEND_WITH(bg_bots_balance), BG_EXTEND(bg_behaviours, behaviours), {0}};

const BgModule bg_bots_module = {
    "bots", BG_BOTS, &contract, &section, bg_bots_subscriptions, .extensions = extensions};
