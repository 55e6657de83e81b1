#include "modules/attendance/actions.h"

#include "contracts/actions.h"
#include "modules/attendance/balance.h"
#include "modules/attendance/vacation.h"

typedef struct {
    BgTime from;
    BgTime until;
    bool begun;
} Span;

static const BgField span_fields[] = {
    {BG_TIME(Span, from)},
    {BG_TIME(Span, until)},
    {BG_BOOL(Span, begun), .about = "False while it is only a notice."},
};
static const BgShape span_shape = BG_SHAPE_WITH(Span, span_fields, .name = "Vacation");

static Span span_of(BgRealm *realm, BgPlayerId player) {
    BgVacation vacation = bg_vacation(realm, player);
    return vacation.from == BG_NEVER ? (Span){0}
                                     : (Span){vacation.from, vacation.until, vacation.begun};
}

static BG_BARE(days_shape, int32_t, "days", BG_KIND_INT, .min = 1, .max = 365,
               .about = "Real days, from `vacation_min_days` to `vacation_max_days`.");

static bool start(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    bool given = bg_vacation_give_notice(realm, player, *(const int32_t *)arguments);
    *(Span *)result = span_of(realm, player);
    return given;
}

static bool end(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)arguments, (void)result;
    return bg_vacation_end(realm, player);
}

typedef struct {
    int32_t days_left;
    BgTime would_begin_at;
    BgRefusal refusal;
} Terms;

static const BgField terms_fields[] = {
    {BG_COUNT(Terms, days_left), .about = "Less those of the present notice or vacation."},
    {BG_TIME(Terms, would_begin_at), .about = "If notice were given now."},
    {BG_REFUSAL(Terms, refusal), .about = "What the shortest vacation would meet."},
};
static const BgShape terms_shape = BG_SHAPE(Terms, terms_fields);

static bool view_terms(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)arguments;
    Terms *terms = result;
    terms->days_left = bg_vacation_days_left(realm, player);
    terms->would_begin_at = bg_vacation_soonest(realm, player);
    int32_t shortest = bg_attendance_rules(realm)->vacation_min_days;
    bg_note_refusal(realm, bg_vacation_is_allowed(realm, player, shortest), &terms->refusal);
    return true;
}

static BG_BARE(member_shape, Span, "vacation", BG_KIND_STRUCT, .shape = &span_shape,
               .optional = true, .about = "The town's vacation, or the notice of one.");

static BgTime fill_city(BgRealm *realm, BgPlayerId player, void *members) {
    *(Span *)members = span_of(realm, player);
    BgVacation vacation = bg_vacation(realm, player);
    return vacation.begun ? vacation.until : vacation.from;
}

static const BgAction commands[] = {
    {"vacation_start", &days_shape, &span_shape, start,
     .about = "Gives notice of a vacation, in which the town sleeps and is closed to new attacks "
              "and to goods. A march or an offer cancels the notice."},
    {"vacation_end", &bg_nothing, &bg_nothing, end, .on_vacation = true,
     .about = "Ends the vacation at once, or withdraws its notice."},
};
static const BgAction views[] = {
    {"vacation", &bg_nothing, &terms_shape, view_terms,
     .about = "The terms on which the player could go on vacation now."},
};
static const BgCityMembers city_members = {&member_shape, fill_city};

const BgExtension bg_attendance_actions[] = {BG_EXTEND(bg_commands, commands),
                                             BG_EXTEND(bg_views, views),
                                             BG_EXTEND_ONE(bg_city_members, &city_members),
                                             {0}};
