#include "modules/world/camps.h"

#include "core/clock.h"
#include "modules/world/sites.h"

typedef struct {
    BgTime whole_at;
    BgTroops left;
} Camp;

static const BgField fields[] = {{BG_TIME(Camp, whole_at)}, {BG_TROOPS(Camp, left)}};
static const BgShape shape = BG_SHAPE(Camp, fields);

const BgTable bg_camps_table = {62, "camps", &shape, BG_MANY_PER_REALM};

void bg_camp_update(BgRealm *realm, BgLandmark *camp) {
    const Camp *row = bg_get(realm, &bg_camps_table, BG_REALM, bg_tile_key(camp->tile));
    if (row && bg_now(realm) < row->whole_at) {
        camp->troops = row->left;
        camp->back_at = row->whole_at;
    }
}

BgGoods bg_camp_loot(BgRealm *realm, int32_t level, int32_t carries) {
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

void bg_camp_fought(BgRealm *realm, const BgLandmark *camp, BgTroops left) {
    BgTime whole_at = bg_now(realm) + (BgTime)bg_constants(realm)->camp_return_minutes * 60;
    bg_put(realm, &bg_camps_table, BG_REALM, bg_tile_key(camp->tile), &(Camp){whole_at, left});
    if (camp->claimed.n != 0 && bg_troops_total(left) == 0) {
        BgHome home = *bg_home(realm, camp->claimed);
        home.camp_beaten = true;
        bg_put(realm, &bg_homes_table, camp->claimed, 0, &home);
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
