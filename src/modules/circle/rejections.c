#include "modules/circle/rejections.h"

#include "core/clock.h"
#include "modules/circle/rolls.h"

typedef struct {
    BgTime at;
} Rejection;

static const BgField fields[] = {{BG_TIME(Rejection, at)}};
static const BgShape shape = BG_SHAPE(Rejection, fields);

// With the Circle's id.
const BgTable bg_rejections_table = {96,   "rejections", &shape, BG_MANY_PER_PLAYER,
                                     true, BG_CIRCLE_IDS};

void bg_note_rejection(BgRealm *realm, BgPlayerId player, BgCircleId circle) {
    bg_put(realm, &bg_rejections_table, player, circle.n, &(Rejection){bg_now(realm)});
}

void bg_forget_rejection(BgRealm *realm, BgPlayerId player) {
    bg_delete_all(realm, &bg_rejections_table, player);
}

BgCircleId bg_circle_declined_by(BgRealm *realm, BgPlayerId player) {
    const Rejection *last = bg_last(realm, &bg_rejections_table, player);
    bool stands = last && bg_get(realm, &bg_circles_table, BG_REALM, bg_id_of(last));
    return (BgCircleId){stands ? bg_id_of(last) : 0};
}
