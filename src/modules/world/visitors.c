#include "modules/world/visitors.h"

#include "contracts/army.h"
#include "contracts/circle.h"
#include "core/transaction.h"
#include "modules/world/sites.h"

typedef struct {
    BgPlayerId from;
} Approach;

static const BgField fields[] = {{BG_PLAYER(Approach, from)}};
static const BgShape shape = BG_SHAPE(Approach, fields);

const BgTable bg_approaches_table = {66,   "approaches", &shape, BG_MANY_PER_PLAYER,
                                     true, BG_MARCH_IDS};

static const BgMarchRow *march_of(BgRealm *realm, const Approach *approach) {
    return bg_get(realm, &bg_marches_table, approach->from, bg_id_of(approach));
}

static const Approach *approach_of(BgRealm *realm, const BgMarchRow *march) {
    return bg_get(realm, &bg_approaches_table, march->target.player, bg_id_of(march));
}

static bool is_visiting(const BgMarchRow *march) {
    return march->target.kind == BG_CITY && march->state != BG_RETURNING;
}

void bg_visitors_note(BgRealm *realm, const BgMarchRow *march, bool over) {
    const Approach *approach = approach_of(realm, march);
    if (!over && is_visiting(march)) {
        bg_put(realm, &bg_approaches_table, march->target.player, bg_id_of(march),
               &(Approach){bg_owner_of(march)});
    } else if (approach) {
        bg_delete(realm, approach);
    } else {
        return;
    }
    if (march->mission != BG_SCOUT) {
        bg_announce(realm, BG_VISITORS_CHANGED, march->target.player);
    }
}

static void *room_for_visitors(BgRealm *realm, BgPlayerId player, size_t size) {
    return bg_scratch(realm, (size_t)bg_count(realm, &bg_approaches_table, player) * size);
}

BgList bg_incoming_list(BgRealm *realm, BgPlayerId player) {
    BgIncoming *items = room_for_visitors(realm, player, sizeof *items);
    int32_t count = 0;
    BG_EACH (Approach, approach, realm, &bg_approaches_table, player) {
        const BgMarchRow *march = march_of(realm, approach);
        if (march->state == BG_OUTBOUND && march->mission != BG_SCOUT) {
            items[count++] = (BgIncoming){approach->from, bg_site(realm, approach->from).tile,
                                          march->mission, march->since, march->arrives_at};
        }
    }
    return (BgList){items, count};
}

BgList bg_guest_list(BgRealm *realm, BgPlayerId player) {
    BgGuest *items = room_for_visitors(realm, player, sizeof *items);
    int32_t count = 0;
    BG_EACH (Approach, approach, realm, &bg_approaches_table, player) {
        const BgMarchRow *march = march_of(realm, approach);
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
    BG_EACH (Approach, approach, realm, &bg_approaches_table, player) {
        if (march_of(realm, approach)->state == BG_OUTBOUND) {
            return true;
        }
    }
    return false;
}

void bg_send_visitors_home(BgRealm *realm, BgPlayerId player) {
    BG_EACH (Approach, approach, realm, &bg_approaches_table, player) {
        bg_march_turn(realm, march_of(realm, approach), BG_TARGET_GONE);
    }
}

static void leave_unless_mates(BgRealm *realm, const BgMarchRow *march) {
    if (march->state == BG_STATIONED &&
        !bg_circle(realm)->are_mates(realm, bg_owner_of(march), march->target.player)) {
        bg_march_turn(realm, march, BG_NO_LONGER_MATES);
    }
}

void bg_recall_unwelcome(BgRealm *realm, BgPlayerId player) {
    BG_EACH (BgMarchRow, march, realm, &bg_marches_table, player) {
        leave_unless_mates(realm, march);
    }
}

void bg_ties_broken(BgRealm *realm, BgPlayerId player) {
    BG_EACH (Approach, approach, realm, &bg_approaches_table, player) {
        leave_unless_mates(realm, march_of(realm, approach));
    }
    bg_recall_unwelcome(realm, player);
}

bool bg_is_expected(BgRealm *realm, const BgMarchRow *march) {
    return is_visiting(march) == (approach_of(realm, march) != NULL);
}

bool bg_visitors_check(BgRealm *realm, BgPlayerId player) {
    BG_EACH (Approach, approach, realm, &bg_approaches_table, player) {
        const BgMarchRow *march = march_of(realm, approach);
        if (!march || approach_of(realm, march) != approach) {
            return bg_refuse(realm, BG_DAMAGED_SAVE, "It awaits an unknown march, %lld.",
                             (long long)bg_id_of(approach));
        }
    }
    return true;
}
