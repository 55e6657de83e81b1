#include "modules/treaties/standing.h"

#include "contracts/balance.h"
#include "contracts/season.h"
#include "contracts/settings.h"
#include "core/clock.h"
#include "core/players.h"
#include "modules/treaties/balance.h"

typedef struct {
    BgTime founded_at;
    bool struck_first;
    BgTime lost_defence_at; // the start of a truce, or BG_NEVER
    int64_t bandits_beaten;
    int64_t enemies_beaten;
    BgTime struck_at; // a city, of any kind; or BG_NEVER
} Record;

static const BgField record_fields[] = {
    {BG_TIME(Record, founded_at)},
    {BG_BOOL(Record, struck_first)},
    {BG_TIME_OR_NEVER(Record, lost_defence_at)},
    {BG_INT(Record, bandits_beaten, 0, INT64_MAX), .optional = true},
    {BG_INT(Record, enemies_beaten, 0, INT64_MAX), .optional = true},
    {BG_TIME_OR_NEVER(Record, struck_at)},
};
static const BgShape record_shape = BG_SHAPE(Record, record_fields);

// With id 0. A city without one counts as founded with the realm.
const BgTable bg_standings_table = {67, "standings", &record_shape, BG_MANY_PER_PLAYER,
                                    .moved_from = "world"};

static Record record_of(BgRealm *realm, BgPlayerId player) {
    const Record *row = bg_get(realm, &bg_standings_table, player, 0);
    return row ? *row : (Record){.lost_defence_at = BG_NEVER, .struck_at = BG_NEVER};
}

static Record *edit_record(BgRealm *realm, BgPlayerId player) {
    Record record = record_of(realm, player);
    return bg_edit(realm, bg_put(realm, &bg_standings_table, player, 0, &record));
}

BgTime bg_unless_past(BgRealm *realm, BgTime end) {
    return end > bg_now(realm) ? bg_min(end, BG_NEVER) : BG_NEVER;
}

BgTime bg_day_to_answer(BgRealm *realm, BgTime attacked_at) {
    return bg_min(attacked_at + bg_constants(realm)->grudge_hours * BG_HOUR, BG_NEVER);
}

BgTime bg_newcomer_seconds(BgRealm *realm) {
    BgTime seconds = bg_real_seconds(realm, bg_constants(realm)->protection_hours * BG_HOUR);
    BgCalendar calendar = bg_calendar(realm);
    return calendar.act == BG_ACT_ENDLESS
               ? seconds
               : bg_min(seconds, (calendar.ends_at - calendar.began_at) /
                                     bg_treaty_rules(realm)->newcomer_season_parts);
}

BgStanding bg_standing(BgRealm *realm, BgPlayerId player) {
    Record record = record_of(realm, player);
    BgTime truce = bg_real_seconds(realm, bg_constants(realm)->truce_hours * BG_HOUR);
    BgTime new_until = bg_is_human(realm, player)
                           ? bg_unless_past(realm, record.founded_at + bg_newcomer_seconds(realm))
                           : BG_NEVER;
    return (BgStanding){
        record.struck_first ? BG_NEVER : new_until,
        bg_unless_past(realm, record.lost_defence_at + truce),
        record.bandits_beaten,
        record.enemies_beaten,
        bg_unless_past(realm, bg_day_to_answer(realm, record.struck_at)),
        new_until,
    };
}

void bg_standing_start(BgRealm *realm, BgPlayerId player) {
    edit_record(realm, player)->founded_at = bg_now(realm);
}

void bg_standing_forfeit(BgRealm *realm, BgPlayerId player, BgPurpose purpose) {
    Record *record = edit_record(realm, player);
    record->struck_first = true;
    if (purpose == BG_TO_STRIKE) {
        record->lost_defence_at = BG_NEVER;
    }
}

void bg_standing_struck(BgRealm *realm, BgPlayerId player, BgTime at) {
    Record *record = edit_record(realm, player);
    record->struck_at = record->struck_at == BG_NEVER ? at : bg_max(record->struck_at, at);
}

void bg_standing_begin_truce(BgRealm *realm, BgPlayerId player) {
    edit_record(realm, player)->lost_defence_at = bg_now(realm);
}

void bg_standing_tally(BgRealm *realm, BgPlayerId player, BgLandmarkKind of, int32_t beaten) {
    Record *record = edit_record(realm, player);
    bg_accrue(of == BG_CAMP ? &record->bandits_beaten : &record->enemies_beaten, beaten);
}
