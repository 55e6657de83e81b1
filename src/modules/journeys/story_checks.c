#include "modules/journeys/story_checks.h"

#include "modules/journeys/cells.h"

static bool is_blank(const char *text) {
    return !text || *text == '\0';
}

static void check_part(const BgBook *book, const BgStory *story, BgFlaws *flaws) {
    if ((story->bylina != BG_NO_BOGATYR) != (story->part != 0)) {
        bg_flaw(flaws, BG_SUSPECTS(&story->part, &story->bylina),
                "A journey of a bylina needs a part, and no other has one.");
    } else if (story->part > story->parts) {
        bg_flaw(flaws, BG_SUSPECTS(&story->part),
                "This bylina has %d parts, numbered from 1 with no gap.", story->parts);
    }
    if (story->lair != BG_NO_FOE && (story->part == 0 || story->part != story->parts)) {
        bg_flaw(flaws, BG_SUSPECTS(&story->lair, &story->part),
                "Only the last part of a bylina has a lair.");
    }
    for (const BgStory *other = book->stories; story->part != 0 && other < story; other++) {
        if (other->bylina == story->bylina && other->part == story->part) {
            bg_flaw(flaws, BG_SUSPECTS(&story->part, &other->part),
                    "\"%s\" is part %d of this bylina too.", other->journey, story->part);
        }
    }
}

static void check_opening(const BgBook *book, const BgStory *story, BgFlaws *flaws) {
    bool follows = story->opening == 1;
    bool continues = story->part <= 1;
    for (const BgStory *other = book->stories; other < book->stories + book->story_count; other++) {
        follows = follows || other->opening == story->opening - 1;
        continues =
            continues || (other->bylina == story->bylina && other->part == story->part - 1 &&
                          other->opening != 0 && other->opening < story->opening);
        if (other < story && other->opening == story->opening) {
            bg_flaw(flaws, BG_SUSPECTS(&story->opening, &other->opening),
                    "\"%s\" is opening journey %d too.", other->journey, story->opening);
        }
    }
    if (!follows) {
        bg_flaw(flaws, BG_SUSPECTS(&story->opening), "There is no opening journey %d before it.",
                story->opening - 1);
    }
    if (!continues) {
        bg_flaw(flaws, BG_SUSPECTS(&story->opening, &story->part),
                "Part %d of its bylina must come earlier in the opening.", story->part - 1);
    }
}

static void check_story(const BgBook *book, const BgStory *story, BgFlaws *flaws) {
    if (story->first_scene == BG_NONE) {
        bg_flaw(flaws, BG_SUSPECTS(story->journey), "scenes.csv has no scene of \"%s\".",
                story->journey);
    }
    check_part(book, story, flaws);
    if (story->opening != 0) {
        check_opening(book, story, flaws);
    }
}

static void check_answers(const BgBook *book, const BgScene *scene, BgFlaws *flaws) {
    int choices = 0;
    bool has_free = false;
    BG_EACH_CHOICE(choice, book, scene) {
        choices++;
        has_free = has_free || is_blank(choice->cost);
    }
    if (choices < 2 || choices > BG_MAX_CHOICES) {
        bg_flaw(flaws, BG_SUSPECTS(scene->scene),
                "A scene has 2 to %d choices, and choices.csv gives \"%s\" of \"%s\" %d.",
                BG_MAX_CHOICES, scene->scene, scene->journey, choices);
    } else if (!has_free) {
        bg_flaw(flaws, BG_SUSPECTS(&book->choices[scene->first_choice].cost, scene->scene),
                "Every choice of \"%s\" has a cost, so a poor town could not go on.", scene->scene);
    }
}

static void check_scene(const BgBook *book, const BgScene *scene, BgFlaws *flaws) {
    if (scene->story == BG_NONE) {
        bg_flaw(flaws, BG_SUSPECTS(scene->journey), "journeys.csv has no journey \"%s\".",
                scene->journey);
        return;
    }
    int32_t figures[BG_MAX_FIGURES];
    int32_t count = 0;
    if (!bg_read_figures(scene->figures, figures, &count)) {
        bg_flaw(flaws, BG_SUSPECTS(&scene->figures),
                "A scene has up to %d figures that the game can draw, such as \"hero bear oak\".",
                BG_MAX_FIGURES);
    }
    check_answers(book, scene, flaws);
    if (!scene->reached) {
        bg_flaw(flaws, BG_SUSPECTS(scene->scene),
                "No choice leads to \"%s\" from \"%s\", the first scene of \"%s\".", scene->scene,
                book->scenes[book->stories[scene->story].first_scene].scene, scene->journey);
    }
}

static void check_gives(const char *const *cell, BgFlaws *flaws) {
    BgAmounts amounts;
    if (!bg_read_amounts(*cell, &amounts) || amounts.wound > 1) {
        bg_flaw(flaws, BG_SUSPECTS(cell),
                "Write words with amounts up to %d, as in \"wood 40 glory 2\". The words are the "
                "resources, settlers, experience, glory and \"wound 1\", each at most once.",
                BG_MAX_STORY_AMOUNT);
    }
}

static void check_sequel(const BgBook *book, const BgChoice *choice, const BgSequel *sequel,
                         BgFlaws *flaws) {
    check_gives(&sequel->gives, flaws);
    if (sequel->next_scene == BG_NONE && !is_blank(sequel->next)) {
        bg_flaw(flaws, BG_SUSPECTS(sequel->next), "\"%s\" has no scene \"%s\".", choice->journey,
                sequel->next);
    }
    // A loop has a step that goes up the file.
    if (sequel->next_scene != BG_NONE && sequel->next_scene <= choice->of_scene &&
        !book->scenes[sequel->next_scene].ends) {
        bg_flaw(flaws, BG_SUSPECTS(sequel->next),
                "From \"%s\" the journey could go round in a circle, and never end.", sequel->next);
    }
}

static void check_test(const BgChoice *choice, BgFlaws *flaws) {
    const BgSequel *failure = &choice->failure;
    if (choice->quality != BG_NONE) {
        if (choice->difficulty == 0) {
            bg_flaw(flaws, BG_SUSPECTS(&choice->difficulty, &choice->quality),
                    "A test of a quality needs a difficulty.");
        }
        if (is_blank(failure->text.en) || is_blank(failure->text.ru)) {
            bg_flaw(flaws,
                    BG_SUSPECTS(is_blank(failure->text.en) ? &failure->text.en : &failure->text.ru,
                                &choice->quality),
                    "A test can fail, so it needs fail_en and fail_ru.");
        }
    } else if (choice->difficulty != 0 || !is_blank(failure->next) || !is_blank(failure->gives) ||
               !is_blank(failure->text.en) || !is_blank(failure->text.ru)) {
        bg_flaw(flaws, BG_SUSPECTS(&choice->quality),
                "With no quality to test, a choice has no difficulty and cannot fail.");
    }
}

static void check_choice(const BgBook *book, const BgChoice *choice, BgFlaws *flaws) {
    if (choice->of_scene == BG_NONE) {
        bg_flaw(flaws, BG_SUSPECTS(choice->scene), "scenes.csv has no scene \"%s\" of \"%s\".",
                choice->scene, choice->journey);
        return;
    }
    BgAmounts price;
    if (!bg_read_amounts(choice->cost, &price) ||
        price.settlers + price.experience + price.glory + price.wound != 0) {
        bg_flaw(flaws, BG_SUSPECTS(&choice->cost),
                "A cost is resources with amounts up to %d, as in \"wood 40 gold 5\".",
                BG_MAX_STORY_AMOUNT);
    }
    check_test(choice, flaws);
    check_sequel(book, choice, &choice->success, flaws);
    check_sequel(book, choice, &choice->failure, flaws);
}

// Choices come first, as a slip there also leaves a scene short of choices or out of reach.
void bg_check_stories(const BgBalance *balance, BgFlaws *flaws) {
    BgBook book = bg_book(balance);
    for (int32_t i = 0; i < book.choice_count; i++) {
        check_choice(&book, &book.choices[i], flaws);
    }
    for (int32_t i = 0; i < book.scene_count; i++) {
        check_scene(&book, &book.scenes[i], flaws);
    }
    for (int32_t i = 0; i < book.story_count; i++) {
        check_story(&book, &book.stories[i], flaws);
    }
}
