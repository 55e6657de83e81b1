#include "contracts/actions.h"
#include "contracts/army.h"
#include "modules/army/actions.h"

static bool dismiss(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)result;
    const BgSquad *squad = arguments;
    return bg_army(realm)->dismiss(realm, player, squad->troop, squad->count);
}

static const BgField garrison_fields[] = {
    {BG_ENUM(BgSquad, troop, bg_troop_types)},
    {BG_INT(BgSquad, count, 0, BG_MAX_SOLDIERS)},
};
static const BgShape garrison_shape = BG_SHAPE(BgSquad, garrison_fields);

static bool set_garrison(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)result;
    const BgSquad *squad = arguments;
    return bg_army(realm)->set_garrison(realm, player, squad->troop, squad->count);
}

static bool add_troops(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)result;
    const BgSquad *squad = arguments;
    return bg_army(realm)->add_troops(realm, player, squad->troop, squad->count);
}

static const BgAction commands[] = {
    {"dismiss", &bg_squad_shape, &bg_nothing, dismiss,
     .about = "Makes free soldiers civilians again, with no refund."},
    {"set_garrison", &garrison_shape, &bg_nothing, set_garrison,
     .about = "Sets the garrison's total of one type. Only free soldiers march."},
    {"dev_add_troops", &bg_squad_shape, &bg_nothing, add_troops, .dev = true,
     .about = "With `--dev`. Adds free soldiers as new people, whatever the housing."},
};

const BgExtension bg_army_commands[] = {BG_EXTEND(bg_commands, commands), {0}};
