// The module's part of the balance, with its ranges.
#pragma once

#include "core/extensions.h"

extern const BgExtension bg_treaties_balance[];
