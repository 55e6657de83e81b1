#include "contracts/actions.h"
#include "contracts/absence.h"
#include "contracts/smithy.h"
#include "modules/absence/actions.h"

static bool note_leaving(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)arguments;
    (void)result;
    bg_absence(realm)->note_visit(realm, player);
    return true;
}

static bool read_absence(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)arguments;
    (void)result;
    bg_absence(realm)->mark_read(realm, player);
    return true;
}

static const BgAction commands[] = {
    {"note_leaving", &bg_nothing, &bg_nothing, note_leaving, .kind = BG_NOTE,
     .about = "Counts the next absence from now, rather than from the last presence."},
    {"read_absence", &bg_nothing, &bg_nothing, read_absence, .kind = BG_NOTE,
     .about = "Forgets what the `absence` view tells."},
};

static const BgField yield_fields[] = {
    {BG_GOODS(BgYield, produced), .about = "Before the caps."},
    {BG_GOODS(BgYield, received),
     .about = "What armies, mates and trade brought, before the caps."},
    {BG_GOODS(BgYield, lost), .about = "At the caps, of output and of cargo alike."},
    {BG_GOODS(BgYield, plundered)},
    {BG_COUNT(BgYield, eaten)},
    {BG_COUNT(BgYield, born)},
    {BG_COUNT(BgYield, came_in), .optional = true, .about = "Newcomers, through the gate."},
    {BG_COUNT(BgYield, trained), .keys = &bg_troop_types, .sparse = true},
    {BG_TIME(BgYield, seconds_starved)},
};
static const BgShape yield_shape = BG_SHAPE(BgYield, yield_fields);

static const BgField upgrade_fields[] = {
    {BG_ENUM(BgFinishedUpgrade, type, bg_building_types)},
    {BG_LEVEL(BgFinishedUpgrade, level)},
};
static const BgShape upgrade_shape = BG_SHAPE(BgFinishedUpgrade, upgrade_fields);

static const BgField battle_fields[] = {{BG_ID(BgMissedBattle, report)},
                                        {BG_BOOL(BgMissedBattle, won)}};
static const BgShape battle_shape = BG_SHAPE(BgMissedBattle, battle_fields);

// With `to` first, the whole is absent while that is 0.
static const BgField news_fields[] = {
    {BG_TIME(BgAbsenceNews, to)},
    {BG_TIME(BgAbsenceNews, from)},
    {BG_BOOL(BgAbsenceNews, slept), .about = "Whether it was so long that the city fell asleep."},
    {BG_STRUCT(BgAbsenceNews, yield, yield_shape), .flat = true},
    {BG_LIST(BgAbsenceNews, upgrades, upgrade_shape),
     .about = "Those that finished, oldest first."},
    {BG_LIST(BgAbsenceNews, crafts, bg_craft_news_shape), .optional = true,
     .about = "Those that were learned, oldest first."},
    {BG_LIST(BgAbsenceNews, battles, battle_shape),
     .about = "Newest first. `won` is for the player's side."},
};
static const BgShape news_shape = BG_SHAPE_WITH(
    BgAbsenceNews, news_fields, .name = "Absence",
    .about =
        "It covers the seconds after `from`, up to and with `to`. For each resource, the stock "
        "before + produced + received − eaten − lost − plundered is the stock at the end.");
static BG_BARE(absence_shape, BgAbsenceNews, "absence", BG_KIND_STRUCT, .shape = &news_shape,
               .optional = true);

static bool view_absence(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)arguments;
    *(BgAbsenceNews *)result = bg_absence(realm)->news(realm, player);
    return true;
}

static const BgAction views[] = {
    {"absence", &bg_nothing, &absence_shape, view_absence,
     .about = "What became of the city while the player was away. The last absence, until "
              "`read_absence`. Empty if there is none."},
};

const BgExtension bg_absence_actions[] = {
    BG_EXTEND(bg_commands, commands), BG_EXTEND(bg_views, views), {0}};
