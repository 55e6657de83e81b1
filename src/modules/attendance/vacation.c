#include "modules/attendance/vacation.h"

#include "contracts/attendance.h"
#include "contracts/facts.h"
#include "contracts/population.h"
#include "contracts/season.h"
#include "contracts/settings.h"
#include "contracts/treaties.h"
#include "contracts/world.h"
#include "core/clock.h"
#include "modules/attendance/balance.h"
#include "modules/attendance/gone.h"

static const BgField fields[] = {
    {BG_TIME_OR_NEVER(BgVacation, from)}, {BG_TIME_OR_NEVER(BgVacation, until)},
    {BG_BOOL(BgVacation, begun)},         {BG_INT(BgVacation, days_used, 0, 100000)},
    {BG_TIME(BgVacation, renewed_at)},
};
static const BgShape shape = BG_SHAPE(BgVacation, fields);

// With id 0, for each who has ever given notice.
const BgTable bg_vacations_table = {134, "vacations", &shape, BG_MANY_PER_PLAYER};

typedef struct {
    BgTime from;
    BgTime until;
} Period;

// The span that has its own allowance of days: the season, or else each year from the end of the
// last season or the realm's start.
static Period period(BgRealm *realm) {
    BgCalendar calendar = bg_calendar(realm);
    if (bg_season_runs(&calendar)) {
        return (Period){calendar.began_at, calendar.ends_at};
    }
    BgTime first = calendar.act == BG_ACT_OVER ? calendar.ends_at : 0;
    BgTime year = bg_real_seconds(realm, (int64_t)365 * BG_DAY);
    BgTime from = first + (bg_now(realm) - first) / year * year;
    return (Period){from, bg_min(from + year, BG_NEVER)};
}

BgVacation bg_vacation(BgRealm *realm, BgPlayerId player) {
    const BgVacation *row = bg_get(realm, &bg_vacations_table, player, 0);
    return row ? *row : (BgVacation){BG_NEVER, BG_NEVER};
}

BgTime bg_vacation_until(BgRealm *realm, BgPlayerId player) {
    BgVacation vacation = bg_vacation(realm, player);
    return vacation.begun ? vacation.until : BG_NEVER;
}

static int32_t days_used(BgRealm *realm, const BgVacation *vacation) {
    return vacation->renewed_at == period(realm).from ? vacation->days_used : 0;
}

// A day that has begun counts whole.
static int32_t days_until(BgRealm *realm, const BgVacation *vacation, BgTime end) {
    return (int32_t)bg_divide_up(end - vacation->from, bg_real_seconds(realm, BG_DAY));
}

int32_t bg_vacation_days_left(BgRealm *realm, BgPlayerId player) {
    BgVacation vacation = bg_vacation(realm, player);
    int32_t booked = days_until(realm, &vacation, vacation.until);
    return (int32_t)bg_max(
        bg_attendance_rules(realm)->vacation_days - days_used(realm, &vacation) - booked, 0);
}

BgTime bg_vacation_soonest(BgRealm *realm, BgPlayerId player) {
    int64_t hours = bg_attendance_rules(realm)->vacation_notice_hours;
    BgTime answerable = bg_treaties(realm)->standing(realm, player).answerable_until;
    return bg_max(bg_min(bg_now(realm) + bg_real_seconds(realm, hours * BG_HOUR), BG_NEVER),
                  answerable == BG_NEVER ? 0 : answerable);
}

static bool is_unbarred(BgRealm *realm, BgPlayerId player) {
    BG_EACH_EXTENSION (realm, bg_vacation_bars, bar) {
        if (!bar->allows(realm, player)) {
            return false;
        }
    }
    return true;
}

bool bg_vacation_is_allowed(BgRealm *realm, BgPlayerId player, int32_t days) {
    const BgAttendanceRules *rules = bg_attendance_rules(realm);
    if (days < rules->vacation_min_days || days > rules->vacation_max_days) {
        return bg_refuse(realm, BG_OUT_OF_RANGE,
                         "Field \"days\" must be a whole number from %d to %d.",
                         rules->vacation_min_days, rules->vacation_max_days);
    }
    if (!bg_check_not_on_vacation(realm, player)) {
        return false;
    }
    if (bg_vacation(realm, player).from != BG_NEVER) {
        return bg_refuse(realm, BG_VACATION_PLANNED,
                         "Notice of a vacation is already given; vacation_end withdraws it.");
    }
    int32_t left = bg_vacation_days_left(realm, player);
    if (days > left) {
        bg_refusal_set(bg_refusal(realm), BG_NO_VACATION_DAYS, "Days of vacation left: %d.", left);
        bg_facts(bg_refusal(realm))->limit = left;
        bg_facts(bg_refusal(realm))->available_at = period(realm).until;
        return false;
    }
    return is_unbarred(realm, player) &&
           (bg_vacation_soonest(realm, player) + bg_real_seconds(realm, days * BG_DAY) < BG_NEVER ||
            bg_refuse(realm, BG_OUT_OF_RANGE, "So many \"days\" pass the end of time."));
}

// Keeps the timer in step with the row.
static void keep(BgRealm *realm, BgPlayerId player, BgVacation vacation) {
    bg_put(realm, &bg_vacations_table, player, 0, &vacation);
    bg_delete_all(realm, &bg_vacation_timers, player);
    if (vacation.from != BG_NEVER) {
        bg_schedule(realm, &bg_vacation_timers, player,
                    vacation.begun ? vacation.until : vacation.from, 0);
    }
    bg_announce(realm, BG_VACATION_CHANGED, player);
}

bool bg_vacation_give_notice(BgRealm *realm, BgPlayerId player, int32_t days) {
    if (!bg_vacation_is_allowed(realm, player, days)) {
        return false;
    }
    BgVacation vacation = bg_vacation(realm, player);
    vacation.from = bg_vacation_soonest(realm, player);
    vacation.until = vacation.from + bg_real_seconds(realm, days * BG_DAY);
    keep(realm, player, vacation);
    return true;
}

static void close_with(BgRealm *realm, BgPlayerId player, int32_t days) {
    BgVacation vacation = bg_vacation(realm, player);
    keep(realm, player,
         (BgVacation){BG_NEVER, BG_NEVER, false, days_used(realm, &vacation) + days,
                      period(realm).from});
}

void bg_vacation_cancel_notice(BgRealm *realm, BgPlayerId player) {
    BgVacation vacation = bg_vacation(realm, player);
    if (vacation.from != BG_NEVER && !vacation.begun) {
        close_with(realm, player, 0);
    }
}

// Coming back at once costs the shortest vacation, or it would be a shield for a night.
static void wake(BgRealm *realm, BgPlayerId player) {
    BgVacation vacation = bg_vacation(realm, player);
    bg_population(realm)->wake(realm, player, vacation.from);
    close_with(realm, player,
               (int32_t)bg_max(days_until(realm, &vacation, bg_now(realm)),
                               bg_attendance_rules(realm)->vacation_min_days));
    bg_watch(realm, player);
}

bool bg_vacation_end(BgRealm *realm, BgPlayerId player) {
    BgVacation vacation = bg_vacation(realm, player);
    if (vacation.from == BG_NEVER) {
        return bg_refuse(realm, BG_NO_VACATION, "The town has no vacation, nor notice of one.");
    }
    (vacation.begun ? wake : bg_vacation_cancel_notice)(realm, player);
    return true;
}

// Guests who have come since the notice go home: nobody else can call a vacation off.
static bool comes_due(BgRealm *realm, BgPlayerId player, int64_t subject) {
    (void)subject;
    BgVacation vacation = bg_vacation(realm, player);
    if (vacation.begun) {
        wake(realm, player);
        return true;
    }
    bg_world(realm)->send_guests_home(realm, player);
    if (is_unbarred(realm, player)) {
        bg_population(realm)->put_to_sleep(realm, player);
        vacation.begun = true;
        keep(realm, player, vacation);
    } else {
        close_with(realm, player, 0);
    }
    return true;
}

const BgTable bg_vacation_timers = BG_TIMERS(135, "vacation_timers", comes_due);

bool bg_vacation_check(BgRealm *realm, BgPlayerId player) {
    BgVacation vacation = bg_vacation(realm, player);
    bool planned = vacation.from != BG_NEVER;
    return (bg_count(realm, &bg_vacation_timers, player) == planned &&
            (planned ? vacation.from < vacation.until && vacation.until != BG_NEVER
                     : !vacation.begun && vacation.until == BG_NEVER)) ||
           bg_refuse(realm, BG_DAMAGED_SAVE, "A vacation needs a beginning, an end and one timer.");
}
