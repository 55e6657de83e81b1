// The kinds of report, and what the views show of each.
#pragma once

#include "modules/march_reports/rows.h"

extern const BgReportKind bg_march_report_kinds[BG_MARCH_REPORT_KINDS];
extern const BgReportShape bg_march_report_shape;
