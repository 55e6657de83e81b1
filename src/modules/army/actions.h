// The module's commands and views.
#pragma once

#include "core/extensions.h"

extern const BgExtension bg_army_commands[];
extern const BgExtension bg_training_actions[];
