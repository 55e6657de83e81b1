#include "modules/attendance/balance.h"

#include "contracts/balance_tables.h"

static const BgField fields[] = {
    {BG_INT(BgAttendanceRules, gone_days, 1, 3650)},
    {BG_INT(BgAttendanceRules, vacation_notice_hours, 0, BG_MAX_HOURS)},
    {BG_INT(BgAttendanceRules, vacation_min_days, 1, 365)},
    {BG_INT(BgAttendanceRules, vacation_max_days, 1, 365)},
    {BG_INT(BgAttendanceRules, vacation_days, 0, 365)},
};
static const BgShape shape = BG_SHAPE(BgAttendanceRules, fields);

static void check(const BgBalance *balance, BgFlaws *flaws);

static const BgBalanceTable table = {BG_CONSTANTS, &shape, .check = check};

static void check(const BgBalance *balance, BgFlaws *flaws) {
    const BgAttendanceRules *rules = bg_lines(balance, &table).items;
    if (rules->vacation_min_days > rules->vacation_max_days) {
        bg_flaw(flaws, BG_SUSPECTS(&rules->vacation_min_days, &rules->vacation_max_days),
                "vacation_min_days is more than vacation_max_days.");
    }
}

const BgAttendanceRules *bg_attendance_rules(BgRealm *realm) {
    return bg_lines(bg_balance(realm), &table).items;
}

const BgExtension bg_attendance_balance[] = {BG_EXTEND_ONE(bg_balance_tables, &table), {0}};
