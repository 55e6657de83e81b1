// The built-in stories, ridden down every path by the rules' own code.
#include <math.h>

#include "contracts/effects.h"
#include "contracts/population.h"
#include "game/heroes/riders.h"
#include "modules/journeys/rides.h"

#define TRIALS 150

static BgBook book;
static int paths;

static int set_up(void **state) {
    riders_set_up(state);
    command(ME, "bogatyr_choose", "{'bogatyr':'dobrynya'}");
    book = bg_book(&game.balance);
    return 0;
}

// These run in a transaction that is undone.

static BgJourney *the_journey(void) {
    return bg_edit(game.realm, bg_first(game.realm, &bg_journeys_table, ME));
}

static void stand_at(const BgScene *scene) {
    BgJourney *journey = the_journey();
    *journey = (BgJourney){.rider = BG_DOBRYNYA};
    memcpy(journey->journey, scene->journey, sizeof journey->journey);
    memcpy(journey->scene, scene->scene, sizeof journey->scene);
}

static BgAnswer answer_with(const BgChoice *choice, int32_t dice) {
    bg_stone(game.realm, ME)->answers = dice;
    the_journey()->arrives_at = 0;
    BgAnswer answer = {.arrives_at = BG_NEVER};
    check_outcome(HERE, bg_journey_choose(game.realm, ME, choice->journey, choice->choice, &answer),
                  bg_refusal(game.realm), BG_OK);
    return answer;
}

static void walk(int scenes);

static void walk_on(const BgChoice *choice, bool success, int scenes) {
    const BgSequel *sequel = success ? &choice->success : &choice->failure;
    for (int32_t dice = 0, found = 0; !found; dice++) {
        assert_that(dice < 1000);
        bg_begin(game.realm);
        BgAnswer answer = answer_with(choice, dice);
        found = answer.success == success;
        if (found) {
            assert_ptr_equal(answer.text.ru, sequel->text.ru);
            assert_that(strlen(answer.text.en) > 0 && strstr(answer.text.ru, "\xD0"));
            assert_equal(answer.experience, sequel->amounts.experience);
        }
        if (found && answer.arrives_at == BG_NEVER) {
            assert_that(*sequel->next == '\0' && !bg_is_riding(game.realm, ME, BG_DOBRYNYA));
            assert_in_range(scenes, 1, 4);
            paths++;
        } else if (found) {
            assert_string_equal(the_journey()->scene, sequel->next);
            walk(scenes + 1);
        }
        bg_end(game.realm, false);
    }
}

static void walk(int scenes) {
    const BgScene *scene = bg_scene_of(game.realm, &book, the_journey());
    int32_t opening = book.stories[scene->story].opening;
    assert_in_range(scene->road, 1, opening >= 1 && opening <= 3 ? 119 : 600);
    BG_EACH_CHOICE(choice, &book, scene) {
        walk_on(choice, true, scenes);
        if (choice->quality != BG_NONE) {
            walk_on(choice, false, scenes);
        }
    }
}

TEST(every_path_of_every_story_ends) {
    int shorts = 0;
    int parts[BG_BOGATYRS_END] = {0};
    for (int32_t i = 0; i < book.story_count; i++) {
        bg_begin(game.realm);
        stand_at(&book.scenes[book.stories[i].first_scene]);
        walk(1);
        bg_end(game.realm, false);
        shorts += book.stories[i].bylina == BG_NO_BOGATYR;
        parts[book.stories[i].bylina]++;
    }
    print_message("%d paths\n", paths);
    assert_that(shorts >= 30 && paths > 4 * book.story_count);
    for (int bogatyr = 1; bogatyr < BG_BOGATYRS_END; bogatyr++) {
        assert_in_range(parts[bogatyr], 3, 5);
    }
}

TEST(trials_match_the_chances_shown) {
    int trials[101] = {0};
    int passed[101] = {0};
    int32_t dice = 0;
    for (int32_t i = 0; i < book.choice_count; i++) {
        const BgChoice *choice = &book.choices[i];
        bg_begin(game.realm);
        stand_at(&book.scenes[choice->of_scene]);
        int percent = (int)(bg_choice_chance(game.realm, the_journey(), choice) * 100 / BG_ONE);
        for (int trial = 0; trial < (trials[percent] < 20 * TRIALS ? TRIALS : 1); trial++) {
            bg_begin(game.realm);
            passed[percent] += answer_with(choice, dice++).success;
            trials[percent]++;
            bg_end(game.realm, false);
        }
        bg_end(game.realm, false);
    }
    int chances = 0;
    for (int percent = 0; percent <= 100; percent++) {
        double expected = trials[percent] * percent / 100.0;
        double deviation = sqrt(expected * (100 - percent) / 100);
        assert_that(fabs(passed[percent] - expected) <= 4 * deviation);
        chances += trials[percent] > 0;
    }
    assert_that(chances >= 5);
}

static bool is_no_worse(const BgChoice *one, const BgSequel *its, const BgChoice *other,
                        const BgSequel *others) {
    const BgAmounts *a = &its->amounts;
    const BgAmounts *b = &others->amounts;
    bool no_worse = its->next_scene == others->next_scene && a->settlers >= b->settlers &&
                    a->experience >= b->experience && a->glory >= b->glory && a->wound <= b->wound;
    for (int i = 0; i < BG_RESOURCES; i++) {
        no_worse = no_worse && a->goods.of[i] - one->price.goods.of[i] >=
                                   b->goods.of[i] - other->price.goods.of[i];
    }
    return no_worse;
}

static const BgSequel *worst_of(const BgChoice *choice) {
    return choice->quality == BG_NONE ? &choice->success : &choice->failure;
}

TEST(no_choice_at_its_worst_gives_all_that_another_does_at_its_best) {
    for (const BgScene *scene = book.scenes; scene < book.scenes + book.scene_count; scene++) {
        BG_EACH_CHOICE(one, &book, scene) {
            BG_EACH_CHOICE(other, &book, scene) {
                if (one != other && is_no_worse(one, worst_of(one), other, &other->success)) {
                    fail_at(HERE, "in %s, %s beats %s", scene->journey, one->choice, other->choice);
                }
            }
        }
    }
}

// What a choice is worth to a rider, where a point of glory or experience is a unit.
static double worth_of(const BgChoice *choice) {
    double chance = (double)bg_choice_chance(game.realm, the_journey(), choice) / BG_ONE;
    double settler =
        2.0 * (double)bg_effect_factor(game.realm, ME, BG_STAT_JOURNEY_SETTLERS, BG_NONE) / BG_ONE;
    double worth = -(double)bg_goods_total(choice->price.goods) / 10;
    for (int failed = 0; failed < 2; failed++) {
        const BgAmounts *gives = failed ? &choice->failure.amounts : &choice->success.amounts;
        worth += (failed ? 1 - chance : chance) *
                 ((double)bg_goods_total(gives->goods) / 10 + 3 * gives->goods.of[BG_CRYSTALS] +
                  settler * gives->settlers + gives->experience + gives->glory - 3 * gives->wound);
    }
    return worth;
}

TEST(none_of_the_first_three_rides_much_better_than_another) {
    static const BgBogatyr firsts[] = {BG_ILYA, BG_DOBRYNYA, BG_ALYOSHA};
    double least = INFINITY;
    double most = 0;
    for (int i = 0; i < BG_COUNT_OF(firsts); i++) {
        riders_open(NULL);
        command(ME, "bogatyr_choose", "{'bogatyr':'%s'}", bg_bogatyr_names.names[firsts[i]]);
        bg_begin(game.realm);
        the_journey()->rider = firsts[i];
        double total = 0;
        for (int32_t scene = 0; scene < book.scene_count; scene++) {
            double best = 0;
            BG_EACH_CHOICE(choice, &book, &book.scenes[scene]) {
                best = fmax(best, worth_of(choice));
            }
            total += best;
        }
        print_message("%s: %.0f\n", bg_bogatyr_names.names[firsts[i]], total);
        least = fmin(least, total);
        most = fmax(most, total);
        bg_end(game.realm, false);
    }
    assert_that(most < 1.05 * least);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_GAME(every_path_of_every_story_ends),
        IN_GAME(trials_match_the_chances_shown),
        IN_GAME(no_choice_at_its_worst_gives_all_that_another_does_at_its_best),
        IN_GAME(none_of_the_first_three_rides_much_better_than_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
