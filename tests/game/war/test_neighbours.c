#include "contracts/army.h"
#include "contracts/world.h"
#include "core/players.h"
#include "game/war/campaign.h"

static void assert_twelve_at_six_strengths(void) {
    assert_equal(bg_last_id(game.realm, BG_PLAYER_IDS), 13);
    for (BgPlayerId bot = WEAKEST; bot.n <= 13; bot.n++) {
        const BgNeighbourRule *rank = &game.balance.neighbours[(bot.n - 2) % BG_NEIGHBOUR_RANKS];
        BgPoint tile = bg_world(game.realm)->site(game.realm, bot).tile;
        view(ILYA, "map", "{'x':%d,'y':%d,'radius':0}", tile.x, tile.y);
        assert_that(flag_at("objects.0.bot"));
        assert_equal(number_at("objects.0.town_hall_level"), rank->town_hall_level);
        assert_equal(number_at("objects.0.wall"), rank->wall_level);
        assert_equal(number_at("objects.0.troops.archer"), rank->troops.of[BG_ARCHER]);
        assert_troops(bg_army(game.realm)->troops(game.realm, bot).free, rank->troops);
    }
}

TEST(they_surround_the_first_player_at_several_strengths) {
    assert_that(city_number(ILYA, "x") == 128 && number_at("y") == 128);
    assert_twelve_at_six_strengths();
    for (int rank = 1; rank < BG_NEIGHBOUR_RANKS; rank++) {
        assert_that(bg_troops_total(game.balance.neighbours[rank].troops) >
                    bg_troops_total(game.balance.neighbours[rank - 1].troops));
    }
}

TEST(their_people_work_and_on_the_farms_first) {
    for (BgPlayerId bot = WEAKEST; bot.n <= 13; bot.n++) {
        assert_that(city_number(bot, "jobs.farmer.workers") >= 100);
        command(bot, "fill_jobs", "{}");
        assert_equal(number_at("count"), 0);
    }
}

TEST(they_never_sleep_and_stay_fed_when_grown) {
    game_advance(30 * BG_DAY);
    for (BgPlayerId bot = WEAKEST; bot.n <= 13; bot.n++) {
        assert_that(city_number(bot, "resources.food.amount") > 0);
        assert_equal(number_at("population.total"), number_at("population.housing_cap"));
        assert_that(fixed_at("resources.food.per_hour") > 0);
    }
    assert_equal(count_events(BG_STARVATION_CHANGED), 0);
}

TEST(the_kit_beats_the_weakest_whose_wounded_come_back) {
    attack(WEAKEST_CITY, "infantry", 30);
    game_advance(166);
    BgFightNews fight = *BG_NEWS(BgFightNews, last_event(BG_BATTLE_FOUGHT));
    assert_equal(fight.battle.winner, BG_ATTACKER);
    assert_equal(bg_goods_total(fight.loot), 20 * bg_troops_total(fight.battle.attacker.survivors));
    assert_equal(city_number(ILYA, "resources.gold.amount"), 150 + fight.loot.of[BG_GOLD]);
    int32_t struck = fight.battle.defender.losses.of[BG_INFANTRY];
    assert_equal(city_number(WEAKEST, "army.infantry.wounded"), struck / 2);
    assert_equal(number_at("healed_at"), 83 + 4 * BG_HOUR);
    assert_equal(number_at("resources.crystals.amount"), 20);
    game_advance(4 * BG_HOUR);
    assert_equal(city_number(WEAKEST, "army.infantry.free"), 12 - struck + struck / 2);
}

TEST(each_can_be_beaten_and_looted) {
    enlist("cavalry", 3000);
    for (BgPlayerId bot = WEAKEST; bot.n < WEAKEST.n + BG_NEIGHBOUR_RANKS; bot.n++) {
        BgPoint tile = bg_world(game.realm)->site(game.realm, bot).tile;
        command(ILYA, "march", "{'mission':'attack','x':%d,'y':%d,'troops':{'cavalry':1000}}",
                tile.x, tile.y);
        game_advance(300);
        const BgFightNews *fight = BG_NEWS(BgFightNews, last_event(BG_BATTLE_FOUGHT));
        assert_that(fight->target.player.n == bot.n && fight->battle.winner == BG_ATTACKER);
        assert_that(fight->loot.of[BG_METAL] > 0);
    }
}

static bool reset_all(BgRealm *realm, void *context) {
    (void)context;
    return bg_save(realm)->reset_all(realm);
}

TEST(they_outlive_a_reload_and_are_new_after_a_reset) {
    game_reload();
    game_reload_rows();
    assert_twelve_at_six_strengths();
    attack(WEAKEST_CITY, "infantry", 25);
    gather(METAL_NODE, "infantry", 5);
    game_advance(100);
    game_transact(reset_all, NULL);
    assert_twelve_at_six_strengths();
    still_the_neighbours();
    assert_equal(game_pending_timers(), 0);
    assert_that(city_number(ILYA, "army.infantry.free") == 30 && number_at("unread_reports") == 0);
    assert_equal(attack(WEAKEST_CITY, "infantry", 30), 3);
    game_reload();
}

static bool found_a_crowd(BgRealm *realm, void *count) {
    bool founded = true;
    for (int i = 0; founded && i < *(int *)count; i++) {
        founded = bg_game_populate(realm, "Crowd", &(BgPlayerId){0});
    }
    return founded;
}

TEST(a_crowd_founded_at_once_leaves_them_the_sites_that_are_left) {
    game_open((BgSettings){.size = 32, .speed = 1, .bots = 12}, NULL);
    game_transact(found_a_crowd, &(int){20});
    assert_equal(bg_last_id(game.realm, BG_PLAYER_IDS), 25);
    game_reload();
}

TEST(a_realm_may_have_hundreds) {
    game_open((BgSettings){.size = 256, .speed = 1, .bots = 500}, NULL);
    game_found("Ilya");
    assert_that(bg_player(game.realm, PLAYER(501))->bot && !bg_player(game.realm, PLAYER(502)));
    game_check();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WAR_TEST(they_surround_the_first_player_at_several_strengths),
        WAR_TEST(their_people_work_and_on_the_farms_first),
        WAR_TEST(they_never_sleep_and_stay_fed_when_grown),
        WAR_TEST(the_kit_beats_the_weakest_whose_wounded_come_back),
        WAR_TEST(each_can_be_beaten_and_looted),
        WAR_TEST(they_outlive_a_reload_and_are_new_after_a_reset),
        WAR_TEST(a_crowd_founded_at_once_leaves_them_the_sites_that_are_left),
        WAR_TEST(a_realm_may_have_hundreds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
