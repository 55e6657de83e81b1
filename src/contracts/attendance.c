#include "contracts/attendance.h"

#include "contracts/facts.h"

BG_DEFINE_CONTRACT(BG_ATTENDANCE, BG_ATTENDANCE_NAMES);
BG_DEFINE_EXTENSION_POINT(bg_vacation_bars);

bool bg_check_not_on_vacation(BgRealm *realm, BgPlayerId player) {
    BgTime until = bg_attendance(realm)->vacation_until(realm, player);
    if (until == BG_NEVER) {
        return true;
    }
    bg_refusal_set(bg_refusal(realm), BG_ON_VACATION,
                   "The town is on vacation, and takes no orders, armies or goods.");
    bg_facts(bg_refusal(realm))->available_at = until;
    return false;
}
