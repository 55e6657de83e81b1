#include "contracts/actions.h"
#include "contracts/chat.h"
#include "contracts/mail.h"
#include "core/json.h"
#include "core/page.h"
#include "modules/mail/actions.h"

typedef struct {
    int64_t id;
    BgPlayerId owner;
    const char *kind;
    BgTime at;
    bool read;
    BgPart shown; // what its kind adds
} Report;

static const BgField report_fields[] = {
    {BG_ID(Report, id)},
    {BG_PLAYER(Report, owner), .about = "The player whose report it is."},
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the field is the pointer
    {BG_TEXT_POINTER(Report, kind), .choices = &bg_report_kinds},
    {BG_TIME(Report, at)},
    {BG_BOOL(Report, read)},
};

static void write_shown(BgBuffer *out, const void *record) {
    BgPart shown = ((const Report *)record)->shown;
    bg_json_members(out, shown.shape, shown.record);
}

static const BgShape report_shape = BG_SHAPE_WITH(
    Report, report_fields, .write_more = write_shown, .more = &bg_report_shapes,
    .one_of_more = true, .name = "Report", .about = "Its `kind` says which other members it has.");
static const BgField reports_fields[] = {
    {BG_FIELD_AT(BgListPage, items, "reports", BG_KIND_LIST), .shape = &report_shape},
    {BG_BOOL(BgListPage, more), .optional = true,
     .about = "Given if the list goes on past this page, which holds at most 512 KiB."},
};
static const BgShape reports_shape = BG_SHAPE(BgListPage, reports_fields);

// Whether the owner has read it is not shared.
static Report describe(BgRealm *realm, const BgFiledReport *filed, bool shared) {
    const BgReportKind *kind = filed->kind;
    void *shown = bg_scratch(realm, kind->shown->size);
    bg_shape_clear(kind->shown, shown);
    kind->show(realm, filed, shared, shown);
    return (Report){filed->id,
                    filed->owner,
                    kind->name,
                    filed->report->at,
                    shared || filed->report->read,
                    {kind->shown, shown}};
}

static bool view_reports(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    const BgMailPage *page = arguments;
    BgList filed = bg_mail(realm)->reports(realm, player, page->before, page->limit + 1);
    Report *reports = bg_scratch(realm, (size_t)filed.count * sizeof *reports);
    for (int32_t i = 0; i < filed.count; i++) {
        reports[i] = describe(realm, (const BgFiledReport *)filed.items + i, false);
    }
    return bg_take_page(realm, &report_shape, (BgList){reports, filed.count}, page->limit, result);
}

static bool view_shared_report(BgRealm *realm, BgPlayerId player, const void *arguments,
                               void *result) {
    const BgPost *post = arguments;
    BgList later;
    if (!bg_chat(realm)->history(realm, player, post->channel, post->message - 1, &later)) {
        return false;
    }
    const BgMessage *message = later.count > 0 ? *(const BgMessage *const *)later.items : NULL;
    if (!message || message->number != post->message) {
        return bg_refuse(realm, BG_UNKNOWN_MESSAGE, "That channel has no message %lld.",
                         (long long)post->message);
    }
    const BgFiledReport *report = bg_mail(realm)->report(realm, message->from, message->report);
    if (!report) {
        return bg_refuse(realm, BG_UNKNOWN_REPORT,
                         "That message shares no report, or one no longer kept.");
    }
    *(Report *)result = describe(realm, report, true);
    return true;
}

static BG_BARE(report_id_shape, int64_t, "report", BG_KIND_INT, .min = 1, .max = BG_MAX_ID,
               .optional = true);

static bool read_reports(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)result;
    return bg_mail(realm)->mark_read(realm, player, *(const int64_t *)arguments);
}

static const BgAction commands[] = {
    {"read_reports", &report_id_shape, &bg_nothing, read_reports, .kind = BG_NOTE,
     .about = "Marks one report as read or, with none named, all."},
};

static const BgAction views[] = {
    {"reports", &bg_mail_page_shape, &reports_shape, view_reports,
     .about = "The player's reports, newest first. Up to `limit` reports with ids below `before`."},
    {"shared_report", &bg_post_shape, &report_shape, view_shared_report,
     .about = "The report that a message shares, as its owner has it."},
};

const BgExtension bg_report_actions[] = {
    BG_EXTEND(bg_commands, commands), BG_EXTEND(bg_views, views), {0}};
