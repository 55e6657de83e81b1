// Easy, normal and hard neighbours, and the traits that only the hard ones have.
#include "contracts/bogatyrs.h"
#include "contracts/bots.h"
#include "game/living/life.h"

#define NEIGHBOURS 4

static void open_at(BgDifficulty difficulty) {
    BgBalance balance = shipped_balance();
    game_open((BgSettings){1, .size = 64, .speed = 1, .bots = NEIGHBOURS, .difficulty = difficulty},
              &balance);
    game_found("Ilya");
}

static int characters(void) {
    int all = 0;
    for (BgPlayerId bot = {2}; bot.n < 2 + NEIGHBOURS; bot.n++) {
        all |= 1 << bg_bots(game.realm)->character_of(game.realm, bot);
    }
    return all;
}

TEST(neighbours_differ_in_character_and_never_in_what_they_start_with) {
    static const int expected[BG_DIFFICULTIES] = {
        [BG_NORMAL] = 1 << BG_BUILDER | 1 << BG_RAIDER | 1 << BG_GUARDIAN | 1 << BG_CARELESS,
        [BG_EASY] = 1 << BG_BUILDER | 1 << BG_GUARDIAN | 1 << BG_CARELESS,
        [BG_HARD] = 1 << BG_WARLORD | 1 << BG_SEEKER | 1 << BG_MERCHANT | 1 << BG_CIRCLE_DEFENDER};
    json_t *towns[NEIGHBOURS] = {0};
    for (int difficulty = 0; difficulty < BG_DIFFICULTIES; difficulty++) {
        open_at(difficulty);
        assert_equal(characters(), expected[difficulty]);
        for (int i = 0; i < NEIGHBOURS; i++) {
            view(PLAYER(2 + i), "city", "{}");
            towns[i] = towns[i] ? towns[i] : json_deep_copy(game.reply);
            assert_that(json_equal(towns[i], game.reply));
        }
    }
    for (int i = 0; i < NEIGHBOURS; i++) {
        json_decref(towns[i]);
    }
}

TEST(the_harder_they_are_the_more_glory_they_earn) {
    int64_t glory[BG_DIFFICULTIES] = {0};
    for (int difficulty = 0; difficulty < BG_DIFFICULTIES; difficulty++) {
        open_at(difficulty);
        game_advance(4 * BG_DAY);
        for (int i = 0; i < NEIGHBOURS; i++) {
            view(PLAYER(2 + i), "city", "{}");
            glory[difficulty] += number_at("glory");
        }
        game_check();
    }
    assert_that(glory[BG_EASY] < glory[BG_NORMAL] && glory[BG_NORMAL] < glory[BG_HARD]);
}

static bool befriend_sadko(BgRealm *realm, void *context) {
    (void)context;
    return bg_bogatyrs(realm)->befriend(realm, ILYA, BG_SADKO);
}

TEST(a_bogatyr_makes_way_only_for_one_who_is_liked_better) {
    for (int liking = 1; liking <= 2; liking++) {
        BgBalance balance = shipped_balance();
        balance.characters[BG_BUILDER].bogatyrs[BG_SADKO - 1] = liking;
        life_open(1, 0, balance);
        command(ILYA, "bogatyr_choose", "{'bogatyr':'ilya'}");
        game_transact(befriend_sadko, NULL);
        lend_mind(ILYA, BG_BUILDER, 4);
        game_advance(3 * BG_HOUR);
        assert_equal(bg_bogatyrs(game.realm)->is_kept(game.realm, ILYA, BG_SADKO), liking == 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LIFE_TEST(neighbours_differ_in_character_and_never_in_what_they_start_with),
        LIFE_TEST(the_harder_they_are_the_more_glory_they_earn),
        LIFE_TEST(a_bogatyr_makes_way_only_for_one_who_is_liked_better),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
