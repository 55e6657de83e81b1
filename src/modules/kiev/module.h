// Kiev: the city in the middle of the map, and Kalin's host, which besieges it.
#pragma once

#include "core/registry.h"

extern const BgModule bg_kiev_module;
