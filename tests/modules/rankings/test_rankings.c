// Rankings alone, beside fakes.
#include "contracts/rankings.h"
#include "modules/rankings/module.h"
#include "support/bench.h"

#define PLAYERS (bg_rankings(bench.realm)->players)
#define CIRCLES (bg_rankings(bench.realm)->circles)

enum {
    BY_PEOPLE,
    BY_BANDITS,
    BY_ENEMIES
};

static int set_up(void **state) {
    (void)state;
    static const struct {
        int32_t people, bandits, enemies, circle;
    } cities[] = {{300, 5, 0, 1}, {500, 0, 7, 2}, {300, 9, 1, 1}, {400, 2, 3, 0}};
    bench_open(&bg_rankings_module);
    for (int i = 0; i < BG_COUNT_OF(cities); i++) {
        FakeCity *city = fake_city(bench_city(BG_WITH_KIT));
        city->people = cities[i].people;
        city->standing.bandits_beaten = cities[i].bandits;
        city->standing.enemies_beaten = cities[i].enemies;
        city->circle.n = cities[i].circle;
    }
    return 0;
}

// As in "1:2=500 of 4, mine 3": each rank, id and score, the total and the viewer's rank.
static const char *page(BgRanker *ranker, int viewer, int measure, int32_t offset, int32_t most) {
    bg_begin(bench.realm);
    BgRanking ranking = ranker(bench.realm, PLAYER(viewer), measure, offset, most);
    forget_calls();
    for (int32_t i = 0; i < ranking.page.count; i++) {
        const BgPlacing *placing = (const BgPlacing *)ranking.page.items + i;
        record_call("%d:%d=%d ", placing->rank, (int)placing->id, (int)placing->score);
    }
    record_call("of %d, mine %d", ranking.total, ranking.mine.rank);
    bg_end(bench.realm, false);
    return recorded_calls();
}

TEST(players_are_ranked_by_each_measure_and_the_older_of_equals_is_first) {
    assert_string_equal(page(PLAYERS, 3, BY_PEOPLE, 0, 9),
                        "1:2=500 2:4=400 3:1=300 4:3=300 of 4, mine 4");
    assert_string_equal(page(PLAYERS, 3, BY_BANDITS, 0, 9), "1:3=9 2:1=5 3:4=2 4:2=0 of 4, mine 1");
    assert_string_equal(page(PLAYERS, 3, BY_ENEMIES, 0, 9), "1:2=7 2:4=3 3:3=1 4:1=0 of 4, mine 3");
}

TEST(any_page_tells_where_the_viewer_is) {
    assert_string_equal(page(PLAYERS, 3, BY_PEOPLE, 1, 2), "2:4=400 3:1=300 of 4, mine 4");
    assert_string_equal(page(PLAYERS, 2, BY_PEOPLE, INT32_MAX, INT32_MAX), "of 4, mine 1");
}

TEST(a_circle_scores_the_sum_of_its_members) {
    assert_string_equal(page(CIRCLES, 2, BY_PEOPLE, 0, 9), "1:1=600 2:2=500 of 2, mine 2");
    assert_string_equal(page(CIRCLES, 4, BY_ENEMIES, 0, 9), "1:2=7 2:1=1 of 2, mine 0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_BENCH(players_are_ranked_by_each_measure_and_the_older_of_equals_is_first),
        ON_BENCH(any_page_tells_where_the_viewer_is),
        ON_BENCH(a_circle_scores_the_sum_of_its_members),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
