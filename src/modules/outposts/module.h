// Outposts: the forts that Circles take from the Horde and from one another.
#pragma once

#include "core/registry.h"

extern const BgModule bg_outposts_module;
