// A player who plays the season well, with the commands and views that anyone has. A builder's
// mind runs the town on four visits a day, and this module adds the rest: an open Circle from the
// first day, a third of the people under arms by the siege, and a rally at Kiev on every visit.
#pragma once

#include "core/registry.h"

// It acts for ILYA alone, once he has a mind.
extern const BgModule champion_module;
