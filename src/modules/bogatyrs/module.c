#include "modules/bogatyrs/module.h"

#include "contracts/effects.h"
#include "modules/bogatyrs/actions.h"
#include "modules/bogatyrs/balance.h"
#include "modules/bogatyrs/bot.h"
#include "modules/bogatyrs/calling.h"
#include "modules/bogatyrs/war.h"

static const BgBogatyrs contract = {
    .is_ready = bg_hero_is_ready,
    .is_kept = bg_hero_is_kept,
    .quality = bg_hero_quality,
    .lead = bg_hero_lead,
    .imagine_leading = bg_hero_imagine_leading,
    .fought = bg_hero_who_fought,
    .gain = bg_hero_gain,
    .rest = bg_hero_rest,
    .befriend = bg_hero_befriend,
    .moved = bg_heroes_moved,
};

static int32_t gift_level(BgRealm *realm, BgPlayerId player, int32_t which) {
    return bg_hero_is_kept(realm, player, which + 1);
}

static int32_t guard_level(BgRealm *realm, BgPlayerId player, int32_t which) {
    (void)which;
    const BgHero *guard = bg_town_guard(realm, player);
    return guard ? bg_hero_quality(realm, player, bg_hero_id(guard), BG_HEART) : 0;
}

static const char *const guard_names[] = {"guard"};
static const BgNames guard = BG_NAMES(guard_names);

static const BgSources sources[] = {
    {&bg_bogatyr_keys, .level = gift_level},
    {&bg_qualities}, // of a march's leader
    {&guard, .level = guard_level, .home_defence = true},
};

static const BgTable *const tables[] = {&bg_heroes_table, NULL};
static const BgSection section = {"bogatyrs", 1, tables, .outlives_restart = true,
                                  .check = bg_heroes_check};

static const BgExtension extensions[] = {
    BG_EXTEND_WITH(bg_bogatyrs_balance),
    BG_EXTEND_WITH(bg_bogatyr_actions),
    BG_EXTEND(bg_effect_sources, sources),
    BG_EXTEND_ONE(bg_behaviours, &bg_bogatyr_behaviour),
    {0},
};

const BgModule bg_bogatyrs_module = {"bogatyrs", BG_BOGATYRS,           &contract,
                                     &section,   bg_hero_subscriptions, .extensions = extensions};
