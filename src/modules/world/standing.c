#include "modules/world/standing.h"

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
const BgTable bg_standings_table = {67, "standings", &record_shape, BG_MANY_PER_PLAYER};

typedef struct {
    BgTime attacked_at; // when it last attacked the row's owner, or BG_NEVER
    BgIntel intel;
} Rival;

static const BgField rival_fields[] = {
    {BG_TIME_OR_NEVER(Rival, attacked_at)},
    {BG_STRUCT(Rival, intel, bg_intel_shape), .optional = true},
};
static const BgShape rival_shape = BG_SHAPE(Rival, rival_fields);

// With the other player's id.
const BgTable bg_rivals_table = {68,   "rivals",     &rival_shape, BG_MANY_PER_PLAYER,
                                 true, BG_PLAYER_IDS};

static Record record_of(BgRealm *realm, BgPlayerId player) {
    const Record *row = bg_get(realm, &bg_standings_table, player, 0);
    return row ? *row : (Record){.lost_defence_at = BG_NEVER};
}

static Record *edit_record(BgRealm *realm, BgPlayerId player) {
    Record record = record_of(realm, player);
    return bg_edit(realm, bg_put(realm, &bg_standings_table, player, 0, &record));
}

static Rival rival_of(BgRealm *realm, BgPlayerId player, BgPlayerId other) {
    const Rival *row = bg_get(realm, &bg_rivals_table, player, other.n);
    return row ? *row : (Rival){.attacked_at = BG_NEVER};
}

static BgTime last_met(const Rival *rival) {
    return bg_max(rival->attacked_at == BG_NEVER ? 0 : rival->attacked_at, rival->intel.at);
}

// In a full memory, a new rival takes the place of the one met longest ago.
static void remember(BgRealm *realm, BgPlayerId player, BgPlayerId other, const Rival *rival) {
    while (!bg_get(realm, &bg_rivals_table, player, other.n) &&
           bg_count(realm, &bg_rivals_table, player) >= bg_constants(realm)->rivals_kept) {
        const Rival *oldest = bg_first(realm, &bg_rivals_table, player);
        BG_SCAN (Rival, known, realm, &bg_rivals_table, player) {
            oldest = last_met(known) < last_met(oldest) ? known : oldest;
        }
        bg_delete(realm, oldest);
    }
    bg_put(realm, &bg_rivals_table, player, other.n, rival);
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
    };
}

void bg_standing_start(BgRealm *realm, BgPlayerId player) {
    edit_record(realm, player)->founded_at = bg_now(realm);
}

void bg_standing_strikes(BgRealm *realm, BgPlayerId player, BgPlayerId other, BgMission mission) {
    Record *record = edit_record(realm, player);
    record->struck_first = true;
    if (mission == BG_ATTACK) {
        record->lost_defence_at = BG_NEVER;
        bg_note_attacked(realm, other, player);
    }
}

void bg_standing_lost_defence(BgRealm *realm, BgPlayerId player) {
    edit_record(realm, player)->lost_defence_at = bg_now(realm);
}

void bg_standing_tally(BgRealm *realm, BgPlayerId player, BgLandmarkKind of, int32_t beaten) {
    Record *record = edit_record(realm, player);
    bg_accrue(of == BG_CAMP ? &record->bandits_beaten : &record->enemies_beaten, beaten);
}

void bg_note_attacked(BgRealm *realm, BgPlayerId player, BgPlayerId by) {
    Rival rival = rival_of(realm, player, by);
    rival.attacked_at = bg_now(realm);
    remember(realm, player, by, &rival);
}

bool bg_bears_grudge(BgRealm *realm, BgPlayerId player, BgPlayerId against) {
    BgTime at = rival_of(realm, player, against).attacked_at;
    return at != BG_NEVER &&
           bg_now(realm) - at < (BgTime)bg_constants(realm)->grudge_hours * BG_HOUR;
}

void bg_learn(BgRealm *realm, BgPlayerId player, BgPlayerId of, const BgIntel *intel) {
    Rival rival = rival_of(realm, player, of);
    rival.intel = *intel;
    remember(realm, player, of, &rival);
}

bool bg_intel(BgRealm *realm, BgPlayerId player, BgPlayerId other, BgIntel *intel) {
    *intel = rival_of(realm, player, other).intel;
    return bg_check_player(realm, other) &&
           (intel->at != 0 ||
            bg_refuse(realm, BG_NOT_SCOUTED, "Nothing is known of that city; scout it first."));
}
