#include "modules/horde/towns.h"

static const BgField fields[] = {
    {BG_TIME(BgHordeTown, founded_at)},
    {BG_BOOL(BgHordeTown, pays), .optional = true},
    {BG_COUNT(BgHordeTown, tributes), .optional = true},
    {BG_COUNT(BgHordeTown, week), .optional = true},
    {BG_COUNT(BgHordeTown, rescue_glory), .optional = true},
};
static const BgShape shape = BG_SHAPE(BgHordeTown, fields);

const BgTable bg_horde_towns_table = {84, "towns", &shape, BG_ONE_PER_PLAYER};

const BgHordeTown *bg_horde_town(BgRealm *realm, BgPlayerId player) {
    return bg_single(realm, &bg_horde_towns_table, player);
}

BgHordeTown *bg_edit_horde_town(BgRealm *realm, BgPlayerId player) {
    return bg_edit(realm, bg_horde_town(realm, player));
}
