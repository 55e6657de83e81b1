// The view `kiev`.
#pragma once

#include "modules/kiev/siege.h"

extern const BgExtension bg_kiev_views[];
