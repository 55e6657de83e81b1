#include "modules/world/landmarks/camps.h"

#include "contracts/treaties.h"
#include "core/clock.h"
#include "core/transaction.h"
#include "modules/world/lookup.h"
#include "modules/world/sites.h"

typedef struct {
    BgTime whole_at;
    BgTroops left;
} Camp;

static const BgField fields[] = {{BG_TIME(Camp, whole_at)}, {BG_TROOPS(Camp, left)}};
static const BgShape shape = BG_SHAPE(Camp, fields);

const BgTable bg_camps_table = {62, "camps", &shape, BG_MANY_PER_REALM};

static void camp_update(BgRealm *realm, BgLandmark *camp) {
    const Camp *row = bg_get(realm, &bg_camps_table, BG_REALM, bg_tile_key(camp->tile));
    if (row && bg_now(realm) < row->whole_at) {
        camp->troops = row->left;
        camp->back_at = row->whole_at;
    }
}

static BgTurnReason camp_obstacle(BgRealm *realm, BgPlayerId player, const BgLandmark *camp,
                                  bool setting_out) {
    (void)setting_out;
    if (camp->claimed.n != 0 && camp->claimed.n != player.n) {
        bg_refusal_set(bg_refusal(realm), BG_PROTECTED,
                       "That camp is left to the city beside it until first beaten.");
        return BG_TARGET_PROTECTED;
    }
    return bg_troops_total(camp->troops) > 0
               ? BG_NOT_TURNED
               : bg_landmark_is_spent(realm, camp, BG_CAMP_EMPTY,
                                      "That camp is beaten and stands empty.");
}

static BgDefence muster(BgRealm *realm, const BgLandmark *camp) {
    BgCompany *bandits = bg_scratch(realm, sizeof *bandits);
    bandits->troops = camp->troops;
    return (BgDefence){{bandits, 1}};
}

static BgGoods hoard(BgRealm *realm, const BgLandmark *camp, const BgDefence *defence,
                     int32_t carries) {
    (void)defence;
    int32_t level = camp->target.level;
    const BgConstants *constants = bg_constants(realm);
    int64_t bandits = bg_compound(constants->camp_bandits, constants->camp_growth, level - 1);
    int32_t rooms[BG_RESOURCES];
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        rooms[resource] = resource == BG_CRYSTALS ? 0 : BG_MAX_STOCK;
    }
    BgGoods loot;
    bg_deal(bg_min(bandits * constants->loot_per_bandit, carries), rooms, BG_RESOURCES, loot.of);
    loot.of[BG_CRYSTALS] = level * constants->crystals_per_camp_level;
    return loot;
}

static bool suffer(BgRealm *realm, const BgLandmark *camp, const BgFightNews *fight) {
    bool stands = fight->battle.winner == BG_DEFENDER;
    BgTroops left = stands ? fight->battle.defender.survivors : (BgTroops){0};
    BgTime whole_at = bg_now(realm) + (BgTime)bg_constants(realm)->camp_return_minutes * 60;
    bg_put(realm, &bg_camps_table, BG_REALM, bg_tile_key(camp->tile), &(Camp){whole_at, left});
    if (camp->claimed.n != 0 && bg_troops_total(left) == 0) {
        BgHome home = *bg_home(realm, camp->claimed);
        home.camp_beaten = true;
        bg_put(realm, &bg_homes_table, camp->claimed, 0, &home);
    }
    return true;
}

static const BgDefenceRule defence_rule = {muster, .spoils = hoard, .suffer = suffer};

BG_LANDMARK_RULE(BG_CAMP, camp, &defence_rule);

void bg_camp_renew(BgRealm *realm, BgPoint tile) {
    const Camp *row = bg_get(realm, &bg_camps_table, BG_REALM, bg_tile_key(tile));
    if (row) {
        bg_delete(realm, row);
    }
}

bool bg_camps_check(BgRealm *realm) {
    BG_EACH (Camp, row, realm, &bg_camps_table, BG_REALM) {
        if (bg_troops_total(row->left) > BG_MAX_SOLDIERS) {
            return bg_refuse(realm, BG_DAMAGED_SAVE, "Camp %lld has more than %d bandits.",
                             (long long)bg_id_of(row), BG_MAX_SOLDIERS);
        }
    }
    return true;
}
