// The module's part of the balance, with its ranges and checks.
#pragma once

#include "core/extensions.h"

extern const BgExtension bg_save_balance[];
