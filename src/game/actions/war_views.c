#include "core/contracts/mail.h"
#include "game/actions/action.h"
#include "game/actions/city_view.h"
#include "game/actions/levy_plan.h"

static const BgField question_fields[] = {
    {BG_ENUM(BgMarchPlan, mission, bg_missions), .optional = true},
    {BG_POINT(BgMarchPlan, tile)},
    {BG_TROOPS(BgMarchPlan, troops), .flat = true},
};
static const BgShape question_shape = BG_SHAPE(BgMarchPlan, question_fields);

typedef struct {
    BgProspect prospect;
    BgRefusal refusal;
} Forecast;

#define PROSPECT(member, of_kind) BG_FIELD_AT(Forecast, prospect.member, #member, of_kind)

static const BgField forecast_fields[] = {
    {PROSPECT(battle, BG_KIND_STRUCT), .shape = &bg_forecast_shape, .flat = true, .optional = true},
    {PROSPECT(seconds, BG_KIND_INT)},
    {PROSPECT(carries, BG_KIND_INT)},
    {PROSPECT(tired, BG_KIND_BOOL)},
    {PROSPECT(starving, BG_KIND_BOOL)},
    {PROSPECT(haul, BG_KIND_INT), .keys = &bg_resources, .sparse = true},
    {PROSPECT(gather_seconds, BG_KIND_INT), .optional = true},
    {BG_REFUSAL(Forecast, refusal)},
};
static const BgShape forecast_shape = BG_SHAPE(Forecast, forecast_fields);

static bool view_forecast(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    const BgWorld *world = bg_world(realm);
    Forecast *forecast = result;
    if (!world->prospect(realm, player, arguments, &forecast->prospect)) {
        return false;
    }
    // A view is undone, so it can simply try.
    bg_note_refusal(realm, world->start_march(realm, player, arguments, &(BgMarchId){0}),
                    &forecast->refusal);
    return true;
}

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
    BgReport report;
    char name[BG_NAME_SIZE]; // of the other city, if there is one
} Letter;

static const BgField letter_fields[] = {
    {BG_ID(Letter, id)},
    {BG_STRUCT(Letter, report, bg_report_shape), .flat = true},
    {BG_TEXT(Letter, name), .optional = true},
};
static const BgShape letter_shape = BG_SHAPE(Letter, letter_fields);
static BG_BARE(reports_shape, BgList, "reports", BG_KIND_LIST, .shape = &letter_shape);

static bool view_reports(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    const Page *page = arguments;
    BgList filed = bg_mail(realm)->reports(realm, player, page->before, page->limit);
    Letter *letters = bg_scratch(realm, (size_t)filed.count * sizeof *letters);
    for (int32_t i = 0; i < filed.count; i++) {
        const BgFiledReport *item = (const BgFiledReport *)filed.items + i;
        const BgReport *report = &item->report;
        bool defended = report->target.player.n == player.n;
        letters[i] = (Letter){item->id, *report};
        bg_copy_name(realm, defended ? report->fight.attacker : report->target.player,
                     letters[i].name);
    }
    *(BgList *)result = (BgList){letters, filed.count};
    return true;
}

const BgAction bg_war_views[] = {
    {"forecast", &question_shape, &forecast_shape, view_forecast},
    {"reports", &page_shape, &reports_shape, view_reports},
    {"training", &bg_levy_request_shape, &bg_levy_plan_shape, bg_view_levy},
    {0},
};
