#include "contracts/actions.h"
#include "contracts/treaties.h"
#include "core/clock.h"
#include "modules/world/actions.h"
#include "modules/world/forecast.h"
#include "modules/world/sending.h"

#define RALLY_FIELDS \
    {BG_INT(BgMarchPlan, rally, 1, INT32_MAX), .optional = true, \
     .about = "Opens a rally for Circle-mates to join: the seconds until its blow."}, \
    { \
        BG_ID(BgMarchPlan, join), .optional = true, \
                                  .about = "Joins the rally of this march, at the same tile." \
    }

static const BgField plan_fields[] = {
    {BG_ENUM(BgMarchPlan, mission, bg_missions)},
    {BG_POINT(BgMarchPlan, tile)},
    {BG_TROOPS(BgMarchPlan, troops)},
    {BG_GOODS(BgMarchPlan, cargo), .optional = true},
    {BG_BOGATYR_OR_NONE(BgMarchPlan, bogatyr), .about = "One who is at home, to lead it."},
    RALLY_FIELDS,
};
static const BgShape plan_shape = BG_SHAPE(BgMarchPlan, plan_fields);
static BG_BARE(march_id_shape, BgMarchId, "march", BG_KIND_INT, .min = 1, .max = BG_MAX_ID);

static bool march(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    return bg_start_march(realm, player, arguments, result);
}

static bool recall(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)result;
    return bg_recall(realm, player, *(const BgMarchId *)arguments);
}

static const BgAction commands[] = {
    {"march", &plan_shape, &march_id_shape, march,
     .about = "Sends free soldiers to a tile, all of them or none."},
    {"recall", &march_id_shape, &bg_nothing, recall,
     .about = "Turns a march round where it is. Gatherers keep what they have. A city may also "
              "send its guests home."},
};

static const BgField question_fields[] = {
    {BG_ENUM(BgMarchPlan, mission, bg_missions), .optional = true},
    {BG_POINT(BgMarchPlan, tile)},
    {BG_TROOPS(BgMarchPlan, troops), .flat = true},
    {BG_GOODS(BgMarchPlan, cargo), .flat = true},
    {BG_BOGATYR_OR_NONE(BgMarchPlan, bogatyr)},
    RALLY_FIELDS,
};
static const BgShape question_shape = BG_SHAPE(BgMarchPlan, question_fields);

static const char *const doubt_names[] = {"defenders",   "stores", "own_army",
                                          "others_army", "mates",  "regiment"};
static const BgNames doubts = BG_NAMES(doubt_names);

#define PROSPECT(member, of_kind) BG_FIELD_AT(BgForecastView, prospect.member, #member, of_kind)

static const BgField forecast_fields[] = {
    {PROSPECT(battle, BG_KIND_STRUCT), .shape = &bg_forecast_shape, .flat = true, .optional = true},
    {PROSPECT(seconds, BG_KIND_INT), .about = "On the road, one way."},
    {PROSPECT(wait_seconds, BG_KIND_INT), .optional = true,
     .about = "At the road's end, for a rally's blow or until an outpost has had its warning. "
              "Waiting does not tire."},
    {PROSPECT(carries, BG_KIND_INT)},
    {PROSPECT(tired, BG_KIND_BOOL)},
    {PROSPECT(starving, BG_KIND_BOOL)},
    {PROSPECT(bonus, BG_KIND_INT), .min = INT32_MIN, .max = INT32_MAX, .keys = &bg_troop_types,
     .sparse = true, .optional = true,
     .about = "The percents that the bogatyr and other effects add to an attack."},
    {PROSPECT(haul, BG_KIND_INT), .keys = &bg_resources, .sparse = true},
    {PROSPECT(no_room, BG_KIND_INT), .keys = &bg_resources, .sparse = true, .optional = true},
    {PROSPECT(gain_limited, BG_KIND_BOOL), .optional = true,
     .about = "The target is a former Circle-mate, and the limit on gains has cut `haul`."},
    {PROSPECT(captives, BG_KIND_INT), .optional = true,
     .about = "Whom a victory would free, within the daily limit. A rally shares them by head."},
    {PROSPECT(turns_back, BG_KIND_ENUM), .names = &bg_turn_reasons, .optional = true},
    {PROSPECT(may_change, BG_KIND_SET), .names = &doubts, .optional = true,
     .about = "Why the march may turn out otherwise. With any of these, `risk` is never `none` or "
              "`hopeless`."},
    {PROSPECT(gather_seconds, BG_KIND_INT), .optional = true},
    {PROSPECT(learned_at, BG_KIND_INT), .optional = true,
     .about = "When the player learned what a forecast for a human city rests on."},
    {BG_TIME_OR_NEVER(BgForecastView, age), .about = "The seconds since then."},
    {BG_BOOL(BgForecastView, ends_protection), .optional = true,
     .about = "Sending this would end the player's own protection or truce."},
    {BG_REFUSAL(BgForecastView, refusal)},
};
static const BgShape forecast_shape = BG_SHAPE_WITH(
    BgForecastView, forecast_fields, .name = "Forecast",
    .about = "The members from `luck_steps` on are there only for an attack. With `join` they are "
             "for the whole rally, but `losses` and `haul` are this army's part.");

// A view is undone, so it can simply try.
static bool try_sending(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan,
                        BgForecastView *forecast) {
    BgStanding before = bg_treaties(realm)->standing(realm, player);
    bg_note_refusal(realm, bg_start_march(realm, player, plan, &(BgMarchId){0}),
                    &forecast->refusal);
    BgStanding after = bg_treaties(realm)->standing(realm, player);
    forecast->ends_protection =
        before.protected_until != after.protected_until || before.truce_until != after.truce_until;
    if (forecast->prospect.learned_at != 0) {
        forecast->age = bg_now(realm) - forecast->prospect.learned_at;
    }
    return true;
}

static bool view_forecast(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    BgForecastView *forecast = result;
    return bg_prospect(realm, player, arguments, &forecast->prospect) &&
           try_sending(realm, player, arguments, forecast);
}

static bool view_route(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    BgForecastView *forecast = result;
    return bg_measure_route(realm, player, arguments, &forecast->prospect) &&
           try_sending(realm, player, arguments, forecast);
}

static const BgAction views[] = {
    {"forecast", &question_shape, &forecast_shape, view_forecast,
     .about = "What would come of a march, attack by default, with these troops and a transport's "
              "cargo."},
    {"route", &question_shape, &forecast_shape, view_route,
     .about = "Like `forecast`, but with no battle or haul, so it also answers for a city never "
              "scouted."},
};

const BgExtension bg_march_actions[] = {
    BG_EXTEND(bg_commands, commands), BG_EXTEND(bg_views, views), {0}};
