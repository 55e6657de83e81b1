#include "modules/outposts/rows.h"

#include "contracts/circle.h"
#include "contracts/objectives.h"
#include "contracts/settings.h"
#include "core/clock.h"
#include "core/transaction.h"

static const BgField outpost_fields[] = {
    {BG_POINT(BgOutpost, tile)},
    {BG_ENUM(BgOutpost, kind, bg_outpost_kinds)},
    {BG_INT(BgOutpost, wall, 0, BG_MAX_LEVEL)},
    {BG_INT(BgOutpost, wall_goods, 0, BG_MAX_AMOUNT), .optional = true},
    {BG_INT(BgOutpost, circle, 1, BG_MAX_GROUP), .optional = true},
    {BG_TIME(BgOutpost, held_since), .optional = true},
    {BG_ID(BgOutpost, timer), .optional = true},
    {BG_TIME(BgOutpost, horde_back_at), .optional = true},
    {BG_TROOPS(BgOutpost, horde_left), .optional = true},
};
static const BgShape outpost_shape = BG_SHAPE(BgOutpost, outpost_fields);

static const BgField army_fields[] = {
    {BG_FIELD_AT(BgPostedArmy, owner, "player", BG_KIND_INT), .min = 1, .max = BG_MAX_PLAYER,
     .optional = true},
    {BG_ID(BgPostedArmy, march)},
    {BG_BOOL(BgPostedArmy, stationed)},
    {BG_SHARE(BgPostedArmy, glory)},
};
static const BgShape army_shape = BG_SHAPE(BgPostedArmy, army_fields);

static const BgField holding_fields[] = {{BG_INT(BgHolding, outpost, 1, BG_MAX_GROUP)}};
static const BgShape holding_shape = BG_SHAPE(BgHolding, holding_fields);

static uint64_t key_of(const void *row) {
    BgPoint tile = ((const BgOutpost *)row)->tile;
    return (uint64_t)tile.y * BG_MAX_MAP_SIZE + (uint64_t)tile.x;
}

const BgTable bg_outposts_table = {114, "outposts", &outpost_shape, BG_MANY_PER_REALM,
                                   .key = key_of};
const BgTable bg_posted_armies_table = {115, "armies", &army_shape, BG_MANY_PER_REALM};
const BgTable bg_holdings_table = {116, "holdings", &holding_shape, BG_MANY_PER_REALM};

const BgOutpost *bg_outpost(BgRealm *realm, int64_t id) {
    return bg_get(realm, &bg_outposts_table, BG_REALM, id);
}

const BgOutpost *bg_outpost_at(BgRealm *realm, BgPoint tile) {
    return bg_find(realm, &bg_outposts_table, key_of(&(BgOutpost){tile}));
}

const BgOutpost *bg_outpost_store(BgRealm *realm, const BgOutpost *old, const BgOutpost *changed) {
    return bg_put(realm, &bg_outposts_table, BG_REALM, bg_id_of(old), changed);
}

BgList bg_outpost_garrison(BgRealm *realm, const BgOutpost *outpost) {
    size_t most = (size_t)bg_group_count(realm, &bg_posted_armies_table, bg_id_of(outpost));
    BgMarch *marches = bg_scratch(realm, most * sizeof *marches);
    int32_t count = 0;
    BG_EACH_POSTED(army, realm, outpost) {
        if (army->stationed) {
            marches[count++] = bg_world(realm)->march(realm, army->owner, army->march);
        }
    }
    return (BgList){marches, count};
}

BgSide bg_outpost_side(BgRealm *realm, const BgOutpost *outpost) {
    BgList garrison = bg_outpost_garrison(realm, outpost);
    BgCompany *companies = bg_scratch(realm, (size_t)garrison.count * sizeof *companies);
    for (int32_t i = 0; i < garrison.count; i++) {
        const BgMarch *march = (const BgMarch *)garrison.items + i;
        companies[i] = bg_world(realm)->defender(realm, march->owner, march->id);
    }
    return (BgSide){companies, garrison.count, outpost->wall};
}

BgTroops bg_outpost_defenders(BgRealm *realm, const BgOutpost *outpost) {
    if (outpost->circle.n == 0) {
        BgTroops whole = bg_horde_at_outpost(realm, outpost->kind, BG_ONE);
        return bg_now(realm) < outpost->horde_back_at && bg_troops_total(whole) > 0
                   ? outpost->horde_left
                   : whole;
    }
    BgTroops troops = {0};
    BgList garrison = bg_outpost_garrison(realm, outpost);
    for (int32_t i = 0; i < garrison.count; i++) {
        troops = bg_troops_plus(troops, ((const BgMarch *)garrison.items)[i].plan.troops);
    }
    return troops;
}

void bg_outpost_tell(BgRealm *realm, const BgOutpost *outpost, BgEventKind kind,
                     BgTime arrives_at) {
    if (outpost->circle.n == 0) {
        return;
    }
    BgOutpostNews news = {outpost->tile, arrives_at};
    BgList seats = bg_circle(realm)->members(realm, outpost->circle);
    for (int32_t i = 0; i < seats.count; i++) {
        BgPlayerId member = ((const BgSeat *)seats.items)[i].player;
        bg_publish(realm, &(BgEvent){kind, bg_now(realm), member, &news});
    }
}

static bool army_is_sound(BgRealm *realm, const BgPostedArmy *army) {
    const BgOutpost *outpost = bg_outpost(realm, bg_group_of(army));
    if (!outpost || !bg_world(realm)->has_march(realm, army->owner, army->march)) {
        return false;
    }
    BG_EACH_POSTED(other, realm, outpost) {
        if (other != army && other->march.n == army->march.n) {
            return false;
        }
    }
    BgMarch march = bg_world(realm)->march(realm, army->owner, army->march);
    return march.target.kind == BG_OUTPOST && bg_same_tile(march.plan.tile, outpost->tile) &&
           march.state == (army->stationed ? BG_STATIONED : BG_OUTBOUND) &&
           (!army->stationed ||
            (outpost->circle.n != 0 &&
             bg_circle(realm)->circle_of(realm, army->owner).n == outpost->circle.n));
}

static bool is_sound(BgRealm *realm, const BgOutpost *outpost) {
    if (bg_id_of(outpost) < 1 || bg_id_of(outpost) > bg_count_all(realm, &bg_outposts_table)) {
        return false;
    }
    int32_t listed = 0;
    BG_EACH_IN_GROUP (BgHolding, holding, realm, &bg_holdings_table, outpost->circle.n) {
        listed += holding->outpost == bg_id_of(outpost);
    }
    bool held = outpost->circle.n != 0;
    return listed == held && held == (bg_outpost_garrison(realm, outpost).count > 0) &&
           bg_troops_total(outpost->horde_left) <= BG_MAX_SOLDIERS &&
           outpost->held_since <= bg_now(realm);
}

bool bg_outposts_check(BgRealm *realm) {
    BG_EACH (BgPostedArmy, army, realm, &bg_posted_armies_table, BG_REALM) {
        if (!army_is_sound(realm, army)) {
            return bg_refuse(realm, BG_DAMAGED_SAVE, "March %lld does not match its outpost.",
                             (long long)army->march.n);
        }
    }
    int64_t held = 0;
    BG_EACH (BgOutpost, outpost, realm, &bg_outposts_table, BG_REALM) {
        held += outpost->circle.n != 0;
        if (!is_sound(realm, outpost)) {
            return bg_refuse(realm, BG_DAMAGED_SAVE,
                             "Outpost %lld does not match its Circle or its garrison.",
                             (long long)bg_id_of(outpost));
        }
    }
    return held == bg_count_all(realm, &bg_holdings_table) ||
           bg_refuse(realm, BG_DAMAGED_SAVE, "outposts and holdings do not match.");
}
