#include "contracts/forms.h"

#include "contracts/circle.h"
#include "core/text.h"

static const BgField placement_fields[] = {
    {BG_ENUM(BgPlacement, type, bg_building_types)},
    {BG_POINT(BgPlacement, corner)},
};
const BgShape bg_placement_shape = BG_SHAPE(BgPlacement, placement_fields);

static const BgField squad_fields[] = {
    {BG_ENUM(BgSquad, troop, bg_troop_types)},
    {BG_INT(BgSquad, count, 1, BG_MAX_SOLDIERS)},
};
const BgShape bg_squad_shape = BG_SHAPE(BgSquad, squad_fields);

BG_BARE(bg_building_id_shape, BgBuildingId, "building", BG_KIND_INT, .min = 1, .max = BG_MAX_ID);
BG_BARE(bg_order_id_shape, BgOrderId, "order", BG_KIND_INT, .min = 1, .max = BG_MAX_ID);
BG_BARE(bg_player_id_shape, BgPlayerId, "player", BG_KIND_INT, .min = 1, .max = BG_MAX_PLAYER);

static const BgField post_fields[] = {{BG_ENUM(BgPost, channel, bg_channels)},
                                      {BG_ID(BgPost, message)}};
const BgShape bg_post_shape = BG_SHAPE(BgPost, post_fields);

static const BgField page_fields[] = {
    {BG_COUNT(BgPage, offset), .optional = true},
    {BG_INT(BgPage, limit, 1, 200), .optional = true, .absent = 50},
};
const BgShape bg_page_shape = BG_SHAPE(BgPage, page_fields);

bool bg_copy_name(BgRealm *realm, BgPlayerId player, char name[BG_NAME_SIZE]) {
    const BgPlayer *row = bg_player(realm, player);
    bg_text_copy(name, BG_NAME_SIZE, row ? row->name : "");
    return row && row->bot;
}

void bg_copy_circle_name(BgRealm *realm, BgCircleId circle, char name[BG_NAME_SIZE]) {
    bg_text_copy(name, BG_NAME_SIZE, circle.n != 0 ? bg_circle(realm)->name(realm, circle) : "");
}
