// Help for a town that is founded in a season under way.
#pragma once

#include "core/events.h"

BgEventHandler bg_welcome_latecomer;

extern const BgExtension bg_latecomer_extensions[];
