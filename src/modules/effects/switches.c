#include "modules/effects/switches.h"

#include "contracts/population.h"
#include "contracts/settlement.h"
#include "contracts/world.h"
#include "core/random.h"
#include "core/text.h"

static const BgField fields[] = {
    {BG_INT(BgSwitch, level, 1, BG_MAX_SOURCE_LEVEL)},
    {BG_TIME_OR_NEVER(BgSwitch, until)},
    {BG_ID(BgSwitch, march), .optional = true},
    {BG_TEXT(BgSwitch, source)},
};
static const BgShape shape = BG_SHAPE(BgSwitch, fields);

static bool expire(BgRealm *realm, BgPlayerId player, int64_t id);

// A row's id follows from its source's name and its march, so reading it compares no text, and a
// balance may list its sources in any order.
const BgTable bg_switches_table = {140, "sources", &shape, BG_MANY_PER_PLAYER};
const BgTable bg_switch_timers = BG_TIMERS(141, "source_timers", expire, .foreseeable = true);

int64_t bg_source_key(const char *source) {
    uint64_t key = 0;
    for (; *source; source++) {
        key = bg_mix(key + (unsigned char)*source);
    }
    return (int64_t)(key & BG_MAX_ID);
}

static int64_t id_for(int64_t key, BgMarchId march) {
    return key ^ march.n;
}

const BgSwitch *bg_switch_of(BgRealm *realm, BgPlayerId player, int64_t key, BgMarchId march) {
    return bg_get(realm, &bg_switches_table, player, id_for(key, march));
}

int32_t bg_switch_level(BgRealm *realm, BgPlayerId player, const char *source, BgMarchId march) {
    const BgSwitch *row = bg_switch_of(realm, player, bg_source_key(source), march);
    return row ? row->level : 0;
}

int32_t bg_switches_on(BgRealm *realm, BgPlayerId player, const BgNames *sources) {
    int32_t on = 0;
    BG_SCAN (BgSwitch, row, realm, &bg_switches_table, player) {
        int position = row->march.n == 0 ? bg_names_find(sources, row->source) : BG_NONE;
        on |= position == BG_NONE ? 0 : 1 << position;
    }
    return on;
}

static void drop(BgRealm *realm, const BgSwitch *row) {
    bg_unschedule(realm, &bg_switch_timers, bg_owner_of(row), bg_id_of(row));
    bg_delete(realm, row);
}

static void store(BgRealm *realm, BgPlayerId player, BgSourceState state) {
    BgSwitch row = {state.level, state.until != 0 ? state.until : BG_NEVER, state.march};
    bg_require(realm, strlen(state.source) < sizeof row.source);
    bg_text_copy(row.source, sizeof row.source, state.source);
    int64_t id = id_for(bg_source_key(row.source), row.march);
    const BgSwitch *old = bg_get(realm, &bg_switches_table, player, id);
    if (old) {
        drop(realm, old);
    }
    if (row.level != 0 && row.until > bg_now(realm)) {
        bg_put(realm, &bg_switches_table, player, id, &row);
        if (row.until != BG_NEVER) {
            bg_schedule(realm, &bg_switch_timers, player, row.until, id);
        }
    }
}

void bg_switch_set(BgRealm *realm, BgPlayerId player, BgSourceState state) {
    const BgPopulation *population = bg_population(realm);
    population->catch_up(realm, player);
    BgPlaces before = bg_town_places(realm, player);
    store(realm, player, state);
    bg_places_may_have_changed(realm, player, before);
    // Hunger may begin or end in this second.
    population->catch_up(realm, player);
    bg_announce(realm, BG_EFFECTS_CHANGED, player);
}

static bool expire(BgRealm *realm, BgPlayerId player, int64_t id) {
    const BgSwitch *row = bg_get(realm, &bg_switches_table, player, id);
    bg_require(realm, row != NULL);
    bg_switch_set(realm, player, (BgSourceState){row->source, .march = row->march});
    return true;
}

void bg_switches_end_march(BgRealm *realm, BgPlayerId player, BgMarchId march) {
    BG_EACH (BgSwitch, row, realm, &bg_switches_table, player) {
        if (row->march.n == march.n) {
            drop(realm, row);
        }
    }
}

BgTime bg_switches_next_end(BgRealm *realm, BgPlayerId player) {
    BgTime next = BG_NEVER;
    BG_SCAN (BgTimer, timer, realm, &bg_switch_timers, player) {
        next = timer->parked ? next : bg_min(next, timer->due);
    }
    return next;
}

static bool has_lost_its_march(BgRealm *realm, const BgSwitch *row) {
    return row->march.n != 0 && !bg_world(realm)->has_march(realm, bg_owner_of(row), row->march);
}

bool bg_switches_mend(BgRealm *realm, BgPlayerId player) {
    BG_EACH (BgSwitch, row, realm, &bg_switches_table, player) {
        if (has_lost_its_march(realm, row)) {
            drop(realm, row);
        }
    }
    return true;
}

bool bg_switches_check(BgRealm *realm, BgPlayerId player) {
    int32_t timed = 0;
    BG_EACH (BgSwitch, row, realm, &bg_switches_table, player) {
        const BgTimer *timer = bg_timer_for(realm, &bg_switch_timers, player, bg_id_of(row));
        timed += timer != NULL;
        if (bg_id_of(row) != id_for(bg_source_key(row->source), row->march) ||
            row->until != (timer ? timer->due : BG_NEVER) || has_lost_its_march(realm, row)) {
            return bg_refuse(realm, BG_DAMAGED_SAVE,
                             "The source \"%s\" does not match its id, its timer or its march.",
                             row->source);
        }
    }
    return timed == bg_count(realm, &bg_switch_timers, player) ||
           bg_refuse(realm, BG_DAMAGED_SAVE, "It has a timer for a source that is off.");
}
