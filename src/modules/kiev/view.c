#include "modules/kiev/view.h"

#include "contracts/actions.h"
#include "contracts/settings.h"

static const char *const state_names[] = {"none", "quiet", "besieged", "saved", "fallen"};
static const BgNames states = BG_NAMES_WITH(state_names, .name = "KievState");

static const BgField regiment_fields[] = {
    {BG_INT(BgRegimentView, number, 1, INT32_MAX)},
    {BG_ENUM(BgRegimentView, kind, bg_regiment_kinds)},
    {BG_TROOPS(BgRegimentView, troops)},
};
static const BgShape regiment_shape =
    BG_SHAPE_WITH(BgRegimentView, regiment_fields, .name = "Regiment");

#define AMOUNT(member) BG_INT(BgSiegeView, member, 0, BG_NEVER)

static const BgField siege_fields[] = {
    {BG_COUNT(BgSiegeView, regiments)},
    {BG_COUNT(BgSiegeView, regiments_left)},
    {BG_COUNT(BgSiegeView, towns), .about = "That the host was sized by."},
    {AMOUNT(host), .about = "Its soldiers when the siege began."},
    {AMOUNT(host_left)},
    {BG_STRUCT(BgSiegeView, front, regiment_shape), .optional = true,
     .about = "The regiment that an attack on Kiev's tile strikes."},
    {BG_STRUCT(BgSiegeView, next, regiment_shape), .optional = true},
    {BG_STRUCT(BgSiegeView, guard, regiment_shape), .optional = true,
     .about = "Kalin's own, which is the last, while it is behind those two."},
    {BG_TIME(BgSiegeView, holds_until),
     .about =
         "Kiev falls then, unless the host is broken. Goods move it towards the season's end."},
    {AMOUNT(goods_needed), .about = "To hold until the season ends; of any kind but crystals."},
    {AMOUNT(goods), .about = "Delivered so far."},
    {AMOUNT(own_felled), .about = "The viewer's part of the host's losses."},
    {AMOUNT(own_goods)},
};
static const BgShape siege_shape = BG_SHAPE_WITH(BgSiegeView, siege_fields, .name = "Siege");

static const BgField kiev_fields[] = {
    {BG_ENUM(BgKievView, state, states), .about = "`none` in a realm without end."},
    {BG_POINT(BgKievView, tile)},
    {BG_STRUCT(BgKievView, siege, siege_shape), .optional = true, .about = "Once it has begun."},
};
static const BgShape kiev_shape = BG_SHAPE_WITH(BgKievView, kiev_fields, .name = "Kiev");

static BgRegimentView regiment_view(BgRealm *realm, const BgKiev *kiev, int32_t regiment) {
    if (regiment >= kiev->regiments) {
        return (BgRegimentView){0};
    }
    return (BgRegimentView){regiment + 1, bg_regiment_kind(kiev, regiment),
                            regiment == kiev->broken ? kiev->front
                                                     : bg_whole_regiment(realm, kiev, regiment)};
}

static BgSiegeView siege_view(BgRealm *realm, BgPlayerId player, const BgKiev *kiev) {
    BgKievService own = bg_kiev_service(realm, player);
    int32_t left = kiev->regiments - kiev->broken;
    return (BgSiegeView){
        .regiments = kiev->regiments,
        .regiments_left = left,
        .towns = kiev->towns,
        .host = kiev->soldiers + kiev->guard,
        .host_left = bg_host_left(kiev),
        .front = regiment_view(realm, kiev, kiev->broken),
        .next = regiment_view(realm, kiev, kiev->broken + (left > 0)),
        .guard = regiment_view(realm, kiev, kiev->regiments - (left > 2)),
        .holds_until = bg_kiev_holds_until(realm, kiev),
        .goods_needed = kiev->goods_needed,
        .goods = kiev->goods,
        .own_felled = own.felled,
        .own_goods = own.goods,
    };
}

static bool view_kiev(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)arguments;
    const BgKiev *kiev = bg_kiev(realm);
    int32_t middle = bg_settings(realm)->size / 2;
    BgKievView *view = result;
    *view = (BgKievView){bg_kiev_state(realm), kiev ? kiev->tile : (BgPoint){middle, middle}};
    if (kiev && kiev->regiments > 0) {
        view->siege = siege_view(realm, player, kiev);
    }
    return true;
}

static const BgAction views[] = {{"kiev", &bg_nothing, &kiev_shape, view_kiev,
                                  .about = "Where Kiev stands, and how its siege goes."}};

const BgExtension bg_kiev_views[] = {BG_EXTEND(bg_views, views), {0}};
