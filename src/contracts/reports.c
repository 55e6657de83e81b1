#include "contracts/reports.h"

BG_DEFINE_EXTENSION_POINT(bg_report_kinds);
BG_DEFINE_EXTENSION_POINT(bg_report_shapes);

static const BgField head_fields[] = {
    {BG_TIME(BgReportHead, at)},
    {BG_BOOL(BgReportHead, read)},
    {BG_ID(BgReportHead, cause), .optional = true},
    {BG_COUNT(BgReportHead, stake), .optional = true},
};
const BgShape bg_report_head_shape = BG_SHAPE(BgReportHead, head_fields);
