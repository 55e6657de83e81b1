#include "core/clock.h"

#include "core/internal/state.h"
#include "core/transaction.h"

static const BgField timer_fields[] = {
    {BG_TIME(BgTimer, due)},
    {BG_INT(BgTimer, subject, 0, BG_MAX_ID)},
    {BG_BOOL(BgTimer, parked), .optional = true},
};
const BgShape bg_timer_shape = BG_SHAPE(BgTimer, timer_fields);

BgTime bg_now(const BgRealm *realm) {
    return realm->self->now;
}

static const BgTimer *next_timer(const BgRealm *realm) {
    return realm->timers.count > 0 ? (const void *)realm->timers.items[0].row->value : NULL;
}

BgTime bg_next_due(const BgRealm *realm) {
    return realm->timers.count > 0 ? realm->timers.items[0].due : BG_NEVER;
}

static const BgTable *table_of(const BgRealm *realm, const BgTimer *timer) {
    return realm->tables[bg_key_table(bg_row_of(timer)->key)].table;
}

static void move_clock(BgRealm *realm, BgTime to) {
    if (to > bg_now(realm)) {
        ((BgCoreRow *)bg_edit(realm, realm->self))->now = to;
    }
}

static bool fire(BgRealm *realm, const BgTimer *timer) {
    bg_prefetch(realm, bg_owner_of(timer));
    move_clock(realm, timer->due);
    bg_delete(realm, timer);
    return table_of(realm, timer)->fire(realm, bg_owner_of(timer), timer->subject);
}

static bool fire_next(BgRealm *realm, void *context) {
    (void)context;
    return fire(realm, next_timer(realm));
}

static bool park_next(BgRealm *realm, void *context) {
    (void)context;
    const BgTimer *timer = next_timer(realm);
    move_clock(realm, timer->due);
    bg_put(realm, table_of(realm, timer), bg_owner_of(timer), bg_id_of(timer),
           &(BgTimer){timer->due, timer->subject, true});
    return true;
}

// A want of memory is not the timer's fault, so it stays due.
static bool run_next(BgRealm *realm) {
    uint64_t failed_allocations = realm->failed_allocations;
    if (bg_transact(realm, fire_next, NULL)) {
        return true;
    }
    if (realm->failed_allocations != failed_allocations) {
        return false;
    }
    bg_report_failure(realm, table_of(realm, next_timer(realm))->name);
    return bg_transact(realm, park_next, NULL);
}

typedef struct {
    BgTime from;
    BgTime to;
} Leap;

static bool land(BgRealm *realm, void *context) {
    const Leap *leap = context;
    move_clock(realm, leap->to);
    bg_publish(realm, &(BgEvent){BG_TIME_ADVANCED, leap->to, BG_REALM,
                                 .details = &(BgTimeNews){leap->from}});
    return true;
}

bool bg_advance_some(BgRealm *realm, BgTime to, int64_t most) {
    bg_require(realm, realm->depth == 0);
    if (to >= BG_NEVER / 2) {
        return bg_refuse(realm, BG_OUT_OF_RANGE, "The clock cannot run that far.");
    }
    BgTime from = bg_now(realm);
    if (to < from) {
        return true;
    }
    for (; most > 0 && bg_next_due(realm) <= to; most--) {
        if (!run_next(realm)) {
            return false;
        }
    }
    Leap leap = {from, bg_next_due(realm) <= to ? bg_now(realm) : to};
    return leap.to == from || bg_transact(realm, land, &leap);
}

bool bg_advance(BgRealm *realm, BgTime to) {
    return bg_advance_some(realm, to, INT64_MAX);
}

static bool comes_before(const BgTimer *timer, BgTime due, int64_t id) {
    return timer->due < due || (timer->due == due && bg_id_of(timer) < id);
}

static const BgTimer *next_foreseeable(const BgRealm *realm, BgPlayerId player) {
    const BgTimer *next = NULL;
    for (int number = 0; number < BG_MAX_TABLES; number++) {
        const BgTable *table = realm->tables[number].table;
        if (!table || !table->foreseeable) {
            continue;
        }
        BG_EACH (BgTimer, timer, realm, table, player) {
            if (!timer->parked && (!next || comes_before(timer, next->due, bg_id_of(next)))) {
                next = timer;
            }
        }
    }
    return next;
}

bool bg_run_ahead(BgRealm *realm, BgPlayerId player, BgTime until) {
    int64_t id = bg_last_id(realm, BG_TIMER_IDS) + 1;
    for (const BgTimer *timer = next_foreseeable(realm, player);
         timer && comes_before(timer, until, id); timer = next_foreseeable(realm, player)) {
        if (!fire(realm, timer)) {
            return false;
        }
    }
    move_clock(realm, until);
    return true;
}

BgTimerId bg_schedule(BgRealm *realm, const BgTable *timers, BgPlayerId owner, BgTime due,
                      int64_t subject) {
    bg_require(realm, timers->fire && due >= bg_now(realm));
    BgTimerId id = {bg_next_id(realm, BG_TIMER_IDS)};
    bg_put(realm, timers, owner, id.n, &(BgTimer){due, subject, false});
    return id;
}

const BgTimer *bg_timer_for(const BgRealm *realm, const BgTable *timers, BgPlayerId owner,
                            int64_t subject) {
    BG_EACH (BgTimer, timer, realm, timers, owner) {
        if (timer->subject == subject) {
            return timer;
        }
    }
    return NULL;
}

void bg_unschedule(BgRealm *realm, const BgTable *timers, BgPlayerId owner, int64_t subject) {
    const BgTimer *timer = bg_timer_for(realm, timers, owner, subject);
    if (timer) {
        bg_delete(realm, timer);
    }
}

bool bg_timers_match(BgRealm *realm, const BgTable *timers, const BgTable *rows, BgPlayerId owner) {
    bool match = bg_count(realm, timers, owner) == bg_count(realm, rows, owner);
    BG_EACH (void, row, realm, rows, owner) {
        match = match && bg_timer_for(realm, timers, owner, bg_id_of(row));
    }
    return match ||
           bg_refuse(realm, BG_DAMAGED_SAVE, "%s and %s do not match.", rows->name, timers->name);
}
