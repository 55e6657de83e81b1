#include "server/host/parked.h"

#include "core/players.h"
#include "core/registry.h"
#include "core/transaction.h"

static void visit_table(BgRealm *realm, const BgTable *table, BgParkedVisitor *visit) {
    BG_EACH_PLAYER (player, realm) {
        for (const BgTimer *next = bg_first(realm, table, player); next;) {
            const BgTimer *timer = next;
            next = bg_next(realm, timer);
            if (timer->parked) {
                visit(realm, table, timer);
            }
        }
    }
}

void bg_visit_parked(BgRealm *realm, BgParkedVisitor *visit) {
    for (int number = 0; number < BG_MAX_TABLES; number++) {
        const BgTable *table = bg_table_numbered(realm, number);
        if (table && table->fire && bg_count_all(realm, table) > 0) {
            visit_table(realm, table, visit);
        }
    }
}

static void unpark(BgRealm *realm, const BgTable *table, const BgTimer *timer) {
    bg_put(realm, table, bg_owner_of(timer), bg_id_of(timer),
           &(BgTimer){timer->due, timer->subject, false});
}

static bool unpark_all(BgRealm *realm, void *context) {
    (void)context;
    bg_visit_parked(realm, unpark);
    return true;
}

bool bg_retry_parked(BgRealm *realm) {
    return bg_transact(realm, unpark_all, NULL);
}
