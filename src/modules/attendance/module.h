// See docs/modules/attendance.md.
#pragma once

#include "core/registry.h"

extern const BgModule bg_attendance_module;
