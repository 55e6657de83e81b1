#include "modules/attendance/gone.h"

#include "contracts/attendance.h"
#include "contracts/march.h"
#include "contracts/population.h"
#include "contracts/settings.h"
#include "core/clock.h"
#include "modules/attendance/balance.h"

typedef struct {
    bool banned;
} Absentee;

static const BgField fields[] = {{BG_BOOL(Absentee, banned)}};
static const BgShape shape = BG_SHAPE(Absentee, fields);

// With id 0, for each who is gone.
const BgTable bg_absentees_table = {132, "absentees", &shape, BG_MANY_PER_PLAYER};

bool bg_is_gone(BgRealm *realm, BgPlayerId player) {
    return bg_get(realm, &bg_absentees_table, player, 0) != NULL;
}

// The end of a vacation moves the last visit on by its length, and looks again.
static BgTime gone_at(BgRealm *realm, BgPlayerId player) {
    if (bg_is_on_vacation(realm, player)) {
        return BG_NEVER;
    }
    BgTime patience = bg_real_seconds(realm, bg_attendance_rules(realm)->gone_days * BG_DAY);
    return bg_min(bg_population(realm)->last_seen(realm, player) + patience, BG_NEVER);
}

// A timer that is due too early stays, and looks again then: so a visit writes nothing.
void bg_set_banned(BgRealm *realm, BgPlayerId player, bool banned) {
    if (!bg_is_human(realm, player)) {
        return;
    }
    BgTime due = gone_at(realm, player);
    bool gone = banned || due <= bg_now(realm);
    if (gone != bg_is_gone(realm, player)) {
        bg_announce(realm, gone ? BG_PLAYER_GONE : BG_PLAYER_BACK, player);
    }
    if (gone) {
        const Absentee *known = bg_get(realm, &bg_absentees_table, player, 0);
        if (!known || known->banned != banned) {
            bg_put(realm, &bg_absentees_table, player, 0, &(Absentee){banned});
        }
        return;
    }
    bg_delete_all(realm, &bg_absentees_table, player);
    if (due != BG_NEVER && !bg_first(realm, &bg_watches_table, player)) {
        bg_schedule(realm, &bg_watches_table, player, due, 0);
    }
}

void bg_watch(BgRealm *realm, BgPlayerId player) {
    const Absentee *absentee = bg_get(realm, &bg_absentees_table, player, 0);
    bg_set_banned(realm, player, absentee && absentee->banned);
}

static bool look_again(BgRealm *realm, BgPlayerId player, int64_t subject) {
    (void)subject;
    bg_delete_all(realm, &bg_watches_table, player);
    bg_watch(realm, player);
    return true;
}

const BgTable bg_watches_table = BG_TIMERS(133, "watches", look_again);
