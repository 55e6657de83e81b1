#include "modules/market/reports.h"

#include "contracts/forms.h"
#include "contracts/mail.h"
#include "core/clock.h"

typedef struct {
    BgReportHead head;
    BgTradeNews trade;
} Report;

static const BgField fields[] = {{BG_REPORT_HEAD(Report, head)},
                                 {BG_STRUCT(Report, trade, bg_trade_news_shape)}};
static const BgShape shape = BG_SHAPE(Report, fields);
const BgTable bg_trade_reports_table = BG_REPORT_TABLE(179, "reports", &shape);

typedef struct {
    BgTradeNews trade;
    bool bot;
    char name[BG_NAME_SIZE];
} Shown;

static const BgField shown_fields[] = {
    {BG_STRUCT(Shown, trade, bg_trade_news_shape),
     .about = "Without `partner`, the offer expired and its goods came back."},
    {BG_TEXT(Shown, name), .optional = true, .about = "Of the partner, if still in the realm."},
    {BG_BOOL(Shown, bot), .optional = true},
};
static const BgShape shown_shape = BG_SHAPE(Shown, shown_fields);
static const BgReportShape report_shape = &shown_shape;

static void show(BgRealm *realm, const BgFiledReport *filed, bool shared, void *record) {
    (void)shared;
    Shown *shown = record;
    shown->trade = ((const Report *)filed->report)->trade;
    shown->bot = bg_copy_name(realm, shown->trade.partner, shown->name);
}

static const BgReportKind kind = {"trade", &bg_trade_reports_table, &shown_shape, show};

const BgExtension bg_trade_report_kinds[] = {
    BG_EXTEND_ONE(bg_report_kinds, &kind), BG_EXTEND_ONE(bg_report_shapes, &report_shape), {0}};

void bg_report_trade(BgRealm *realm, BgPlayerId player, const BgTradeNews *news) {
    if (bg_is_human(realm, player)) {
        Report report = {{news->offer.n, bg_now(realm)}, *news};
        bg_mail(realm)->file(realm, player, &kind, &report.head);
    }
}
