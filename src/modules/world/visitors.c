#include "modules/world/visitors.h"

#include "contracts/alerts.h"
#include "contracts/army.h"
#include "core/events.h"
#include "core/transaction.h"

static const BgField fields[] = {{BG_PLAYER(BgApproach, from), .optional = true}};
static const BgShape shape = BG_SHAPE(BgApproach, fields);

const BgTable bg_approaches_table = {66,   "approaches", &shape, BG_MANY_PER_PLAYER,
                                     true, BG_MARCH_IDS};

const BgMarchRow *bg_approaching(BgRealm *realm, const BgApproach *approach) {
    return bg_get(realm, &bg_marches_table, approach->from, bg_id_of(approach));
}

static const BgApproach *approach_of(BgRealm *realm, const BgMarchRow *march) {
    return bg_get(realm, &bg_approaches_table, march->target.player, bg_id_of(march));
}

static bool is_visiting(const BgMarchRow *march) {
    return march->target.kind == BG_CITY && march->state != BG_RETURNING;
}

void bg_visitors_note(BgRealm *realm, const BgMarchRow *march, bool over) {
    const BgApproach *approach = approach_of(realm, march);
    if (!over && is_visiting(march)) {
        bg_put(realm, &bg_approaches_table, march->target.player, bg_id_of(march),
               &(BgApproach){bg_owner_of(march)});
    } else if (approach) {
        bg_delete(realm, approach);
    } else {
        return;
    }
    if (!bg_mission_rule(realm, march->mission)->hidden) {
        bg_announce(realm, BG_VISITORS_CHANGED, march->target.player);
    }
    if (!approach && march->mission == BG_ATTACK) {
        BgPlayerId from = bg_owner_of(march);
        bg_alert(realm, march->target.player,
                 (BgAlert){from.n == 0 ? BG_ALERT_RAID : BG_ALERT_ATTACK, march->arrives_at, from});
    }
}

static void *room_for_visitors(BgRealm *realm, BgPlayerId player, size_t size) {
    return bg_scratch(realm, (size_t)bg_count(realm, &bg_approaches_table, player) * size);
}

BgList bg_incoming_list(BgRealm *realm, BgPlayerId player) {
    BgIncoming *items = room_for_visitors(realm, player, sizeof *items);
    int32_t count = 0;
    BG_EACH (BgApproach, approach, realm, &bg_approaches_table, player) {
        const BgMarchRow *march = bg_approaching(realm, approach);
        if (march->state == BG_OUTBOUND && !bg_mission_rule(realm, march->mission)->hidden) {
            items[count++] = (BgIncoming){approach->from,    bg_march_origin(realm, march),
                                          march->mission,    march->since,
                                          march->arrives_at, .troops = march->troops};
        }
    }
    return (BgList){items, count};
}

BgList bg_guest_list(BgRealm *realm, BgPlayerId player) {
    BgGuest *items = room_for_visitors(realm, player, sizeof *items);
    int32_t count = 0;
    BG_EACH (BgApproach, approach, realm, &bg_approaches_table, player) {
        const BgMarchRow *march = bg_approaching(realm, approach);
        if (march->state == BG_STATIONED) {
            items[count++] =
                (BgGuest){approach->from, bg_march_id(march), bg_march_troops(realm, march)};
        }
    }
    return (BgList){items, count};
}

static bool attacks(BgRealm *realm, BgPlayerId player, BgPlayerId other) {
    BG_EACH (BgMarchRow, march, realm, &bg_marches_table, player) {
        if (march->mission == BG_ATTACK && march->state == BG_OUTBOUND &&
            march->target.player.n == other.n) {
            return true;
        }
    }
    return false;
}

bool bg_attack_between(BgRealm *realm, BgPlayerId a, BgPlayerId b) {
    return attacks(realm, a, b) || attacks(realm, b, a);
}

bool bg_is_approached(BgRealm *realm, BgPlayerId player) {
    BG_EACH (BgApproach, approach, realm, &bg_approaches_table, player) {
        if (bg_approaching(realm, approach)->state == BG_OUTBOUND) {
            return true;
        }
    }
    return false;
}

bool bg_is_expected(BgRealm *realm, const BgMarchRow *march) {
    return is_visiting(march) == (approach_of(realm, march) != NULL);
}

bool bg_visitors_check(BgRealm *realm, BgPlayerId player) {
    BG_EACH (BgApproach, approach, realm, &bg_approaches_table, player) {
        const BgMarchRow *march = bg_approaching(realm, approach);
        if (!march || approach_of(realm, march) != approach) {
            return bg_refuse(realm, BG_DAMAGED_SAVE, "It awaits an unknown march, %lld.",
                             (long long)bg_id_of(approach));
        }
    }
    return true;
}
