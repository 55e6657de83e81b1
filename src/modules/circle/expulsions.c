#include "modules/circle/expulsions.h"

#include "contracts/balance.h"
#include "contracts/settings.h"
#include "core/clock.h"
#include "modules/circle/rolls.h"

typedef struct {
    BgTime at;
} Expulsion;

static const BgField fields[] = {{BG_TIME(Expulsion, at)}};
static const BgShape shape = BG_SHAPE(Expulsion, fields);

// With the Circle's id.
const BgTable bg_expulsions_table = {94,   "expulsions", &shape, BG_MANY_PER_PLAYER,
                                     true, BG_CIRCLE_IDS};

static bool stands(BgRealm *realm, const Expulsion *expulsion) {
    int64_t hours = bg_constants(realm)->expelled_hours;
    return bg_now(realm) - expulsion->at < bg_real_seconds(realm, hours * BG_HOUR);
}

void bg_note_expulsion(BgRealm *realm, BgPlayerId player, BgCircleId circle) {
    BG_EACH (Expulsion, old, realm, &bg_expulsions_table, player) {
        if (!stands(realm, old) || !bg_get(realm, &bg_circles_table, BG_REALM, bg_id_of(old))) {
            bg_delete(realm, old);
        }
    }
    bg_put(realm, &bg_expulsions_table, player, circle.n, &(Expulsion){bg_now(realm)});
}

bool bg_was_expelled(BgRealm *realm, BgPlayerId player, BgCircleId circle) {
    const Expulsion *expulsion = bg_get(realm, &bg_expulsions_table, player, circle.n);
    return expulsion && stands(realm, expulsion);
}

void bg_pardon(BgRealm *realm, BgPlayerId player, BgCircleId circle) {
    const Expulsion *expulsion = bg_get(realm, &bg_expulsions_table, player, circle.n);
    if (expulsion) {
        bg_delete(realm, expulsion);
    }
}
