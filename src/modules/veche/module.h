// See docs/modules/veche.md.
#pragma once

#include "core/registry.h"

extern const BgModule bg_veche_module;
