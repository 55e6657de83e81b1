#include "modules/horde/news.h"

#include "contracts/forms.h"
#include "contracts/mail.h"
#include "core/clock.h"

typedef struct {
    BgReportHead head;
    BgRaidNews raid;
} Report;

static const BgField report_fields[] = {{BG_REPORT_HEAD(Report, head)},
                                        {BG_STRUCT(Report, raid, bg_raid_news_shape)}};
static const BgShape report_shape = BG_SHAPE(Report, report_fields);

const BgTable bg_raid_reports_table = BG_REPORT_TABLE(77, "reports", &report_shape);

typedef struct {
    BgRaidNews raid;
    bool bot;
    char name[BG_NAME_SIZE];
} Shown;

static const BgField shown_fields[] = {
    {BG_STRUCT(Shown, raid, bg_raid_news_shape)},
    {BG_TEXT(Shown, name), .optional = true, .about = "Of `raid.other`, if still in the realm."},
    {BG_BOOL(Shown, bot), .optional = true},
};
static const BgShape shown_shape = BG_SHAPE(Shown, shown_fields);
static const BgReportShape shown = &shown_shape;

static void show(BgRealm *realm, const BgFiledReport *filed, bool shared, void *record) {
    (void)shared;
    Shown *out = record;
    out->raid = ((const Report *)(const void *)filed->report)->raid;
    out->bot = bg_copy_name(realm, out->raid.other, out->name);
}

static const BgReportKind kind = {"horde", &bg_raid_reports_table, &shown_shape, show,
                                  .of_battle = true};

const BgExtension bg_raid_reports[] = {
    BG_EXTEND_ONE(bg_report_kinds, &kind), BG_EXTEND_ONE(bg_report_shapes, &shown), {0}};

void bg_tell_of_raid(BgRealm *realm, BgPlayerId player, const BgRaidNews *news) {
    Report report = {{.at = bg_now(realm)}, *news};
    bg_mail(realm)->file(realm, player, &kind, &report.head);
    bg_publish(realm, &(BgEvent){BG_RAID_NEWS, bg_now(realm), player, news});
}
