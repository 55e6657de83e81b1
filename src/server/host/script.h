// The Script contract, on ICU's tables.
#pragma once

#include "contracts/script.h"

extern const BgScript bg_unicode_script;
