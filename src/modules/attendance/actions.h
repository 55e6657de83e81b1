// The module's commands and views.
#pragma once

#include "core/extensions.h"

extern const BgExtension bg_attendance_actions[];
