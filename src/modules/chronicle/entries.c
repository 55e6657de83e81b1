#include "modules/chronicle/entries.h"

#include "contracts/season.h"
#include "core/clock.h"
#include "core/groups.h"

static const BgField rule_fields[] = {
    {BG_INT(BgChronicleLimits, chronicle_entries_kept, 10, 1000)},
    {BG_LEVEL(BgChronicleLimits, chronicle_least_level)},
    {BG_INT(BgChronicleLimits, chronicle_least_fallen, 1, 2 * BG_MAX_SOLDIERS)},
};
static const BgShape rule_shape = BG_SHAPE(BgChronicleLimits, rule_fields);
const BgBalanceTable bg_chronicle_rules = {BG_CONSTANTS, &rule_shape};

const BgChronicleLimits *bg_chronicle_limits(BgRealm *realm) {
    return bg_lines(bg_balance(realm), &bg_chronicle_rules).items;
}

static const BgField entry_fields[] = {
    {BG_ENUM(BgEntry, deed, bg_deeds)},
    {BG_PLAYER(BgEntry, player), .optional = true},
    {BG_PLAYER(BgEntry, other), .optional = true},
    {BG_ID(BgEntry, circle), .optional = true},
    {BG_STRUCT(BgEntry, tile, bg_point_shape), .flat = true},
    {BG_COUNT(BgEntry, amount), .optional = true},
    {BG_TEXT(BgEntry, subject), .optional = true},
};
const BgShape bg_entry_shape = BG_SHAPE(BgEntry, entry_fields);

static const char *const worth_names[] = {"every_time", "first_time", "record"};
static const BgNames worths = BG_NAMES(worth_names);

static const BgField row_fields[] = {
    {BG_TIME(BgEntryRow, at)},
    {BG_ENUM(BgEntryRow, worth, worths)},
    {BG_STRUCT(BgEntryRow, entry, bg_entry_shape), .flat = true},
};
static const BgShape row_shape = BG_SHAPE(BgEntryRow, row_fields);

const BgTable bg_entries_table = {74, "entries", &row_shape, BG_MANY_PER_REALM};

static bool outdoes(const BgEntry *old, BgWorth worth, const BgEntry *entry) {
    return old->deed == entry->deed &&
           (worth == BG_RECORD
                ? old->amount >= entry->amount
                : worth == BG_FIRST_TIME && strcmp(old->subject, entry->subject) == 0);
}

// A full page loses the oldest entry of its commonest deed, so that rare ones stay. A first stays
// too, or it would be written again.
static void make_room(BgRealm *realm, int32_t season) {
    int32_t counts[BG_DEEDS] = {0};
    const BgEntryRow *oldest[BG_DEEDS] = {0};
    BgDeed commonest = 0;
    BG_EACH_IN_GROUP (BgEntryRow, row, realm, &bg_entries_table, season) {
        BgDeed deed = row->entry.deed;
        if (row->worth != BG_FIRST_TIME) {
            oldest[deed] = oldest[deed] ? oldest[deed] : row;
            commonest = ++counts[deed] > counts[commonest] ? deed : commonest;
        }
    }
    if (counts[commonest] > 1) {
        bg_delete(realm, oldest[commonest]);
    }
}

void bg_entry_add(BgRealm *realm, BgWorth worth, const BgEntry *entry) {
    int32_t season = bg_calendar(realm).number;
    int32_t count = 0;
    BG_EACH_IN_GROUP (BgEntryRow, row, realm, &bg_entries_table, season) {
        if (outdoes(&row->entry, worth, entry)) {
            return;
        }
        count++;
    }
    if (count >= bg_chronicle_limits(realm)->chronicle_entries_kept) {
        make_room(realm, season);
    }
    bg_group_add(realm, &bg_entries_table, season, &(BgEntryRow){bg_now(realm), worth, *entry});
}

void bg_entry_write(BgRealm *realm, BgWorth worth, const BgEntry *entry) {
    if (bg_calendar(realm).act != BG_ACT_OVER) {
        bg_entry_add(realm, worth, entry);
    }
}
