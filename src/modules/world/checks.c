#include "modules/world/checks.h"

#include "modules/world/landmarks/nodes.h"
#include "modules/world/rallies.h"
#include "modules/world/sites.h"
#include "modules/world/travel.h"
#include "modules/world/visitors.h"

void bg_marches_mend(BgRealm *realm, BgPlayerId player) {
    BG_EACH (BgMarchRow, march, realm, &bg_marches_table, player) {
        if (!bg_march_read_troops(realm, march, &(BgTroops){0})) {
            bg_march_abandon(realm, march);
        }
    }
}

static bool is_sound(BgRealm *realm, const BgMarchRow *march) {
    BgTarget target = march->target;
    const BgMissionRule *rule = bg_mission_rule(realm, march->mission);
    bool named = (target.kind == BG_CITY) == (target.player.n != 0) &&
                 (target.kind == BG_NODE) == (target.resource != BG_NONE) &&
                 (!bg_march_stays(march) || march->state == rule->stays_as) &&
                 rule->targets(bg_landmark_rule(realm, target.kind));
    bool placed = target.kind != BG_NODE || march->state != BG_GATHERING ||
                  bg_node_is_held_by(realm, march->tile, bg_march_id(march));
    return named && placed && bg_rally_is_sound(realm, march) &&
           bg_check_tile(realm, march->tile) &&
           bg_march_read_troops(realm, march, &(BgTroops){0}) && bg_is_expected(realm, march);
}

static bool is_on_time(BgRealm *realm, const BgMarchRow *march) {
    const BgTimer *timer = bg_march_timer(realm, march);
    return timer && timer->subject == bg_id_of(march) && timer->due == march->arrives_at &&
           march->since <= bg_now(realm);
}

bool bg_marches_check(BgRealm *realm, BgPlayerId owner) {
    BG_EACH (BgMarchRow, march, realm, &bg_marches_table, owner) {
        if (!is_sound(realm, march)) {
            return bg_refuse(realm, BG_DAMAGED_SAVE,
                             "March %lld does not match its soldiers or its target.",
                             (long long)bg_id_of(march));
        }
        if (!is_on_time(realm, march)) {
            return bg_refuse(realm, BG_DAMAGED_SAVE,
                             "March %lld does not match its timer or the clock.",
                             (long long)bg_id_of(march));
        }
    }
    return bg_count(realm, &bg_march_timers, owner) == bg_march_count(realm, owner) ||
           bg_refuse(realm, BG_DAMAGED_SAVE, "marches and march_timers do not match.");
}
