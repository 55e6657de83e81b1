#include "contracts/chat.h"
#include "contracts/mail.h"
#include "contracts/population.h"
#include "game/actions/action.h"
#include "game/actions/city_view.h"
#include "game/actions/shapes.h"

typedef struct {
    int64_t before;
    int32_t limit;
} Page;

static const BgField page_fields[] = {
    {BG_ID(Page, before), .optional = true, .absent = BG_MAX_ID},
    {BG_INT(Page, limit, 1, 1000), .optional = true, .absent = 1000},
};
static const BgShape page_shape = BG_SHAPE(Page, page_fields);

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
static BG_BARE(reports_shape, BgList, "reports", BG_KIND_LIST, .shape = &report_shape);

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
    const Page *page = arguments;
    BgList filed = bg_mail(realm)->reports(realm, player, page->before, page->limit);
    Report *reports = bg_scratch(realm, (size_t)filed.count * sizeof *reports);
    for (int32_t i = 0; i < filed.count; i++) {
        const BgFiledReport *item = (const BgFiledReport *)filed.items + i;
        describe_report(realm, player, item->id, &item->report, &reports[i]);
    }
    *(BgList *)result = (BgList){reports, filed.count};
    return true;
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

typedef struct {
    int64_t id;
    BgPlayerId player;
    char name[BG_NAME_SIZE];
    bool sent;
    bool read;
    BgTime at;
    const char *text;
} Letter;

static const BgField letter_fields[] = {
    {BG_ID(Letter, id)},
    {BG_PLAYER(Letter, player)},
    {BG_TEXT(Letter, name), .optional = true},
    {BG_BOOL(Letter, sent)},
    {BG_BOOL(Letter, read)},
    {BG_TIME(Letter, at)},
    {BG_TEXT_POINTER(Letter, text)},
};
static const BgShape letter_shape = BG_SHAPE(Letter, letter_fields);
static BG_BARE(letters_shape, BgList, "letters", BG_KIND_LIST, .shape = &letter_shape);

static bool view_letters(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    const Page *page = arguments;
    BgList filed = bg_mail(realm)->letters(realm, player, page->before, page->limit);
    Letter *letters = bg_scratch(realm, (size_t)filed.count * sizeof *letters);
    for (int32_t i = 0; i < filed.count; i++) {
        const BgFiledLetter *item = (const BgFiledLetter *)filed.items + i;
        const BgLetter *letter = item->letter;
        letters[i] = (Letter){item->id,     letter->with, "",          letter->sent,
                              letter->read, letter->at,   letter->text};
        bg_copy_name(realm, letter->with, letters[i].name);
    }
    *(BgList *)result = (BgList){letters, filed.count};
    return true;
}

typedef struct {
    BgPlayerId player;
    const char *text;
} Draft;

static const BgField draft_fields[] = {{BG_PLAYER(Draft, player)}, {BG_TEXT_POINTER(Draft, text)}};
static const BgShape draft_shape = BG_SHAPE(Draft, draft_fields);
static BG_BARE(letter_id_shape, int64_t, "letter", BG_KIND_INT, .min = 1, .max = BG_MAX_ID,
               .optional = true);

static bool send_letter(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    const Draft *draft = arguments;
    return bg_mail(realm)->send_letter(realm, player, draft->player, draft->text, result);
}

static bool read_letters(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)result;
    return bg_mail(realm)->mark_letter_read(realm, player, *(const int64_t *)arguments);
}

const BgAction bg_mail_commands[] = {
    {"read_reports", &report_id_shape, &bg_nothing, read_reports, .kind = BG_NOTE},
    {"letter_send", &draft_shape, &letter_id_shape, send_letter, .kind = BG_SPEECH},
    {"read_letters", &letter_id_shape, &bg_nothing, read_letters, .kind = BG_NOTE},
    {0},
};

const BgAction bg_mail_views[] = {
    {"reports", &page_shape, &reports_shape, view_reports},
    {"shared_report", &bg_post_shape, &report_shape, view_shared_report},
    {"letters", &page_shape, &letters_shape, view_letters},
    {0},
};
