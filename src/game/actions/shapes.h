// Arguments and results that several actions share.
#pragma once

#include "contracts/forms.h"

// A message in a channel.
typedef struct {
    BgChannel channel;
    int64_t message;
} BgPost;

extern const BgShape bg_post_shape;
extern const BgShape bg_page_shape;
extern const BgShape bg_player_id_shape; // a BgPlayerId
extern const BgShape bg_placement_shape;
extern const BgShape bg_levy_shape;        // of one soldier or more
extern const BgShape bg_building_id_shape; // a BgBuildingId
extern const BgShape bg_order_id_shape;    // a BgOrderId
