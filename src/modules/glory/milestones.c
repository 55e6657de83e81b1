#include "modules/glory/milestones.h"

#include "contracts/glory.h"
#include "contracts/march.h"
#include "contracts/settlement.h"

typedef struct {
    int32_t town_hall;
    int32_t camp;
} Rule;

static const BgField rule_fields[] = {
    {BG_INT(Rule, town_hall, 0, BG_MAX_AMOUNT)},
    {BG_INT(Rule, camp, 0, BG_MAX_AMOUNT)},
};
static const BgShape rule_shape = BG_SHAPE(Rule, rule_fields);
static const BgNames levels = {bg_numerals, BG_MAX_LEVEL};

const BgBalanceTable bg_milestone_rules = {BG_KEYED_TABLE, &rule_shape, "glory", "level", &levels};

typedef struct {
    int32_t town_hall; // the highest level so far
    int32_t camps;     // a bit for each level, from 1
} Milestones;

static const BgField fields[] = {
    {BG_INT(Milestones, town_hall, 1, BG_MAX_LEVEL)},
    {BG_INT(Milestones, camps, 0, (1 << BG_MAX_LEVEL) - 1)},
};
static const BgShape shape = BG_SHAPE(Milestones, fields);

// With id 0.
const BgTable bg_milestones_table = {163, "milestones", &shape, BG_MANY_PER_PLAYER};

static const Rule *rule_of(BgRealm *realm, int32_t level) {
    return (const Rule *)bg_lines(bg_balance(realm), &bg_milestone_rules).items + level - 1;
}

static Milestones milestones_of(BgRealm *realm, BgPlayerId player) {
    const Milestones *row = bg_get(realm, &bg_milestones_table, player, 0);
    return row ? *row : (Milestones){.town_hall = 1};
}

void bg_honour_town_hall(BgRealm *realm, BgPlayerId player) {
    Milestones passed = milestones_of(realm, player);
    int32_t level = bg_settlement(realm)->town_hall_level(realm, player);
    if (level <= passed.town_hall) {
        return;
    }
    int64_t glory = 0;
    while (passed.town_hall < level) {
        glory += rule_of(realm, ++passed.town_hall)->town_hall;
    }
    bg_put(realm, &bg_milestones_table, player, 0, &passed);
    bg_glory(realm)->award(realm, player, BG_GLORY_TOWN_HALL, glory);
}

bool bg_glory_on_town_hall(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    bg_honour_town_hall(realm, event->player);
    return true;
}

bool bg_glory_on_battle(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    const BgFightNews *fight = BG_NEWS(BgFightNews, event);
    if (event->player.n == 0 || fight->target.kind != BG_CAMP ||
        fight->battle.winner != BG_ATTACKER) {
        return true;
    }
    Milestones passed = milestones_of(realm, event->player);
    int32_t bit = 1 << (fight->target.level - 1);
    if (!(passed.camps & bit)) {
        passed.camps |= bit;
        bg_put(realm, &bg_milestones_table, event->player, 0, &passed);
        bg_glory(realm)->award(realm, event->player, BG_GLORY_CAMPS,
                               rule_of(realm, fight->target.level)->camp);
    }
    return true;
}
