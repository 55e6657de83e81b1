#include "modules/attendance/module.h"

#include "contracts/attendance.h"
#include "contracts/population.h"
#include "modules/attendance/actions.h"
#include "modules/attendance/balance.h"
#include "modules/attendance/gone.h"
#include "modules/attendance/vacation.h"

static bool is_awake(BgRealm *realm, BgPlayerId player) {
    return !bg_is_gone(realm, player) && !bg_population(realm)->is_asleep(realm, player);
}

static const BgAttendance contract = {
    .vacation_until = bg_vacation_until,
    .is_awake = is_awake,
    .is_gone = bg_is_gone,
    .cancel_notice = bg_vacation_cancel_notice,
    .note_presence = bg_watch,
    .set_banned = bg_set_banned,
};

static bool start(BgRealm *realm, BgPlayerId player, BgKit kit) {
    (void)kit;
    bg_watch(realm, player);
    return true;
}

static bool check(BgRealm *realm, BgPlayerId owner) {
    return owner.n == 0 || bg_vacation_check(realm, owner);
}

static const BgTable *const tables[] = {&bg_absentees_table, &bg_watches_table, &bg_vacations_table,
                                        &bg_vacation_timers, NULL};
static const BgSection section = {
    "attendance", 1, tables, .outlives_restart = true, .start = start, .check = check};

static const BgExtension extensions[] = {
    BG_EXTEND_WITH(bg_attendance_balance), BG_EXTEND_WITH(bg_attendance_actions), {0}};

const BgModule bg_attendance_module = {"attendance", BG_ATTENDANCE, &contract, &section,
                                       .extensions = extensions};
