#include "modules/treaties/standing.h"

#include "contracts/balance.h"
#include "contracts/settings.h"
#include "core/clock.h"
#include "core/players.h"

typedef struct {
    BgTime founded_at;
    bool struck_first;
    BgTime lost_defence_at; // or BG_NEVER
    int64_t bandits_beaten;
    int64_t enemies_beaten;
} Record;

static const BgField record_fields[] = {
    {BG_TIME(Record, founded_at)},
    {BG_BOOL(Record, struck_first)},
    {BG_TIME_OR_NEVER(Record, lost_defence_at)},
    {BG_INT(Record, bandits_beaten, 0, INT64_MAX), .optional = true},
    {BG_INT(Record, enemies_beaten, 0, INT64_MAX), .optional = true},
};
static const BgShape record_shape = BG_SHAPE(Record, record_fields);

// With id 0. A city without one counts as founded with the realm.
const BgTable bg_standings_table = {67, "standings", &record_shape, BG_MANY_PER_PLAYER,
                                    .moved_from = "world"};

static Record record_of(BgRealm *realm, BgPlayerId player) {
    const Record *row = bg_get(realm, &bg_standings_table, player, 0);
    return row ? *row : (Record){.lost_defence_at = BG_NEVER};
}

static Record *edit_record(BgRealm *realm, BgPlayerId player) {
    Record record = record_of(realm, player);
    return bg_edit(realm, bg_put(realm, &bg_standings_table, player, 0, &record));
}

// The end of so many real hours from `start`, or BG_NEVER if they have passed or never began.
static BgTime lasts_until(BgRealm *realm, BgTime start, int64_t hours) {
    BgTime end = bg_min(start + bg_real_seconds(realm, hours * BG_HOUR), BG_NEVER);
    return end > bg_now(realm) ? end : BG_NEVER;
}

BgStanding bg_standing(BgRealm *realm, BgPlayerId player) {
    const BgConstants *constants = bg_constants(realm);
    Record record = record_of(realm, player);
    bool beginner = !record.struck_first && !bg_player(realm, player)->bot;
    return (BgStanding){
        beginner ? lasts_until(realm, record.founded_at, constants->protection_hours) : BG_NEVER,
        lasts_until(realm, record.lost_defence_at, constants->truce_hours),
        record.bandits_beaten,
        record.enemies_beaten,
        BG_NEVER,
    };
}

void bg_standing_start(BgRealm *realm, BgPlayerId player) {
    edit_record(realm, player)->founded_at = bg_now(realm);
}

void bg_standing_strikes(BgRealm *realm, BgPlayerId player, BgPurpose purpose) {
    Record *record = edit_record(realm, player);
    record->struck_first = true;
    if (purpose == BG_TO_STRIKE) {
        record->lost_defence_at = BG_NEVER;
    }
}

void bg_standing_lost_defence(BgRealm *realm, BgPlayerId player) {
    edit_record(realm, player)->lost_defence_at = bg_now(realm);
}

void bg_standing_tally(BgRealm *realm, BgPlayerId player, BgLandmarkKind of, int32_t beaten) {
    Record *record = edit_record(realm, player);
    bg_accrue(of == BG_CAMP ? &record->bandits_beaten : &record->enemies_beaten, beaten);
}
