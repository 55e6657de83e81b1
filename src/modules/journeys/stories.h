// The stories: journeys.csv, scenes.csv and choices.csv, and the links between their lines.
#pragma once

#include "contracts/balance_tables.h"
#include "contracts/bogatyrs.h"
#include "contracts/journeys.h"

#define BG_MAX_CHOICES 4
#define BG_MAX_FIGURES 3

typedef struct {
    const char *en;
    const char *ru;
} BgPhrase;

// What a cell such as "wood 40 glory 2" says.
typedef struct {
    BgGoods goods;
    int32_t settlers;
    int32_t experience;
    int32_t glory;
    int32_t wound;
} BgAmounts;

// In each of these, the members after the blank line are no columns. Links are positions in their
// table, or BG_NONE.

typedef struct {
    char journey[BG_STORY_NAME_SIZE];
    BgBogatyr bylina;
    int32_t part;
    int32_t opening;
    BgFoe lair;
    BgPhrase title;
    BgPhrase hook;

    uint64_t key; // a hash of its name
    int32_t first_scene;
    int32_t parts; // of its bylina
} BgStory;

typedef struct {
    char journey[BG_STORY_NAME_SIZE];
    char scene[BG_STORY_NAME_SIZE];
    int32_t road;
    int32_t place;
    const char *figures;
    BgPhrase text;

    int32_t story;
    int32_t next_of_story;
    int32_t first_choice;
    bool reached; // from the journey's first scene
    bool ends;    // whatever is chosen from here on
} BgScene;

typedef struct {
    char next[BG_STORY_NAME_SIZE];
    const char *gives;
    BgPhrase text;

    int32_t next_scene;
    BgAmounts amounts;
} BgSequel;

typedef struct {
    char journey[BG_STORY_NAME_SIZE];
    char scene[BG_STORY_NAME_SIZE];
    char choice[BG_STORY_NAME_SIZE];
    int32_t quality; // a BgQuality, or BG_NONE
    int32_t difficulty;
    const char *cost;
    BgPhrase text;
    BgSequel success;
    BgSequel failure;

    int32_t of_scene;
    int32_t next_of_scene;
    BgAmounts price;
} BgChoice;

typedef struct {
    BgStory *stories;
    BgScene *scenes;
    BgChoice *choices;
    int32_t story_count;
    int32_t scene_count;
    int32_t choice_count;
} BgBook;

extern const BgNames bg_scene_places;
extern const BgNames bg_scene_figures;

extern const BgBalanceTable bg_story_tables[3];

BgBook bg_book(const BgBalance *balance);

// Each is NULL if there is none.
const BgStory *bg_story_named(const BgBook *book, const char *name);
const BgScene *bg_scene_named(const BgBook *book, const BgStory *story, const char *name);

// NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot be bracketed
#define BG_EACH_CHOICE(choice, book, scene) \
    for (const BgChoice *choice = bg_choice_at(book, (scene)->first_choice); choice; \
         choice = bg_choice_at(book, choice->next_of_scene))
// NOLINTEND(bugprone-macro-parentheses)

static inline const BgChoice *bg_choice_at(const BgBook *book, int32_t position) {
    return position == BG_NONE ? NULL : &book->choices[position];
}
