// Quests alone. tests/game/living has them in the whole game.
#include <stdio.h>

#include "contracts/quests.h"
#include "contracts/save.h"
#include "modules/quests/module.h"
#include "support/balances.h"
#include "support/bench.h"

static BgPlayerId ilya;
static BgPlayerId rival;

// What the common fakes do not answer.
typedef struct {
    int32_t buildings[BG_BUILDING_TYPES];
    int32_t workers;
    BgArmyTotals army;
} Town;

static Town town;

static int32_t building_count(BgRealm *realm, BgPlayerId player, BgBuildingType type) {
    (void)realm;
    return player.n == ilya.n ? town.buildings[type] : 0;
}

static int32_t workers(BgRealm *realm, BgPlayerId player) {
    (void)realm;
    return player.n == ilya.n ? town.workers : 0;
}

static BgArmyTotals totals(BgRealm *realm, BgPlayerId player) {
    (void)realm;
    return player.n == ilya.n ? town.army : (BgArmyTotals){0};
}

static BgReceipt would_add(BgRealm *realm, BgPlayerId player, BgGoods goods) {
    (void)realm;
    (void)player;
    return (BgReceipt){goods};
}

static BgTime never_restarted(BgRealm *realm, BgPlayerId player) {
    (void)realm;
    (void)player;
    return BG_NEVER;
}

static int set_up(void **state) {
    (void)state;
    bench_open(&bg_quests_module);
    static const BgSave save = {.restarted_at = never_restarted};
    bg_register(bench.realm, BG_SAVE, &save);
    town = (Town){0};
    fakes.settlement.building_count = building_count;
    fakes.population.workers = workers;
    fakes.army.totals = totals;
    fakes.economy.would_add = would_add;
    ilya = bench_city(BG_WITH_KIT);
    rival = bench_city(BG_WITH_KIT);
    return 0;
}

// Makes it the only quest.
static void pose(BgGoal goal, int32_t building, int32_t troop, int32_t amount) {
    set_quest_count(&bench.balance, 1);
    quests_of(&bench.balance)[0] = (BgQuestRule){"task", goal, building, troop, amount, GOODS(70)};
}

static BgQuest quest_of(BgPlayerId player) {
    bg_begin(bench.realm);
    BgList list = bg_quests(bench.realm)->list(bench.realm, player);
    assert_equal(list.count, 1);
    BgQuest quest = *(const BgQuest *)list.items;
    bg_end(bench.realm, false);
    return quest;
}

static int32_t progress_of(BgPlayerId player, BgGoal goal) {
    pose(goal, BG_HOUSE, BG_NONE, 1000);
    return quest_of(player).progress;
}

static bool claim(const char *name) {
    return bg_quests(bench.realm)->claim(bench.realm, ilya, name, &(BgReceipt){0});
}

static void publish_twice(BgEvent event) {
    TRANSACT(bg_publish(bench.realm, &event));
    TRANSACT(bg_publish(bench.realm, &event));
}

static void fought(BgPlayerId told, int64_t march, BgTarget target, BgWinner winner) {
    publish_twice((BgEvent){BG_BATTLE_FOUGHT, 0, told,
                            .details = &(BgFightNews){
                                {march}, .target = target, .attacker = ilya, .battle = {winner}}});
}

TEST(goals_of_the_town_follow_the_city_as_it_is) {
    town = (Town){{[BG_HOUSE] = 2, [BG_FARM] = 5, [BG_METAL_MINE] = 1, [BG_GOLD_MINE] = 2}, 150};
    fake_city(ilya)->levels[BG_HOUSE] = 4;
    fake_city(ilya)->people = 333;
    assert_equal(progress_of(ilya, BG_GOAL_BUILD), 2);
    assert_equal(progress_of(ilya, BG_GOAL_LEVEL), 4);
    assert_equal(progress_of(ilya, BG_GOAL_MINE), 3);
    assert_equal(progress_of(ilya, BG_GOAL_WORKERS), 150);
    assert_equal(progress_of(ilya, BG_GOAL_PEOPLE), 333);
}

TEST(training_counts_one_type_or_all_but_not_the_kit) {
    town.army = (BgArmyTotals){.granted = 30, .trained = {4, 3}};
    assert_equal(progress_of(ilya, BG_GOAL_TRAIN), 7);
    pose(BG_GOAL_TRAIN, BG_NONE, BG_ARCHER, 10);
    assert_equal(quest_of(ilya).progress, 3);
}

TEST(a_garrison_and_a_circle_count_after_they_are_gone) {
    fake_city(ilya)->forces.garrison = TROOPS(4, 2);
    fake_city(ilya)->circle.n = 1;
    assert_that(progress_of(ilya, BG_GOAL_GARRISON) == 6 && progress_of(ilya, BG_GOAL_CIRCLE) == 1);
    publish_twice((BgEvent){BG_TROOPS_CHANGED, 0, ilya});
    publish_twice((BgEvent){BG_CIRCLE_JOINED, 0, ilya, .details = &(BgCircleNews){{1}}});
    fake_city(ilya)->forces.garrison = TROOPS(0);
    fake_city(ilya)->circle.n = 0;
    publish_twice((BgEvent){BG_TROOPS_CHANGED, 0, ilya});
    assert_that(progress_of(ilya, BG_GOAL_GARRISON) == 6 && progress_of(ilya, BG_GOAL_CIRCLE) == 1);
    assert_equal(progress_of(rival, BG_GOAL_GARRISON) + progress_of(rival, BG_GOAL_CIRCLE), 0);
}

TEST(only_won_attacks_count_and_each_once) {
    fought(ilya, 1, (BgTarget){BG_CAMP, 3}, BG_ATTACKER);
    fought(ilya, 2, (BgTarget){BG_CAMP, 1}, BG_ATTACKER);
    fought(ilya, 3, (BgTarget){BG_CAMP, 9}, BG_DEFENDER);
    fought(ilya, 4, (BgTarget){BG_CITY, .player = rival}, BG_ATTACKER);
    fought(rival, 4, (BgTarget){BG_CITY, .player = rival}, BG_ATTACKER);
    assert_equal(progress_of(ilya, BG_GOAL_CAMPS), 2);
    assert_equal(progress_of(ilya, BG_GOAL_CAMP_LEVEL), 3);
    assert_equal(progress_of(ilya, BG_GOAL_RAID), 1);
    assert_equal(progress_of(rival, BG_GOAL_RAID), 0);
}

TEST(gathering_counts_what_came_home_stored_or_not) {
    BgMarchNews carts = {{1}, BG_GATHER, .cargo = GOODS(40), .lost = GOODS(5)};
    BgMarchNews raid = {{2}, BG_ATTACK, .cargo = GOODS(300)};
    publish_twice((BgEvent){BG_MARCH_STARTED, 0, ilya, .details = &(BgMarchNews){{1}, BG_GATHER}});
    publish_twice((BgEvent){BG_MARCH_STARTED, 0, ilya, .details = &(BgMarchNews){{2}, BG_ATTACK}});
    publish_twice((BgEvent){BG_MARCH_RETURNED, 0, ilya, .details = &carts});
    publish_twice((BgEvent){BG_MARCH_RETURNED, 0, ilya, .details = &raid});
    assert_equal(progress_of(ilya, BG_GOAL_SEND_GATHERERS), 1);
    assert_equal(progress_of(ilya, BG_GOAL_GATHER), 45);
}

TEST(scouting_counts_for_the_sender_who_learned_something) {
    BgVisitNews seen = {{2}, .sender = ilya, .intel = {50}};
    publish_twice(
        (BgEvent){BG_CITY_SCOUTED, 0, ilya, .details = &(BgVisitNews){{1}, .sender = ilya}});
    publish_twice((BgEvent){BG_CITY_SCOUTED, 0, ilya, .details = &seen});
    publish_twice((BgEvent){BG_CITY_SCOUTED, 0, rival, .details = &seen});
    assert_that(progress_of(ilya, BG_GOAL_SCOUT) == 1 && progress_of(rival, BG_GOAL_SCOUT) == 0);
}

TEST(a_quest_pays_once_it_is_done_and_only_once) {
    pose(BG_GOAL_WORKERS, BG_NONE, BG_NONE, 200);
    town.workers = 199;
    assert_refused(BG_QUEST_NOT_DONE, claim("task"));
    assert_contains(bg_refusal(bench.realm)->detail, "199 of 200");
    town.workers = 250;
    assert_that(quest_of(ilya).progress == 200 && quest_of(ilya).done && !quest_of(ilya).claimed);
    assert_refused(BG_UNKNOWN_QUEST, claim("tas"));
    assert_refused(BG_UNKNOWN_QUEST, claim(""));
    assert_done(claim("task"));
    assert_refused(BG_QUEST_CLAIMED, claim("task"));
    assert_equal(fake_stock(ilya, BG_WOOD), 570);
    assert_equal(count_events(BG_REWARD_CLAIMED), 1);
    town.workers = 0;
    assert_that(quest_of(ilya).done && quest_of(ilya).claimed && !quest_of(rival).claimed);
}

TEST(a_claim_goes_by_name_through_any_change_of_the_list) {
    BgQuestRule *quests = quests_of(&bench.balance);
    pose(BG_GOAL_LEVEL, BG_FARM, BG_NONE, 1);
    assert_done(claim("task"));
    BgQuestRule paid = quests[0];
    strcpy(quests[0].quest, "other");
    assert_refused(BG_UNKNOWN_QUEST, claim("task"));
    quests[1] = paid;
    set_quest_count(&bench.balance, 2);
    assert_refused(BG_QUEST_CLAIMED, claim("task"));
    assert_done(claim("other"));
    assert_equal(fake_stock(ilya, BG_WOOD), 640);
}

TEST(hundreds_of_claims_are_told_apart_though_one_name_holds_another) {
    pose(BG_GOAL_LEVEL, BG_FARM, BG_NONE, 1);
    char *name = quests_of(&bench.balance)[0].quest;
    for (int turn = 0; turn < 600; turn++) {
        snprintf(name, BG_QUEST_ID_SIZE, "%d", 299 - turn % 300);
        assert_equal(quest_of(ilya).claimed, turn >= 300);
        if (turn < 300) {
            assert_done(claim(name));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_BENCH(goals_of_the_town_follow_the_city_as_it_is),
        ON_BENCH(training_counts_one_type_or_all_but_not_the_kit),
        ON_BENCH(a_garrison_and_a_circle_count_after_they_are_gone),
        ON_BENCH(only_won_attacks_count_and_each_once),
        ON_BENCH(gathering_counts_what_came_home_stored_or_not),
        ON_BENCH(scouting_counts_for_the_sender_who_learned_something),
        ON_BENCH(a_quest_pays_once_it_is_done_and_only_once),
        ON_BENCH(a_claim_goes_by_name_through_any_change_of_the_list),
        ON_BENCH(hundreds_of_claims_are_told_apart_though_one_name_holds_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
