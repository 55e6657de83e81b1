#include "modules/journeys/stories.h"

#include "core/random.h"
#include "modules/journeys/cells.h"
#include "modules/journeys/story_checks.h"

// The client has a picture for each of these.
static const char *const place_names[] = {
    "field", "forest",    "river", "sea",   "deep",   "village", "hut",  "hall",
    "gate",  "mountains", "cave",  "marsh", "steppe", "winter",  "fair", "night"};
const BgNames bg_scene_places = BG_NAMES_WITH(place_names, .name = "ScenePlace");

#define NAME(constant, name) #name,
// clang-format off
static const char *const figure_names[] = {
    "hero", BG_BOGATYR_LIST(NAME) BG_FOE_LIST(NAME)
    "sea_tsar", "kalin", "yaga", "leshy", "vodyanoy", "frost", "svyatogor", "likho", "robber",
    "prince", "elder", "granny", "maiden", "merchant", "smith", "boy", "peasant",
    "bear", "wolf", "horse", "firebird", "raven", "pike", "swan",
    "stone", "oak", "cart", "boat", "chest", "fire", "well", "plough", "mill", "bell"};
// clang-format on
const BgNames bg_scene_figures = BG_NAMES_WITH(figure_names, .name = "SceneFigure",
                                               .about = "`hero` is the bogatyr who was sent.");

#define TEXT_AT(Type, path, label) BG_FIELD_AT(Type, path, label, BG_KIND_TEXT_POINTER)

static const BgField story_fields[] = {
    {BG_TEXT(BgStory, journey)},
    {BG_BOGATYR_OR_NONE(BgStory, bylina)},
    {BG_INT(BgStory, part, 1, 100), .optional = true},
    {BG_INT(BgStory, opening, 1, 100), .optional = true},
    {BG_FOE_OR_NONE(BgStory, lair)},
    {TEXT_AT(BgStory, title.en, "title_en")},
    {TEXT_AT(BgStory, title.ru, "title_ru")},
    {TEXT_AT(BgStory, hook.en, "hook_en")},
    {TEXT_AT(BgStory, hook.ru, "hook_ru")},
};
static const BgShape story_shape = BG_SHAPE(BgStory, story_fields);

static const BgField scene_fields[] = {
    {BG_TEXT(BgScene, journey)},
    {BG_TEXT(BgScene, scene)},
    {BG_INT(BgScene, road, 1, BG_DAY)},
    {BG_ENUM(BgScene, place, bg_scene_places)},
    {BG_TEXT_POINTER(BgScene, figures), .optional = true},
    {TEXT_AT(BgScene, text.en, "text_en")},
    {TEXT_AT(BgScene, text.ru, "text_ru")},
};
static const BgShape scene_shape = BG_SHAPE(BgScene, scene_fields);

static const BgField choice_fields[] = {
    {BG_TEXT(BgChoice, journey)},
    {BG_TEXT(BgChoice, scene)},
    {BG_TEXT(BgChoice, choice)},
    {BG_ENUM_OR_NONE(BgChoice, quality, bg_qualities)},
    {BG_INT(BgChoice, difficulty, 1, 2 * BG_MAX_QUALITY), .optional = true},
    {BG_TEXT_POINTER(BgChoice, cost), .optional = true},
    {TEXT_AT(BgChoice, text.en, "text_en")},
    {TEXT_AT(BgChoice, text.ru, "text_ru")},
    {BG_FIELD_AT(BgChoice, success.next, "next", BG_KIND_TEXT), .optional = true},
    {TEXT_AT(BgChoice, success.gives, "gives"), .optional = true},
    {TEXT_AT(BgChoice, success.text.en, "result_en")},
    {TEXT_AT(BgChoice, success.text.ru, "result_ru")},
    {BG_FIELD_AT(BgChoice, failure.next, "fail_next", BG_KIND_TEXT), .optional = true},
    {TEXT_AT(BgChoice, failure.gives, "fail_gives"), .optional = true},
    {TEXT_AT(BgChoice, failure.text.en, "fail_en"), .optional = true},
    {TEXT_AT(BgChoice, failure.text.ru, "fail_ru"), .optional = true},
};
static const BgShape choice_shape = BG_SHAPE(BgChoice, choice_fields);

BgBook bg_book(const BgBalance *balance) {
    BgList stories = bg_lines(balance, &bg_story_tables[0]);
    BgList scenes = bg_lines(balance, &bg_story_tables[1]);
    BgList choices = bg_lines(balance, &bg_story_tables[2]);
    return (BgBook){(BgStory *)stories.items,
                    (BgScene *)scenes.items,
                    (BgChoice *)choices.items,
                    stories.count,
                    scenes.count,
                    choices.count};
}

const BgStory *bg_story_named(const BgBook *book, const char *name) {
    for (int32_t i = 0; i < book->story_count; i++) {
        const BgStory *story = &book->stories[i];
        if (story->journey[0] == name[0] && strcmp(story->journey, name) == 0) {
            return story;
        }
    }
    return NULL;
}

const BgScene *bg_scene_named(const BgBook *book, const BgStory *story, const char *name) {
    for (int32_t i = story ? story->first_scene : BG_NONE; i != BG_NONE;
         i = book->scenes[i].next_of_story) {
        if (strcmp(book->scenes[i].scene, name) == 0) {
            return &book->scenes[i];
        }
    }
    return NULL;
}

static void link_stories(const BgBook *book) {
    int32_t parts[BG_BOGATYRS_END] = {0};
    for (int32_t i = 0; i < book->story_count; i++) {
        parts[book->stories[i].bylina]++;
    }
    for (int32_t i = 0; i < book->story_count; i++) {
        BgStory *story = &book->stories[i];
        story->first_scene = BG_NONE;
        story->parts = story->bylina != BG_NO_BOGATYR ? parts[story->bylina] : 0;
        story->key = 0;
        for (const char *letter = story->journey; *letter; letter++) {
            story->key = bg_mix(story->key + (unsigned char)*letter);
        }
    }
}

static void link_scenes(const BgBook *book) {
    for (int32_t i = book->scene_count - 1; i >= 0; i--) {
        BgScene *scene = &book->scenes[i];
        const BgStory *story = bg_story_named(book, scene->journey);
        scene->story = story ? (int32_t)(story - book->stories) : BG_NONE;
        scene->next_of_story = story ? story->first_scene : BG_NONE;
        scene->first_choice = BG_NONE;
        scene->reached = scene->ends = false;
        if (story) {
            book->stories[scene->story].first_scene = i;
        }
    }
}

static int32_t position_of(const BgBook *book, const BgStory *story, const char *name) {
    const BgScene *scene = bg_scene_named(book, story, name);
    return scene ? (int32_t)(scene - book->scenes) : BG_NONE;
}

static void link_choices(const BgBook *book) {
    for (int32_t i = book->choice_count - 1; i >= 0; i--) {
        BgChoice *choice = &book->choices[i];
        const BgStory *story = bg_story_named(book, choice->journey);
        choice->success.next_scene = position_of(book, story, choice->success.next);
        choice->failure.next_scene = position_of(book, story, choice->failure.next);
        bg_read_amounts(choice->cost, &choice->price);
        bg_read_amounts(choice->success.gives, &choice->success.amounts);
        bg_read_amounts(choice->failure.gives, &choice->failure.amounts);
        choice->of_scene = position_of(book, story, choice->scene);
        choice->next_of_scene = BG_NONE;
        if (choice->of_scene != BG_NONE) {
            choice->next_of_scene = book->scenes[choice->of_scene].first_choice;
            book->scenes[choice->of_scene].first_choice = i;
        }
    }
}

// Returns whether it learned anything.
static bool follow_scene(const BgBook *book, BgScene *scene) {
    bool learned = false;
    bool ends = true;
    BG_EACH_CHOICE(choice, book, scene) {
        const int32_t sequels[] = {choice->success.next_scene, choice->failure.next_scene};
        for (int i = 0; i < BG_COUNT_OF(sequels); i++) {
            if (sequels[i] != BG_NONE) {
                BgScene *next = &book->scenes[sequels[i]];
                learned = learned || (scene->reached && !next->reached);
                next->reached = next->reached || scene->reached;
                ends = ends && next->ends;
            }
        }
    }
    learned = learned || ends != scene->ends;
    scene->ends = ends;
    return learned;
}

static void follow_paths(const BgBook *book, const BgStory *story) {
    for (bool learned = story->first_scene != BG_NONE; learned;) {
        book->scenes[story->first_scene].reached = true;
        learned = false;
        for (int32_t i = story->first_scene; i != BG_NONE; i = book->scenes[i].next_of_story) {
            learned = follow_scene(book, &book->scenes[i]) || learned;
        }
    }
}

static void derive(BgBalance *balance) {
    BgBook book = bg_book(balance);
    link_stories(&book);
    link_scenes(&book);
    link_choices(&book);
    for (int32_t i = 0; i < book.story_count; i++) {
        follow_paths(&book, &book.stories[i]);
    }
}

const BgBalanceTable bg_story_tables[3] = {
    {BG_REPLACED_LIST, &story_shape, "journeys", .secret = true, .prose = true, .derive = derive,
     .check = bg_check_stories},
    {BG_REPLACED_LIST, &scene_shape, "scenes", .more_key_columns = 1, .secret = true,
     .prose = true},
    {BG_REPLACED_LIST, &choice_shape, "choices", .more_key_columns = 2, .secret = true,
     .prose = true},
};
