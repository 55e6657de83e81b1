// See docs/modules/march_reports.md.
#pragma once

#include "core/registry.h"

extern const BgModule bg_march_reports_module;
