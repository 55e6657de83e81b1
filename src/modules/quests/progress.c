#include "modules/quests/progress.h"

#include "contracts/army.h"
#include "contracts/bogatyrs.h"
#include "contracts/circle.h"
#include "contracts/glory.h"
#include "contracts/horde.h"
#include "contracts/journeys.h"
#include "contracts/market.h"
#include "contracts/population.h"
#include "contracts/settlement.h"
#include "contracts/smithy.h"
#include "contracts/veche.h"
#include "contracts/world.h"

typedef struct {
    int64_t amount;
    BgMarchId last_march; // or offer that counted, so that an event that comes twice counts once
} Feat;

static const BgField fields[] = {{BG_INT(Feat, amount, 0, INT64_MAX)},
                                 {BG_ID(Feat, last_march), .optional = true}};
static const BgShape shape = BG_SHAPE(Feat, fields);

// With the BgGoal as id.
const BgTable bg_feats_table = {111, "feats", &shape, BG_MANY_PER_PLAYER};

static Feat feat_of(BgRealm *realm, BgPlayerId player, BgGoal goal) {
    const Feat *row = bg_get(realm, &bg_feats_table, player, goal);
    return row ? *row : (Feat){0};
}

static void reach(BgRealm *realm, BgPlayerId player, BgGoal goal, int64_t amount) {
    if (amount > feat_of(realm, player, goal).amount) {
        bg_put(realm, &bg_feats_table, player, goal, &(Feat){amount});
    }
}

static void count(BgRealm *realm, BgPlayerId player, BgGoal goal, BgMarchId march, int64_t amount) {
    Feat feat = feat_of(realm, player, goal);
    if (feat.last_march.n != march.n) {
        bg_accrue(&feat.amount, amount);
        bg_put(realm, &bg_feats_table, player, goal, &(Feat){feat.amount, march});
    }
}

static int32_t garrison(BgRealm *realm, BgPlayerId player) {
    return bg_troops_total(bg_army(realm)->troops(realm, player).garrison);
}

static bool on_troops(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    reach(realm, event->player, BG_GOAL_GARRISON, garrison(realm, event->player));
    return true;
}

static bool on_joining(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    reach(realm, event->player, BG_GOAL_CIRCLE, 1);
    return true;
}

static bool on_battle(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    const BgFightNews *fight = BG_NEWS(BgFightNews, event);
    if (fight->rallied) {
        count(realm, event->player, BG_GOAL_RALLY, fight->march, 1);
    }
    if (bg_fought_as_attacker(fight, event->player) && fight->battle.winner == BG_ATTACKER &&
        (fight->target.kind == BG_CAMP || fight->target.kind == BG_CITY)) {
        count(realm, event->player, fight->target.kind == BG_CAMP ? BG_GOAL_CAMPS : BG_GOAL_RAID,
              fight->march, 1);
        reach(realm, event->player, BG_GOAL_CAMP_LEVEL, fight->target.level);
    }
    return true;
}

static bool on_march(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    const BgMarchNews *news = BG_NEWS(BgMarchNews, event);
    if (news->mission == BG_GATHER && event->kind == BG_MARCH_STARTED) {
        count(realm, event->player, BG_GOAL_SEND_GATHERERS, news->march, 1);
    } else if (news->mission == BG_GATHER) {
        count(realm, event->player, BG_GOAL_GATHER, news->march,
              bg_goods_total(news->cargo) + bg_goods_total(news->lost));
    }
    return true;
}

static bool on_scouting(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    if (BG_NEWS(BgVisitNews, event)->sender.n == event->player.n &&
        BG_NEWS(BgVisitNews, event)->intel.at != 0) {
        count(realm, event->player, BG_GOAL_SCOUT, BG_NEWS(BgVisitNews, event)->march, 1);
    }
    return true;
}

static bool on_trade(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    const BgTradeNews *news = BG_NEWS(BgTradeNews, event);
    if (event->kind == BG_EXCHANGED) {
        reach(realm, event->player, BG_GOAL_EXCHANGE, bg_goods_total(news->give));
    } else {
        count(realm, event->player, BG_GOAL_OFFER, (BgMarchId){news->offer.n}, 1);
    }
    return true;
}

static bool on_bogatyr(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    reach(realm, event->player, BG_GOAL_BOGATYR, 1);
    reach(realm, event->player, BG_GOAL_BOGATYR_LEVEL, BG_NEWS(BgBogatyrNews, event)->level);
    return true;
}

static bool on_journey(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    reach(realm, event->player, BG_GOAL_JOURNEYS, BG_NEWS(BgJourneyEndNews, event)->journeys);
    reach(realm, event->player, BG_GOAL_BYLINAS, BG_NEWS(BgJourneyEndNews, event)->bylinas);
    return true;
}

static bool on_raid(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    BgRaidOutcome outcome = BG_NEWS(BgRaidNews, event)->outcome;
    if (outcome == BG_RAID_REPELLED || outcome == BG_CAPTIVES_FREED) {
        BgGoal goal = outcome == BG_RAID_REPELLED ? BG_GOAL_REPEL : BG_GOAL_RESCUE;
        reach(realm, event->player, goal, feat_of(realm, event->player, goal).amount + 1);
    }
    return true;
}

static bool on_town_deed(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    BgGoal goal = event->kind == BG_CHARTER_CHOSEN  ? BG_GOAL_CHARTER
                  : event->kind == BG_CRAFT_LEARNED ? BG_GOAL_CRAFT
                                                    : BG_GOAL_FEAST;
    int64_t amount = feat_of(realm, event->player, goal).amount;
    bg_accrue(&amount, 1);
    reach(realm, event->player, goal, amount);
    return true;
}

const BgSubscription bg_feat_subscriptions[] = {
    {BG_TROOPS_CHANGED, on_troops},    {BG_CIRCLE_JOINED, on_joining},
    {BG_BATTLE_FOUGHT, on_battle},     {BG_MARCH_STARTED, on_march},
    {BG_MARCH_RETURNED, on_march},     {BG_CITY_SCOUTED, on_scouting},
    {BG_EXCHANGED, on_trade},          {BG_OFFER_MADE, on_trade},
    {BG_BOGATYR_JOINED, on_bogatyr},   {BG_BOGATYR_ROSE, on_bogatyr},
    {BG_JOURNEY_ENDED, on_journey},    {BG_RAID_NEWS, on_raid},
    {BG_CHARTER_CHOSEN, on_town_deed}, {BG_CRAFT_LEARNED, on_town_deed},
    {BG_FEAST_HELD, on_town_deed},     {0},
};

static int64_t trained(BgRealm *realm, BgPlayerId player, int32_t only) {
    BgArmyTotals totals = bg_army(realm)->totals(realm, player);
    int64_t soldiers = 0;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        bg_accrue(&soldiers, only == BG_NONE || only == troop ? totals.trained[troop] : 0);
    }
    return soldiers;
}

// Whichever the site's deposit allows.
static int64_t mines(BgRealm *realm, BgPlayerId player) {
    int64_t built = 0;
    for (int type = 0; type < BG_BUILDING_TYPES; type++) {
        if (bg_balance(realm)->buildings[type].deposit != BG_NONE) {
            built += bg_settlement(realm)->building_count(realm, player, type);
        }
    }
    return built;
}

int64_t bg_progress(BgRealm *realm, BgPlayerId player, const BgQuestRule *rule) {
    switch (rule->goal) {
    case BG_GOAL_BUILD:
        return bg_settlement(realm)->building_count(realm, player, rule->building);
    case BG_GOAL_LEVEL:
        return bg_settlement(realm)->building_level(realm, player, rule->building);
    case BG_GOAL_MINE:
        return mines(realm, player);
    case BG_GOAL_WORKERS:
        return bg_population(realm)->workers(realm, player);
    case BG_GOAL_PEOPLE:
        return bg_population(realm)->total(realm, player);
    case BG_GOAL_TRAIN:
        return trained(realm, player, rule->troop);
    case BG_GOAL_GARRISON:
        return bg_max(garrison(realm, player), feat_of(realm, player, rule->goal).amount);
    case BG_GOAL_OUTPOST_GLORY:
        return bg_glory(realm)->from(realm, player, BG_GLORY_OUTPOSTS);
    case BG_GOAL_KIEV_GLORY:
        return bg_glory(realm)->from(realm, player, BG_GLORY_KIEV);
    case BG_GOAL_CIRCLE:
        return bg_circle(realm)->circle_of(realm, player).n != 0 ||
               feat_of(realm, player, rule->goal).amount > 0;
    default:
        return feat_of(realm, player, rule->goal).amount;
    }
}

bool bg_goal_is_the_citys(BgGoal goal) {
    return goal == BG_GOAL_BUILD || goal == BG_GOAL_LEVEL || goal == BG_GOAL_MINE ||
           goal == BG_GOAL_WORKERS || goal == BG_GOAL_PEOPLE || goal == BG_GOAL_TRAIN;
}
