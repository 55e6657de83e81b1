// The books of fair war: who may answer whom, and what has been taken from each town, kept from
// events alone. Every attack, battle and delivery is held to them.
#pragma once

#include "support/driver.h"

// For `game.extra`, in a realm that is opened just after referee_open.
extern const BgModule referee_module;
void referee_open(void);

// Holds the rules' own idea of who may answer, and of each sleeping town, against the books.
void referee_audit(void);
