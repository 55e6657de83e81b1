#include "contracts/actions.h"
#include "contracts/settings.h"
#include "core/clock.h"
#include "modules/journeys/actions.h"
#include "modules/journeys/balance.h"
#include "modules/journeys/cells.h"
#include "modules/journeys/rides.h"

static const BgField phrase_fields[] = {{BG_TEXT_POINTER(BgPhrase, en)},
                                        {BG_TEXT_POINTER(BgPhrase, ru)}};
const BgShape bg_phrase_shape = BG_SHAPE_WITH(BgPhrase, phrase_fields, .name = "Phrase",
                                              .about = "Plain text, in English and in Russian.");

static const BgField offer_fields[] = {
    {BG_TEXT_POINTER(BgOfferView, journey)},
    {BG_STRUCT(BgOfferView, title, bg_phrase_shape)},
    {BG_STRUCT(BgOfferView, hook, bg_phrase_shape)},
    {BG_BOGATYR_OR_NONE(BgOfferView, bylina), .about = "Whose bylina it is a part of."},
    {BG_COUNT(BgOfferView, part), .optional = true},
    {BG_COUNT(BgOfferView, parts), .optional = true},
    {BG_COUNT(BgOfferView, answered), .about = "The scenes that are behind it."},
    {BG_ENUM(BgOfferView, place, bg_scene_places), .about = "Of its next scene."},
    {BG_COUNT(BgOfferView, road), .about = "The seconds of riding to that scene."},
};
static const BgShape offer_shape = BG_SHAPE_WITH(BgOfferView, offer_fields, .name = "JourneyOffer");

static const BgField choice_fields[] = {
    {BG_TEXT_POINTER(BgChoiceView, choice)},
    {BG_DECIMAL(BgChoiceView, chance), .about = "Exact; 1 for a choice that tests nothing."},
    {BG_STRUCT(BgChoiceView, text, bg_phrase_shape)},
    {BG_ENUM_OR_NONE(BgChoiceView, quality, bg_qualities)},
    {BG_COUNT(BgChoiceView, difficulty), .optional = true},
    {BG_GOODS(BgChoiceView, cost), .optional = true},
    {BG_REFUSAL(BgChoiceView, refusal)},
};
static const BgShape choice_shape =
    BG_SHAPE_WITH(BgChoiceView, choice_fields, .name = "SceneChoice");

static BG_BARE(figure_shape, int32_t, "figure", BG_KIND_ENUM, .names = &bg_scene_figures);

static const BgField ride_fields[] = {
    {BG_STRUCT(BgRideView, story, offer_shape), .flat = true},
    {BG_BOGATYR(BgRideView, bogatyr)},
    {BG_BOOL(BgRideView, wounded), .optional = true},
    {BG_TIME(BgRideView, since), .about = "When the last road began."},
    {BG_TIME_OR_NEVER(BgRideView, arrives_at),
     .about = "On the road. At a scene, the members below replace it."},
    {BG_STRUCT(BgRideView, text, bg_phrase_shape), .optional = true},
    {BG_LIST(BgRideView, figures, figure_shape), .optional = true},
    {BG_LIST(BgRideView, choices, choice_shape), .optional = true},
};
static const BgShape ride_shape = BG_SHAPE_WITH(BgRideView, ride_fields, .name = "Ride");

static const BgField journeys_fields[] = {
    {BG_LIST(BgJourneysView, offers, offer_shape)},
    {BG_LIST(BgJourneysView, under_way, ride_shape)},
    {BG_LIST(BgJourneysView, lairs, bg_lair_shape), .about = "The player's own, until beaten."},
    {BG_TIME_OR_NEVER(BgJourneysView, next_offer_at)},
    {BG_COUNT(BgJourneysView, finished)},
    {BG_COUNT(BgJourneysView, opening_left), .optional = true,
     .about = "Of the first journeys, which come one after another, those not yet finished."},
};
static const BgShape journeys_shape =
    BG_SHAPE_WITH(BgJourneysView, journeys_fields, .name = "Journeys");

static BgOfferView describe_story(const BgBook *book, const BgScene *scene, int32_t answered) {
    const BgStory *story = &book->stories[scene->story];
    return (BgOfferView){story->journey, story->title, story->hook,  story->bylina, story->part,
                         story->parts,   answered,     scene->place, scene->road};
}

static BgList describe_choices(BgRealm *realm, const BgBook *book, const BgJourney *journey,
                               const BgScene *scene) {
    BgPlayerId player = bg_owner_of(journey);
    BgChoiceView *shown = bg_scratch(realm, BG_MAX_CHOICES * sizeof *shown);
    int32_t count = 0;
    BG_EACH_CHOICE(choice, book, scene) {
        BgChoiceView *one = &shown[count++];
        *one =
            (BgChoiceView){choice->choice,     bg_choice_chance(realm, journey, choice),
                           choice->text,       choice->quality,
                           choice->difficulty, bg_story_goods(realm, player, choice->price.goods)};
        bg_note_refusal(realm, bg_economy(realm)->can_afford(realm, player, one->cost),
                        &one->refusal);
    }
    return (BgList){shown, count};
}

static BgRideView describe_ride(BgRealm *realm, const BgBook *book, const BgJourney *journey) {
    const BgScene *scene = bg_scene_of(realm, book, journey);
    BgRideView ride = {describe_story(book, scene, journey->answered), journey->rider,
                       journey->wounded, journey->since, journey->arrives_at};
    if (journey->arrives_at <= bg_now(realm)) {
        int32_t *figures = bg_scratch(realm, BG_MAX_FIGURES * sizeof *figures);
        bg_read_figures(scene->figures, figures, &ride.figures.count);
        ride.figures.items = figures;
        ride.arrives_at = BG_NEVER;
        ride.text = scene->text;
        ride.choices = describe_choices(realm, book, journey, scene);
    }
    return ride;
}

static BgList list_lairs(BgRealm *realm, BgPlayerId player) {
    BgLair *lairs = bg_scratch(realm, BG_FOES_END * sizeof *lairs);
    int32_t count = 0;
    BG_SCAN (BgLair, lair, realm, &bg_lairs_table, player) {
        lairs[count++] = *lair;
    }
    return (BgList){lairs, count};
}

static bool view_journeys(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)arguments;
    // A town has no stone until its first bogatyr comes, but is shown the same.
    if (!bg_get(realm, &bg_stones_table, player, 0)) {
        bg_stone_tend(realm, player);
    }
    BgBook book = bg_book(bg_balance(realm));
    const BgStone *stone = bg_get(realm, &bg_stones_table, player, 0);
    BgList offers = bg_stone_offers(realm, player);
    BgOfferView *offered = bg_scratch(realm, (size_t)offers.count * sizeof *offered);
    for (int32_t i = 0; i < offers.count; i++) {
        const BgJourney *offer = ((const BgJourney *const *)offers.items)[i];
        offered[i] = describe_story(&book, bg_scene_of(realm, &book, offer), offer->answered);
    }
    BgRideView *rides = bg_scratch(realm, BG_BOGATYRS_END * sizeof *rides);
    // A recall may have filled it since its timer was set.
    bool is_full = offers.count == bg_journey_constants(realm)->journey_offers;
    BgJourneysView *view = result;
    *view = (BgJourneysView){{offered, offers.count},
                             {rides},
                             list_lairs(realm, player),
                             is_full ? BG_NEVER : bg_stone_next_at(realm, player),
                             stone->finished};
    BG_EACH (BgJourney, journey, realm, &bg_journeys_table, player) {
        if (journey->rider != BG_NO_BOGATYR) {
            rides[view->under_way.count++] = describe_ride(realm, &book, journey);
        }
    }
    for (int32_t i = 0; !stone->is_open && i < book.story_count; i++) {
        view->opening_left += book.stories[i].opening > stone->opened;
    }
    return true;
}

static const BgAction views[] = {
    {"journeys", &bg_nothing, &journeys_shape, view_journeys,
     .about = "What the stone at the crossroads offers, and the journeys under way."},
};

typedef struct {
    BgBogatyr bogatyr;
    const char *journey;
    BgPoint from;
    BgPoint to;
    BgTime since;
    BgTime arrives_at;
} Rider;

static const BgField rider_fields[] = {
    {BG_BOGATYR(Rider, bogatyr)},
    {BG_TEXT_POINTER(Rider, journey)},
    {BG_STRUCT(Rider, from, bg_point_shape)},
    {BG_STRUCT(Rider, to, bg_point_shape)},
    {BG_TIME(Rider, since)},
    {BG_TIME_OR_NEVER(Rider, arrives_at), .about = "Absent while a scene waits for its answer."},
};
static const BgShape rider_shape =
    BG_SHAPE_WITH(Rider, rider_fields, .name = "Rider",
                  .about = "A bogatyr on a journey. No rule reads the tiles, which are for show.");

typedef struct {
    int32_t journey_offers;
    BgList riders;
} Members;

static const BgField member_fields[] = {
    {BG_COUNT(Members, journey_offers), .about = "On the stone; 0 before the first bogatyr."},
    {BG_LIST(Members, riders, rider_shape)},
};
static const BgShape members_shape = BG_SHAPE(Members, member_fields);

// Each journey leaves the town in a direction of its own, and bends a little at each scene.
static BgPoint waypoint(BgRealm *realm, const BgJourney *journey, int32_t roads) {
    static const BgPoint winds[] = {{3, 0},  {2, 2},   {0, 3},  {-2, 2},
                                    {-3, 0}, {-2, -2}, {0, -3}, {2, -2}};
    BgPoint tile = bg_world(realm)->site(realm, bg_owner_of(journey)).tile;
    int32_t last = bg_settings(realm)->size - 1;
    for (int32_t road = 0; road < roads; road++) {
        BgPoint wind = winds[(bg_id_of(journey) * 3 + road) % BG_COUNT_OF(winds)];
        tile = (BgPoint){(int32_t)bg_clamp(tile.x + wind.x, 0, last),
                         (int32_t)bg_clamp(tile.y + wind.y, 0, last)};
    }
    return tile;
}

static BgTime fill_city(BgRealm *realm, BgPlayerId player, void *result) {
    Rider *riders = bg_scratch(realm, BG_BOGATYRS_END * sizeof *riders);
    Members *members = result;
    *members = (Members){bg_stone_offers(realm, player).count, {riders}};
    BgTime changes_at = bg_stone_next_at(realm, player);
    BG_SCAN (BgJourney, journey, realm, &bg_journeys_table, player) {
        if (journey->rider != BG_NO_BOGATYR) {
            BgTime arrives_at =
                journey->arrives_at > bg_now(realm) ? journey->arrives_at : BG_NEVER;
            riders[members->riders.count++] =
                (Rider){journey->rider,
                        journey->journey,
                        waypoint(realm, journey, journey->answered),
                        waypoint(realm, journey, journey->answered + 1),
                        journey->since,
                        arrives_at};
            changes_at = bg_min(changes_at, arrives_at);
        }
    }
    return changes_at;
}

static const BgCityMembers city_members = {&members_shape, fill_city};

const BgExtension bg_journey_views[] = {
    BG_EXTEND(bg_views, views), BG_EXTEND_ONE(bg_city_members, &city_members), {0}};
