#include "modules/season/module.h"

#include "contracts/actions.h"
#include "contracts/balance_tables.h"
#include "contracts/save.h"
#include "contracts/season.h"
#include "contracts/settings.h"
#include "core/clock.h"
#include "modules/season/latecomers.h"

typedef struct {
    BgFixed season_peace_share;
    BgFixed season_siege_share;
} Rules;

static const BgField rule_fields[] = {
    {BG_HUNDREDTHS(Rules, season_peace_share, 1, 45)},
    {BG_HUNDREDTHS(Rules, season_siege_share, 1, 45)},
};
static const BgShape rule_shape = BG_SHAPE(Rules, rule_fields);
static const BgBalanceTable rules_table = {BG_CONSTANTS, &rule_shape};

typedef struct {
    BgCalendar calendar;
    bool kiev_saved;
} Row;

static const BgField calendar_fields[] = {
    {BG_COUNT(BgCalendar, number), .about = "0 in a realm without end."},
    {BG_ENUM(BgCalendar, act, bg_acts)},
    {BG_ENUM(BgCalendar, result, bg_season_results), .optional = true, .about = "Once it is over."},
    {BG_INT(BgCalendar, days, 1, BG_MAX_SEASON_DAYS), .optional = true},
    {BG_TIME_OR_NEVER(BgCalendar, began_at)},
    {BG_TIME_OR_NEVER(BgCalendar, raids_at)},
    {BG_TIME_OR_NEVER(BgCalendar, siege_at)},
    {BG_TIME_OR_NEVER(BgCalendar, ends_at)},
};
static const BgShape calendar_shape = BG_SHAPE_WITH(BgCalendar, calendar_fields, .name = "Season");
static const BgField row_fields[] = {
    {BG_STRUCT(Row, calendar, calendar_shape), .flat = true},
    {BG_BOOL(Row, kiev_saved)},
};
static const BgShape row_shape = BG_SHAPE(Row, row_fields);

static BgTimerHandler end_act;

static const BgTable calendars = {72, "calendar", &row_shape, BG_ONE_PER_REALM};
static const BgTable act_timers = BG_REALM_TIMERS(73, "act_timers", end_act);

static BgCalendar calendar(BgRealm *realm) {
    // A realm that was stored before there were seasons has no row while it is being migrated.
    const Row *row = bg_get(realm, &calendars, BG_REALM, 0);
    return row ? row->calendar : bg_endless_calendar;
}

static BgTime act_ends_at(const BgCalendar *season) {
    const BgTime ends[] = {season->raids_at, season->siege_at, season->ends_at, BG_NEVER, BG_NEVER};
    return ends[season->act];
}

static void begin_act(BgRealm *realm, const Row *row) {
    const BgCalendar *season = &row->calendar;
    bg_put(realm, &calendars, BG_REALM, 0, row);
    if (bg_season_runs(season)) {
        bg_schedule(realm, &act_timers, BG_REALM, act_ends_at(season), 0);
    }
    bg_publish(realm, &(BgEvent){BG_ACT_BEGAN, bg_now(realm), BG_REALM,
                                 &(BgActNews){season->number, season->act}});
}

static bool end_act(BgRealm *realm, BgPlayerId owner, int64_t subject) {
    (void)subject;
    Row row = *(const Row *)bg_single(realm, &calendars, owner);
    row.calendar.act++;
    if (row.calendar.act == BG_ACT_OVER) {
        row.calendar.result = row.kiev_saved ? BG_SAVED : BG_FALLEN;
    }
    begin_act(realm, &row);
    return true;
}

// To the nearest hour, so that a sixth of 42 days is a week; but at least one.
static BgTime part_of(int32_t days, BgFixed share) {
    return bg_max(1, ((int64_t)days * 24 * share + BG_ONE / 2) / BG_ONE) * BG_HOUR;
}

static void begin_season(BgRealm *realm, int32_t number, int32_t days) {
    const Rules *rules = bg_lines(bg_balance(realm), &rules_table).items;
    BgTime now = bg_now(realm);
    BgTime ends_at = now + (BgTime)days * BG_DAY;
    bg_delete_all(realm, &act_timers, BG_REALM);
    begin_act(realm, &(Row){{number, BG_ACT_PEACE, BG_UNDECIDED, days, now,
                             now + part_of(days, rules->season_peace_share),
                             ends_at - part_of(days, rules->season_siege_share), ends_at}});
}

static void save_kiev(BgRealm *realm) {
    Row *row = bg_edit(realm, bg_single(realm, &calendars, BG_REALM));
    row->kiev_saved |= row->calendar.act == BG_ACT_SIEGE;
}

static bool start(BgRealm *realm, int32_t days) {
    BgCalendar season = calendar(realm);
    if (season.act != BG_ACT_ENDLESS) {
        return bg_refuse(realm, BG_WRONG_ACT,
                         "This realm has seasons already, and season %d is %s.", season.number,
                         season.act == BG_ACT_OVER ? "over: begin the next" : "under way");
    }
    if (days < 1 || days > BG_MAX_SEASON_DAYS) {
        return bg_refuse(realm, BG_OUT_OF_RANGE, "A season lasts from 1 to %d days.",
                         BG_MAX_SEASON_DAYS);
    }
    begin_season(realm, 1, days);
    return true;
}

static bool next(BgRealm *realm) {
    BgCalendar season = calendar(realm);
    if (season.act == BG_ACT_ENDLESS) {
        return bg_refuse(realm, BG_WRONG_ACT, "This realm has had no season: start its first.");
    }
    if (season.act != BG_ACT_OVER) {
        return bg_refuse(realm, BG_WRONG_ACT, "Season %d is not over: it has %lld game hours left.",
                         season.number,
                         (long long)bg_divide_up(season.ends_at - bg_now(realm), BG_HOUR));
    }
    return bg_save(realm)->reset_for_season(realm);
}

static bool open_calendar(BgRealm *realm) {
    bg_put(realm, &calendars, BG_REALM, 0, &(Row){bg_endless_calendar});
    int32_t days = bg_settings(realm)->season_days;
    return days == 0 || start(realm, days);
}

// A season that is cut short begins again under its own number.
static bool resetting(BgRealm *realm) {
    BgCalendar season = calendar(realm);
    if (season.act != BG_ACT_ENDLESS) {
        begin_season(realm, season.number + (season.act == BG_ACT_OVER), season.days);
    }
    return true;
}

static bool check(BgRealm *realm, BgPlayerId owner) {
    if (owner.n != 0) {
        return true;
    }
    BgCalendar season = calendar(realm);
    const BgTimer *timer = bg_first(realm, &act_timers, BG_REALM);
    bool in_order = season.days > 0 && season.number > 0 && season.began_at <= bg_now(realm) &&
                    season.began_at < season.raids_at && season.raids_at < season.siege_at &&
                    season.siege_at < season.ends_at &&
                    season.ends_at == season.began_at + (BgTime)season.days * BG_DAY;
    bool sound = (season.act == BG_ACT_ENDLESS ? season.number == 0 : in_order) &&
                 (season.result != BG_UNDECIDED) == (season.act == BG_ACT_OVER) &&
                 bg_count(realm, &act_timers, BG_REALM) == bg_season_runs(&season) &&
                 (!timer || timer->parked || timer->due == act_ends_at(&season));
    return sound || bg_refuse(realm, BG_DAMAGED_SAVE, "The season's acts and times disagree.");
}

static const BgTable *const tables[] = {&calendars, &act_timers, NULL};
static const BgSection section = {
    "season",
    1,
    tables,
    .outlives_restart = true,
    .outlives_reset = true,
    .open = open_calendar,
    .check = check,
    .resetting = resetting,
};

static bool view_season(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)player;
    (void)arguments;
    *(BgCalendar *)result = calendar(realm);
    return true;
}

static BG_BARE(city_shape, BgCalendar, "season", BG_KIND_STRUCT, .shape = &calendar_shape,
               .optional = true, .about = "Absent in a realm without end.");

static BgTime fill_city(BgRealm *realm, BgPlayerId player, void *members) {
    (void)player;
    *(BgCalendar *)members = calendar(realm);
    return act_ends_at(members);
}

static const BgCityMembers city_members = {&city_shape, fill_city};

static const BgAction views[] = {
    {"season", &bg_nothing, &calendar_shape, view_season,
     .about = "The season's number and act, when each act begins, and at the end its result."},
};

static const BgExtension extensions[] = {BG_EXTEND(bg_views, views),
                                         BG_EXTEND_ONE(bg_city_members, &city_members),
                                         BG_EXTEND_ONE(bg_balance_tables, &rules_table),
                                         BG_EXTEND_WITH(bg_latecomer_extensions),
                                         {0}};

static const BgSubscription subscriptions[] = {{BG_NEW_GAME_STARTED, bg_welcome_latecomer}, {0}};

static const BgSeason contract = {calendar, save_kiev, start, next};

const BgModule bg_season_module = {"season", BG_SEASON,     &contract,
                                   &section, subscriptions, .extensions = extensions};
