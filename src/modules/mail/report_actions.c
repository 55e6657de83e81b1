#include "contracts/actions.h"
#include "contracts/chat.h"
#include "contracts/mail.h"
#include "contracts/population.h"
#include "core/page.h"
#include "modules/mail/actions.h"

typedef struct {
    int64_t id;
    BgPlayerId owner;
    BgReport report;
    BgFixed power_after_luck;
    int32_t dead; // of the owner's soldiers
    BgTime regrowth_seconds;
    bool bot;                     // whether the other side is a neighbour
    char name[BG_NAME_SIZE];      // of the other side, if that is a city
    char host_name[BG_NAME_SIZE]; // of the mate's city that the owner's guests defended
} Report;

static const BgField report_fields[] = {
    {BG_ID(Report, id)},
    {BG_PLAYER(Report, owner)},
    {BG_STRUCT(Report, report, bg_report_shape), .flat = true},
    {BG_DECIMAL(Report, power_after_luck), .optional = true, .absent = BG_UNTOLD},
    {BG_COUNT(Report, dead), .optional = true},
    {BG_TIME_OR_NEVER(Report, regrowth_seconds)},
    {BG_TEXT(Report, name), .optional = true},
    {BG_BOOL(Report, bot), .optional = true},
    {BG_TEXT(Report, host_name), .optional = true},
};
static const BgShape report_shape = BG_SHAPE(Report, report_fields);

static const BgField reports_fields[] = {
    {BG_FIELD_AT(BgListPage, items, "reports", BG_KIND_LIST), .shape = &report_shape},
    {BG_BOOL(BgListPage, more), .optional = true},
};
static const BgShape reports_shape = BG_SHAPE(BgListPage, reports_fields);

static void describe_fight(BgRealm *realm, const BgReportedFight *fight, Report *view) {
    bool attacked = fight->attacker.n == view->owner.n;
    view->power_after_luck = bg_battle(realm)->power_after_luck(&fight->battle);
    view->dead = bg_troops_total(attacked ? fight->battle.attacker.losses : fight->own_losses) -
                 bg_troops_total(fight->wounded);
    if (view->dead > 0) {
        view->regrowth_seconds = bg_population(realm)->regrowth(realm, view->dead);
    }
}

static void describe_report(BgRealm *realm, BgPlayerId owner, int64_t id, const BgReport *report,
                            Report *view) {
    BgPlayerId city = report->target.player;
    BgPlayerId visitor = report->sender.n != 0 ? report->sender : report->fight.attacker;
    bool visited = visitor.n != 0 && visitor.n != owner.n;
    *view = (Report){id, owner, *report, BG_UNTOLD, .regrowth_seconds = BG_NEVER};
    if (report->fight.battle_id.n != 0) {
        describe_fight(realm, &report->fight, view);
    }
    view->bot = bg_copy_name(realm, visited ? visitor : city, view->name);
    bg_copy_name(realm, visited && city.n != owner.n ? city : BG_REALM, view->host_name);
}

static bool view_reports(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    const BgMailPage *page = arguments;
    BgList filed = bg_mail(realm)->reports(realm, player, page->before, page->limit + 1);
    Report *reports = bg_scratch(realm, (size_t)filed.count * sizeof *reports);
    for (int32_t i = 0; i < filed.count; i++) {
        const BgFiledReport *item = (const BgFiledReport *)filed.items + i;
        describe_report(realm, player, item->id, &item->report, &reports[i]);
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
    const BgReport *report = bg_mail(realm)->report(realm, message->from, message->report);
    if (!report) {
        return bg_refuse(realm, BG_UNKNOWN_REPORT,
                         "That message shares no report, or one no longer kept.");
    }
    // What came home later, and whether the owner has read it, were not shared.
    BgReport shared = *report;
    shared.home = (BgHomecoming){0};
    shared.read = true;
    describe_report(realm, message->from, message->report, &shared, result);
    return true;
}

static BG_BARE(report_id_shape, int64_t, "report", BG_KIND_INT, .min = 1, .max = BG_MAX_ID,
               .optional = true);

static bool read_reports(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)result;
    return bg_mail(realm)->mark_read(realm, player, *(const int64_t *)arguments);
}

static const BgAction commands[] = {
    {"read_reports", &report_id_shape, &bg_nothing, read_reports, .kind = BG_NOTE},
};

static const BgAction views[] = {
    {"reports", &bg_mail_page_shape, &reports_shape, view_reports},
    {"shared_report", &bg_post_shape, &report_shape, view_shared_report},
};

const BgExtension bg_report_actions[] = {
    BG_EXTEND(bg_commands, commands), BG_EXTEND(bg_views, views), {0}};
