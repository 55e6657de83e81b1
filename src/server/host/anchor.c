#include "server/host/anchor.h"

#include "contracts/settings.h"
#include "core/clock.h"
#include "core/fixed.h"
#include "core/transaction.h"
#include "server/host/real_time.h"

typedef struct {
    int64_t wall;
    BgTime time;
} Anchor;

static const BgField fields[] = {{BG_INT(Anchor, wall, -BG_MAX_REAL_TIME, BG_MAX_REAL_TIME)},
                                 {BG_TIME(Anchor, time)}};
static const BgShape shape = BG_SHAPE(Anchor, fields);

// One row with id 0, or none. It is of this host's clock, so a save.json goes without it.
static const BgTable anchors = {220, "anchor", &shape, BG_MANY_PER_REALM, .unlisted = true};

static const Anchor *anchor_of(const BgRealm *realm) {
    return bg_get(realm, &anchors, BG_REALM, 0);
}

static bool replace(BgRealm *realm, void *anchor) {
    if (anchor) {
        bg_put(realm, &anchors, BG_REALM, 0, anchor);
    } else {
        bg_delete_all(realm, &anchors, BG_REALM);
    }
    return true;
}

static BgTime time_at(const BgRealm *realm, const Anchor *anchor, int64_t wall) {
    return anchor->time + (wall - anchor->wall) * bg_settings(realm)->speed / 1000;
}

bool bg_anchor_tie(BgRealm *realm, int64_t wall) {
    const Anchor *anchor = anchor_of(realm);
    return (anchor && time_at(realm, anchor, wall) >= bg_now(realm)) ||
           bg_transact(realm, replace, &(Anchor){wall, bg_now(realm)});
}

bool bg_anchor_untie(BgRealm *realm) {
    return bg_transact(realm, replace, NULL);
}

bool bg_anchor_shift(BgRealm *realm, BgTime step) {
    const Anchor *anchor = anchor_of(realm);
    return !anchor || bg_transact(realm, replace, &(Anchor){anchor->wall, anchor->time + step});
}

BgTime bg_anchor_time(const BgRealm *realm, int64_t wall) {
    const Anchor *anchor = anchor_of(realm);
    return anchor ? bg_max(bg_now(realm), time_at(realm, anchor, wall)) : bg_now(realm);
}

int64_t bg_anchor_wall(const BgRealm *realm, BgTime time) {
    const Anchor *anchor = anchor_of(realm);
    if (!anchor || time >= BG_NEVER) {
        return INT64_MAX;
    }
    int64_t speed = bg_settings(realm)->speed;
    return anchor->wall + ((time - anchor->time) * 1000 + speed - 1) / speed;
}

static const BgTable *const tables[] = {&anchors, &bg_calendar_table, &bg_last_served_table, NULL};
// Version 1 had only the anchor, and its real time was the calendar.
static const BgSection section = {"clock", 2, tables, .host = true};

const BgModule bg_anchor_module = {"clock", .section = &section};
