// The Script contract, on ICU's tables.
#pragma once

#include "core/contracts/script.h"

extern const BgScript bg_unicode_script;
