#include "modules/journeys/stone.h"

#include "contracts/settings.h"
#include "core/clock.h"
#include "core/transaction.h"
#include "modules/journeys/balance.h"

static const BgField stone_fields[] = {
    {BG_COUNT(BgStone, opened)},
    {BG_BOOL(BgStone, is_open)},
    {BG_INT(BgStone, owed, 0, 100)},
    {BG_INT(BgStone, drawn, 0, INT32_MAX - 1)},
    {BG_INT(BgStone, round, 0, INT32_MAX - 1)},
    {BG_INT(BgStone, dealt, 0, BG_MAX_ID)},
    {BG_INT(BgStone, answers, 0, INT32_MAX - 1)},
    {BG_INT(BgStone, finished, 0, INT32_MAX - 1)},
    {BG_INT(BgStone, bylinas, 0, INT32_MAX - 1)},
    {BG_INT(BgStone, parts, 0, 100), .keys = &bg_bogatyr_keys, .sparse = true},
};
static const BgShape stone_shape = BG_SHAPE(BgStone, stone_fields);

static const BgField journey_fields[] = {
    {BG_TEXT(BgJourney, journey)},
    {BG_TEXT(BgJourney, scene)},
    {BG_BOGATYR_OR_NONE(BgJourney, rider)},
    {BG_INT(BgJourney, answered, 0, BG_MAX_LIST_LINES)},
    {BG_BOOL(BgJourney, wounded), .optional = true},
    {BG_TIME(BgJourney, since), .optional = true},
    {BG_TIME(BgJourney, arrives_at), .optional = true},
};
static const BgShape journey_shape = BG_SHAPE(BgJourney, journey_fields);

static BgTimerHandler gain_offer;

// With id 0.
const BgTable bg_stones_table = {151, "stones", &stone_shape, BG_MANY_PER_PLAYER};
const BgTable bg_journeys_table = {152, "journeys", &journey_shape, BG_MANY_PER_PLAYER};
const BgTable bg_stone_timers = BG_TIMERS(153, "stone_timers", gain_offer);

BgStone *bg_stone(BgRealm *realm, BgPlayerId player) {
    const BgStone *stone = bg_get(realm, &bg_stones_table, player, 0);
    return bg_edit(realm,
                   stone ? stone : bg_put(realm, &bg_stones_table, player, 0, &(BgStone){0}));
}

BgRandom bg_journey_dice(BgRealm *realm, BgPlayerId player, const BgTable *purpose, int32_t turn) {
    return bg_random(bg_secret_seed(realm, 0), purpose->number,
                     (uint64_t)player.n << 32 | (uint32_t)turn);
}

typedef struct {
    BgRealm *realm;
    BgPlayerId player;
    BgStone *stone;
    BgBook book;
} Drawing;

static uint64_t shuffle_of(const Drawing *drawing) {
    BgRandom dice =
        bg_journey_dice(drawing->realm, drawing->player, &bg_stones_table, drawing->stone->round);
    return bg_random_next(&dice);
}

// A story's place in the round, from 1. So a round needs no list, and stories may come and go.
static int64_t rank_of(const BgStory *story, uint64_t shuffle) {
    return (int64_t)(bg_mix(story->key ^ shuffle) % BG_MAX_ID) + 1;
}

static bool has_come(const Drawing *drawing, const BgStory *story) {
    BG_SCAN (BgJourney, journey, drawing->realm, &bg_journeys_table, drawing->player) {
        if (strcmp(journey->journey, story->journey) == 0) {
            return true;
        }
    }
    return false;
}

static const BgStory *next_short(const Drawing *drawing) {
    uint64_t shuffle = shuffle_of(drawing);
    const BgStory *next = NULL;
    int64_t lowest = INT64_MAX;
    for (int32_t i = 0; i < drawing->book.story_count; i++) {
        const BgStory *story = &drawing->book.stories[i];
        int64_t rank = rank_of(story, shuffle);
        bool was_opening = story->opening != 0 && drawing->stone->round == 0;
        if (story->bylina == BG_NO_BOGATYR && !was_opening && rank > drawing->stone->dealt &&
            rank < lowest && !has_come(drawing, story)) {
            next = story;
            lowest = rank;
        }
    }
    return next;
}

static bool is_next_part(const BgStone *stone, const BgStory *story) {
    return story->bylina != BG_NO_BOGATYR && story->part == stone->parts[story->bylina - 1] + 1;
}

// A bylina that is begun goes on. Otherwise that of a bogatyr whom the town lacks comes first.
static const BgStory *next_part(const Drawing *drawing) {
    uint64_t shuffle = shuffle_of(drawing);
    const BgStory *next = NULL;
    int64_t highest = 0;
    for (int32_t i = 0; i < drawing->book.story_count; i++) {
        const BgStory *story = &drawing->book.stories[i];
        if (!is_next_part(drawing->stone, story) || has_come(drawing, story)) {
            continue;
        }
        bool kept =
            bg_bogatyrs(drawing->realm)->is_kept(drawing->realm, drawing->player, story->bylina);
        int64_t rank = (2 * story->part + !kept) * BG_MAX_ID + rank_of(story, shuffle);
        if (rank > highest) {
            next = story;
            highest = rank;
        }
    }
    return next;
}

// Bylinas and short journeys take turns while there are both.
static const BgStory *next_of_round(const Drawing *drawing) {
    const BgStory *part = next_part(drawing);
    const BgStory *story = part && drawing->stone->drawn % 2 == 0 ? NULL : next_short(drawing);
    if (story) {
        drawing->stone->dealt = rank_of(story, shuffle_of(drawing));
    }
    return story ? story : part;
}

static bool bylinas_are_told(const Drawing *drawing) {
    for (int32_t i = 0; i < drawing->book.story_count; i++) {
        if (is_next_part(drawing->stone, &drawing->book.stories[i])) {
            return false;
        }
    }
    return true;
}

static const BgStory *draw(const Drawing *drawing) {
    const BgStory *story = next_of_round(drawing);
    if (story || !bylinas_are_told(drawing)) {
        return story;
    }
    BgStone *stone = drawing->stone;
    BgStone before = *stone;
    stone->round++;
    stone->dealt = 0;
    memset(stone->parts, 0, sizeof stone->parts);
    story = next_of_round(drawing);
    // Where every story is on offer already, no round begins.
    if (!story) {
        *stone = before;
    }
    return story;
}

static void offer(const Drawing *drawing, const BgStory *story) {
    BgJourney journey = {0};
    memcpy(journey.journey, story->journey, sizeof journey.journey);
    memcpy(journey.scene, drawing->book.scenes[story->first_scene].scene, sizeof journey.scene);
    bg_put(drawing->realm, &bg_journeys_table, drawing->player, ++drawing->stone->drawn, &journey);
}

// Returns false once it is over.
static bool go_on_with_opening(const Drawing *drawing) {
    if (bg_first(drawing->realm, &bg_journeys_table, drawing->player)) {
        return true;
    }
    for (int32_t i = 0; i < drawing->book.story_count; i++) {
        if (drawing->book.stories[i].opening == drawing->stone->opened + 1) {
            offer(drawing, &drawing->book.stories[i]);
            return true;
        }
    }
    return false;
}

static int32_t free_places(BgRealm *realm, BgPlayerId player) {
    int32_t places = bg_journey_constants(realm)->journey_offers;
    BG_SCAN (BgJourney, journey, realm, &bg_journeys_table, player) {
        places -= journey->rider == BG_NO_BOGATYR;
    }
    return places;
}

void bg_stone_tend(BgRealm *realm, BgPlayerId player) {
    Drawing drawing = {realm, player, bg_stone(realm, player), bg_book(bg_balance(realm))};
    BgStone *stone = drawing.stone;
    if (!stone->is_open) {
        if (go_on_with_opening(&drawing)) {
            return;
        }
        stone->is_open = true;
        stone->owed = bg_journey_constants(realm)->journey_offers;
    }
    int32_t places = free_places(realm, player);
    stone->owed = (int32_t)bg_clamp(places, 0, stone->owed);
    for (const BgStory *story = NULL; stone->owed > 0 && (story = draw(&drawing)) != NULL;) {
        offer(&drawing, story);
        stone->owed--;
        places--;
    }
    if (stone->owed < places && bg_stone_next_at(realm, player) == BG_NEVER) {
        BgTime wait = (BgTime)bg_journey_constants(realm)->journey_offer_hours * BG_HOUR;
        bg_schedule(realm, &bg_stone_timers, player, bg_now(realm) + wait, 0);
    }
}

static bool gain_offer(BgRealm *realm, BgPlayerId player, int64_t subject) {
    (void)subject;
    BgStone *stone = bg_stone(realm, player);
    int32_t drawn = stone->drawn;
    stone->owed++;
    bg_stone_tend(realm, player);
    if (stone->drawn != drawn) {
        bg_announce(realm, BG_JOURNEY_OFFERED, player);
    }
    return true;
}

bool bg_stone_finish(BgRealm *realm, const BgJourney *journey, const BgStory *story) {
    BgPlayerId player = bg_owner_of(journey);
    BgStone *stone = bg_stone(realm, player);
    bool ends_bylina = story->part != 0 && story->part == story->parts;
    if (story->part != 0) {
        stone->parts[story->bylina - 1] = (int8_t)story->part;
    }
    stone->opened += !stone->is_open;
    stone->finished++;
    stone->bylinas += ends_bylina;
    bg_delete(realm, journey);
    bg_stone_tend(realm, player);
    return ends_bylina;
}

BgList bg_stone_offers(BgRealm *realm, BgPlayerId player) {
    int32_t most = bg_journey_constants(realm)->journey_offers;
    const BgJourney **offers = (const BgJourney **)bg_scratch(realm, (size_t)most * sizeof(void *));
    int32_t count = 0;
    BG_SCAN (BgJourney, journey, realm, &bg_journeys_table, player) {
        if (journey->rider == BG_NO_BOGATYR && count < most) {
            offers[count++] = journey;
        }
    }
    return (BgList){(const void *)offers, count};
}

BgTime bg_stone_next_at(BgRealm *realm, BgPlayerId player) {
    const BgTimer *timer = bg_timer_for(realm, &bg_stone_timers, player, 0);
    return timer ? timer->due : BG_NEVER;
}
