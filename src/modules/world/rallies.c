#include "modules/world/rallies.h"

#include "contracts/alerts.h"
#include "contracts/army.h"
#include "contracts/circle.h"
#include "core/clock.h"
#include "core/transaction.h"

typedef struct {
    BgPlayerId player;
    BgMarchId rally;
} Joiner;

static const BgField fields[] = {{BG_PLAYER(Joiner, player)}, {BG_ID(Joiner, rally)}};
static const BgShape shape = BG_SHAPE(Joiner, fields);

const BgTable bg_joiners_table = {113, "joiners", &shape, BG_MANY_PER_PLAYER, true, BG_MARCH_IDS};

static const BgMarchRow *march_of(BgRealm *realm, const Joiner *joiner) {
    return bg_march_row(realm, joiner->player, (BgMarchId){bg_id_of(joiner)});
}

BgRally bg_rally_of(BgRealm *realm, const BgMarchRow *march) {
    if (march->rally.n == 0) {
        return (BgRally){{march}, 1};
    }
    BgRally rally = {{bg_march_row(realm, march->opener, march->rally)}, 1};
    BG_EACH (Joiner, joiner, realm, &bg_joiners_table, march->opener) {
        if (joiner->rally.n == march->rally.n) {
            bg_require(realm, rally.count < BG_MAX_RALLY);
            rally.marches[rally.count++] = march_of(realm, joiner);
        }
    }
    return rally;
}

BgList bg_with_mates(BgRealm *realm, BgPlayerId player) {
    BgCircleId circle = bg_circle(realm)->circle_of(realm, player);
    if (circle.n != 0) {
        return bg_circle(realm)->members(realm, circle);
    }
    BgSeat *alone = bg_scratch(realm, sizeof *alone);
    alone->player = player;
    return (BgList){alone, 1};
}

const BgMarchRow *bg_find_rally(BgRealm *realm, BgPlayerId player, BgMarchId rally) {
    BgList seats = bg_with_mates(realm, player);
    for (int32_t i = 0; i < seats.count; i++) {
        const BgMarchRow *march =
            bg_march_row(realm, ((const BgSeat *)seats.items)[i].player, rally);
        if (march && bg_opened_rally(march)) {
            return march;
        }
    }
    bg_refusal_set(bg_refusal(realm), BG_UNKNOWN_RALLY, "No Circle-mate has a rally %lld open.",
                   (long long)rally.n);
    return NULL;
}

static void tell_circle(BgRealm *realm, const BgMarchRow *march, BgEventKind kind) {
    BgRallyNews news = {march->rally, march->opener, march->tile, march->target, march->arrives_at};
    BgList seats = bg_with_mates(realm, march->opener);
    for (int32_t i = 0; i < seats.count; i++) {
        BgPlayerId member = ((const BgSeat *)seats.items)[i].player;
        bg_publish(realm, &(BgEvent){kind, bg_now(realm), member, &news});
        if (kind == BG_RALLY_OPENED && member.n != march->opener.n) {
            bg_alert(realm, member, (BgAlert){BG_ALERT_RALLY, march->arrives_at, march->opener});
        }
    }
}

void bg_rally_enter(BgRealm *realm, const BgMarchRow *march) {
    if (!bg_opened_rally(march)) {
        bg_put(realm, &bg_joiners_table, march->opener, bg_id_of(march),
               &(Joiner){bg_owner_of(march), march->rally});
    }
    tell_circle(realm, march, bg_opened_rally(march) ? BG_RALLY_OPENED : BG_RALLY_CHANGED);
}

void bg_rally_leave(BgRealm *realm, const BgMarchRow *march) {
    if (march->rally.n == 0) {
        return;
    }
    if (!bg_opened_rally(march)) {
        bg_delete(realm, bg_get(realm, &bg_joiners_table, march->opener, bg_id_of(march)));
    }
    tell_circle(realm, march, BG_RALLY_CHANGED);
    BgMarchRow *row = bg_edit(realm, march);
    row->rally.n = 0;
    row->opener = BG_REALM;
}

bool bg_rally_is_sound(BgRealm *realm, const BgMarchRow *march) {
    if (march->rally.n == 0) {
        return march->opener.n == 0;
    }
    const BgMarchRow *first = bg_march_row(realm, march->opener, march->rally);
    const Joiner *joiner = bg_get(realm, &bg_joiners_table, march->opener, bg_id_of(march));
    return first && bg_opened_rally(first) && march->opener.n != 0 && march->mission == BG_ATTACK &&
           march->state == BG_OUTBOUND && march->arrives_at == first->arrives_at &&
           bg_same_tile(march->tile, first->tile) &&
           (first == march || (joiner && march_of(realm, joiner) == march));
}

bool bg_joiners_check(BgRealm *realm, BgPlayerId opener) {
    BG_EACH (Joiner, joiner, realm, &bg_joiners_table, opener) {
        const BgMarchRow *march = march_of(realm, joiner);
        int32_t armies = 1;
        BG_EACH (Joiner, other, realm, &bg_joiners_table, opener) {
            armies += other->rally.n == joiner->rally.n;
        }
        if (!march || bg_opened_rally(march) || march->rally.n != joiner->rally.n ||
            march->opener.n != opener.n || armies > BG_MAX_RALLY) {
            return bg_refuse(realm, BG_DAMAGED_SAVE, "March %lld does not fit its rally.",
                             (long long)bg_id_of(joiner));
        }
    }
    return true;
}
