#include "modules/journeys/lairs.h"

#include "contracts/circle.h"
#include "contracts/glory.h"
#include "contracts/mixes.h"
#include "contracts/settings.h"
#include "contracts/settlement.h"
#include "contracts/treaties.h"
#include "core/transaction.h"
#include "modules/journeys/balance.h"
#include "modules/journeys/stone.h"

#define NEAREST 3
#define FARTHEST 12

static const BgField lair_fields[] = {{BG_FOE(BgLair, foe)}, {BG_POINT(BgLair, tile)}};
const BgShape bg_lair_shape = BG_SHAPE_WITH(BgLair, lair_fields, .name = "Lair");

typedef struct {
    BgPlayerId player;
    BgFoe foe;
} Owner;

static const BgField owner_fields[] = {{BG_PLAYER(Owner, player)}, {BG_FOE(Owner, foe)}};
static const BgShape owner_shape = BG_SHAPE(Owner, owner_fields);

const BgTable bg_lairs_table = {155, "lairs", &bg_lair_shape, BG_MANY_PER_PLAYER};
// Under the lair's tile.
const BgTable bg_lair_owners_table = {156, "lair_owners", &owner_shape, BG_MANY_PER_REALM};

static int64_t key_of(BgPoint tile) {
    return (int64_t)tile.y * BG_MAX_MAP_SIZE + tile.x;
}

static const Owner *owner_at(BgRealm *realm, BgPoint tile) {
    return bg_get(realm, &bg_lair_owners_table, BG_REALM, key_of(tile));
}

BgLair bg_lair_reveal(BgRealm *realm, BgPlayerId player, BgFoe foe) {
    const BgLair *standing = bg_get(realm, &bg_lairs_table, player, foe);
    if (standing) {
        return *standing;
    }
    const BgWorld *world = bg_world(realm);
    BgRandom dice = bg_journey_dice(realm, player, &bg_lairs_table, (int32_t)foe);
    BgClearing wish = {world->site(realm, player).tile, NEAREST, FARTHEST, .margin = 1,
                       .way = bg_random_next(&dice)};
    BgLair lair = {foe};
    // On a crowded map it stands next to something else.
    while (wish.margin >= 0 && !world->find_clearing(realm, &wish, &lair.tile)) {
        wish.margin--;
    }
    if (wish.margin < 0 || !world->place(realm, lair.tile, BG_LAIR,
                                         bg_settlement(realm)->town_hall_level(realm, player))) {
        return (BgLair){0};
    }
    bg_put(realm, &bg_lairs_table, player, foe, &lair);
    bg_put(realm, &bg_lair_owners_table, BG_REALM, key_of(lair.tile), &(Owner){player, foe});
    return lair;
}

static void forget(BgRealm *realm, const BgLair *lair) {
    bg_delete(realm, owner_at(realm, lair->tile));
    bg_delete(realm, lair);
}

static void raze(BgRealm *realm, const BgLair *lair) {
    bg_world(realm)->remove(realm, lair->tile);
    forget(realm, lair);
}

bool bg_lairs_remove(BgRealm *realm, BgPlayerId player) {
    BG_EACH (BgLair, lair, realm, &bg_lairs_table, player) {
        raze(realm, lair);
    }
    return true;
}

static bool is_on_the_map(BgRealm *realm, const BgLair *lair) {
    int32_t size = bg_settings(realm)->size;
    if (lair->tile.x >= size || lair->tile.y >= size) {
        return false;
    }
    BgList found = bg_world(realm)->landmarks(realm, lair->tile, 0);
    return found.count > 0 && ((const BgLandmark *)found.items)->target.kind == BG_LAIR;
}

static bool is_owned(BgRealm *realm, const BgLair *lair) {
    const Owner *owner = owner_at(realm, lair->tile);
    return owner && owner->player.n == bg_owner_of(lair).n && owner->foe == lair->foe &&
           lair->foe == bg_id_of(lair);
}

void bg_lairs_mend(BgRealm *realm, BgPlayerId player) {
    BG_EACH (BgLair, lair, realm, &bg_lairs_table, player) {
        if (is_owned(realm, lair) && !is_on_the_map(realm, lair)) {
            forget(realm, lair);
        }
    }
}

bool bg_lairs_check(BgRealm *realm, BgPlayerId owner) {
    bool sound = owner.n != 0 ||
                 bg_count_all(realm, &bg_lairs_table) == bg_count_all(realm, &bg_lair_owners_table);
    BG_EACH (BgLair, lair, realm, &bg_lairs_table, owner) {
        sound = sound && is_owned(realm, lair) && is_on_the_map(realm, lair);
    }
    return sound || bg_refuse(realm, BG_DAMAGED_SAVE, "A lair is not where its owner has it.");
}

// One whose section was lost stands empty.
static void lair_update(BgRealm *realm, BgLandmark *lair) {
    const Owner *owner = owner_at(realm, lair->tile);
    if (!owner) {
        return;
    }
    lair->foe = owner->foe;
    lair->claimed = owner->player;
    int32_t band = bg_journey_level(realm, (int32_t)bg_max(lair->target.level, 1))->lair_band;
    lair->troops = bg_troops_mixed(band, bg_lair_rule(realm, owner->foe)->mix);
}

static BgTurnReason lair_obstacle(BgRealm *realm, BgPlayerId player, const BgLandmark *lair,
                                  bool setting_out) {
    (void)setting_out;
    if (player.n != 0 && lair->foe != BG_NO_FOE &&
        (lair->claimed.n == player.n ||
         bg_circle(realm)->are_mates(realm, player, lair->claimed))) {
        return BG_NOT_TURNED;
    }
    bg_refusal_set(bg_refusal(realm), BG_PROTECTED,
                   "That lair is left to the city that found it, and to its Circle.");
    return BG_TARGET_PROTECTED;
}

static BgDefence muster(BgRealm *realm, const BgLandmark *lair) {
    BgCompany *band = bg_scratch(realm, sizeof *band);
    band->troops = lair->troops;
    return (BgDefence){{band, 1}};
}

static BgGoods hoard(BgRealm *realm, const BgLandmark *lair, const BgDefence *defence,
                     int32_t carries) {
    (void)defence;
    const BgLairRule *rule = bg_lair_rule(realm, lair->foe);
    int32_t rooms[BG_RESOURCES];
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        rooms[resource] = resource == BG_CRYSTALS ? 0 : BG_MAX_STOCK;
    }
    BgGoods loot;
    bg_deal(bg_min((int64_t)bg_troops_total(lair->troops) * rule->loot_per_head, carries), rooms,
            BG_RESOURCES, loot.of);
    loot.of[BG_CRYSTALS] = rule->crystals;
    return loot;
}

// A band that holds out is whole again at once.
static bool suffer(BgRealm *realm, const BgLandmark *lair, const BgFightNews *fight) {
    if (fight->battle.winner == BG_ATTACKER) {
        raze(realm, bg_get(realm, &bg_lairs_table, lair->claimed, lair->foe));
        bg_glory(realm)->award(realm, lair->claimed, BG_GLORY_JOURNEYS,
                               bg_lair_rule(realm, lair->foe)->glory);
    }
    return true;
}

static const BgDefenceRule defence_rule = {muster, .spoils = hoard, .suffer = suffer};

BG_LANDMARK_RULE(BG_LAIR, lair, &defence_rule);
