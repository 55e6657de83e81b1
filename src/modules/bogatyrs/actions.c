#include "modules/bogatyrs/actions.h"

#include "contracts/actions.h"
#include "modules/bogatyrs/calling.h"

static const BgField calling_fields[] = {
    {BG_BOGATYR(BgCalling, bogatyr)},
    {BG_BOGATYR_OR_NONE(BgCalling, replaces),
     .about = "One who is at home and makes way. They keep their level, and can be chosen again."},
};
static const BgShape calling_shape = BG_SHAPE(BgCalling, calling_fields);

static const BgField lesson_fields[] = {
    {BG_BOGATYR(BgLesson, bogatyr)},
    {BG_ENUM(BgLesson, quality, bg_qualities)},
};
static const BgShape lesson_shape = BG_SHAPE(BgLesson, lesson_fields);

static bool choose(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)result;
    const BgCalling *calling = arguments;
    return bg_hero_choose(realm, player, calling->bogatyr, calling->replaces);
}

static bool train(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)result;
    const BgLesson *lesson = arguments;
    return bg_hero_train(realm, player, lesson->bogatyr, lesson->quality);
}

static const BgAction commands[] = {
    {"bogatyr_choose", &calling_shape, &bg_nothing, choose,
     .about = "Takes one of `choices` into the city, or one of `friends` in another's place."},
    {"bogatyr_train", &lesson_shape, &bg_nothing, train,
     .about = "Spends a point of a bogatyr's on a quality."},
};

static const char *const place_names[] = {"home", "march", "journey", "resting"};
static const BgNames places = BG_NAMES(place_names);

static const BgField card_fields[] = {
    {BG_BOGATYR(BgBogatyrCard, id)},
    {BG_LEVEL(BgBogatyrCard, level)},
    {BG_ENUM(BgBogatyrCard, place, places)},
    {BG_COUNT(BgBogatyrCard, qualities), .keys = &bg_qualities, .flat = true},
    {BG_COUNT(BgBogatyrCard, points), .about = "To spend with `bogatyr_train`."},
    {BG_COUNT(BgBogatyrCard, experience)},
    {BG_COUNT(BgBogatyrCard, level_from), .about = "The experience at which this level began."},
    {BG_COUNT(BgBogatyrCard, next_level_at), .optional = true},
    {BG_ID(BgBogatyrCard, march), .optional = true},
    {BG_TIME_OR_NEVER(BgBogatyrCard, rests_until)},
    {BG_BOOL(BgBogatyrCard, guards), .optional = true,
     .about = "Of those at home, the one with the most heart guards the city."},
};
static const BgShape card_shape = BG_SHAPE_WITH(BgBogatyrCard, card_fields, .name = "Bogatyr");

static const BgField fellowship_fields[] = {
    {BG_LIST(BgFellowship, bogatyrs, card_shape)},
    {BG_SET(BgFellowship, choices, bg_bogatyr_keys), .about = "Those who can be taken now."},
    {BG_LIST(BgFellowship, friends, card_shape),
     .about = "Those who would come, whether or not there is room. Their `place` means nothing."},
    {BG_COUNT(BgFellowship, room), .about = "How many the city can keep."},
    {BG_LEVEL(BgFellowship, more_room_at), .optional = true, .about = "A Town Hall level."},
    {BG_TIME_OR_NEVER(BgFellowship, swap_at), .about = "Until then, nobody can be replaced."},
    {BG_COUNT(BgFellowship, most_quality), .about = "No quality is trained above it."},
};
static const BgShape fellowship_shape =
    BG_SHAPE_WITH(BgFellowship, fellowship_fields, .name = "Fellowship");

static bool view_bogatyrs(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)arguments;
    *(BgFellowship *)result = bg_fellowship(realm, player);
    return true;
}

static const BgAction views[] = {
    {"bogatyrs", &bg_nothing, &fellowship_shape, view_bogatyrs,
     .about = "The city's bogatyrs, and those who would come."},
};

typedef struct {
    BgList bogatyrs;
    int32_t bogatyr_choices;
} Members;

static const BgField member_fields[] = {
    {BG_LIST(Members, bogatyrs, card_shape)},
    {BG_SET(Members, bogatyr_choices, bg_bogatyr_keys), .optional = true,
     .about = "Those who can be taken now."},
};
static const BgShape members_shape = BG_SHAPE(Members, member_fields);

static BgTime fill_city(BgRealm *realm, BgPlayerId player, void *members) {
    BgFellowship fellowship = bg_fellowship(realm, player);
    *(Members *)members = (Members){fellowship.bogatyrs, fellowship.choices};
    BgTime changes_at = BG_NEVER;
    for (int32_t i = 0; i < fellowship.bogatyrs.count; i++) {
        changes_at =
            bg_min(changes_at, ((const BgBogatyrCard *)fellowship.bogatyrs.items)[i].rests_until);
    }
    return changes_at;
}

static const BgCityMembers city_members = {&members_shape, fill_city};

const BgExtension bg_bogatyr_actions[] = {
    BG_EXTEND(bg_commands, commands),
    BG_EXTEND(bg_views, views),
    BG_EXTEND_ONE(bg_city_members, &city_members),
    {0},
};
