// The module's part of the balance, with its ranges.
#pragma once

#include "core/extensions.h"

typedef struct {
    int32_t gone_days;
    int32_t vacation_notice_hours;
    int32_t vacation_min_days;
    int32_t vacation_max_days;
    int32_t vacation_days;
} BgAttendanceRules;

const BgAttendanceRules *bg_attendance_rules(BgRealm *realm);

extern const BgExtension bg_attendance_balance[];
