// Quests in the whole game, and a newcomer who does nothing but follow them.
#include "contracts/quests.h"
#include "game/living/life.h"
#include "support/balances.h"

static void build(BgPlayerId player, const char *type) {
    view(player, "free_place", "{'type':'%s'}", type);
    command(player, "build", "{'type':'%s','x':%d,'y':%d}", type, (int)number_at("x"),
            (int)number_at("y"));
}

static void assert_house_is_paid_for(void) {
    command_refused(BG_QUEST_CLAIMED, ILYA, "quest_claim", "{'quest':'first_house'}");
    view(ILYA, "quests", "{}");
    assert_that(flag_at("quests.0.claimed") && !flag_at("quests.1.claimed"));
}

TEST(a_city_that_starts_over_is_led_through_its_claimed_quests_again) {
    life_open(1, 0, shipped_balance());
    build(ILYA, "house");
    command(ILYA, "quest_claim", "{'quest':'first_house'}");
    command(ILYA, "fill_jobs", "{}");
    command(ILYA, "quest_claim", "{'quest':'hands_to_work'}");
    command(ILYA, "set_workers", "{'job':'farmer','count':0}");
    view(ILYA, "quests", "{}");
    assert_null(json_at("quests.1.again"));
    game_advance(5);
    command(ILYA, "restart", "{}");
    view(ILYA, "city", "{}");
    assert_equal(number_at("restarted_at"), 5);
    int64_t workers = number_at("population.workers");
    view(ILYA, "quests", "{}");
    assert_that(flag_at("quests.0.again") && flag_at("quests.0.claimed"));
    assert_equal(number_at("quests.1.progress_again"), workers);
    assert_null(json_at("quests.2.again"));
    // A later goal that is met passes those before it.
    command(ILYA, "fill_jobs", "{}");
    view(ILYA, "quests", "{}");
    assert_that(!json_at("quests.0.again") && !json_at("quests.1.again"));
}

TEST(a_reward_is_paid_once_whatever_follows) {
    life_open(1, 0, shipped_balance());
    command_refused(BG_QUEST_NOT_DONE, ILYA, "quest_claim", "{'quest':'first_house'}");
    build(ILYA, "house");
    int house = (int)number_at("building");
    view(ILYA, "city", "{}");
    int64_t wood = number_at("resources.wood.amount");
    command(ILYA, "quest_claim", "{'quest':'first_house'}");
    view(ILYA, "city", "{}");
    assert_equal(number_at("resources.wood.amount") - wood,
                 quests_of(&game.balance)[0].reward.of[BG_WOOD]);
    command(ILYA, "dev_set_level", "{'building':1,'level':2}");
    build(ILYA, "house");
    command(ILYA, "demolish", "{'building':%d}", house);
    build(ILYA, "house");
    assert_house_is_paid_for();
    game_reload();
    game_reload_rows();
    assert_house_is_paid_for();
    command(ILYA, "restart", "{}");
    build(ILYA, "house");
    assert_house_is_paid_for();
}

TEST(what_the_caps_would_cut_is_told_before_and_after) {
    BgBalance balance = shipped_balance();
    quests_of(&balance)[0].reward = GOODS([BG_WOOD] = 100, [BG_STONE] = 40);
    life_open(1, 0, balance);
    build(ILYA, "house");
    view(ILYA, "quests", "{}");
    assert_that(flag_at("quests.0.done") && !json_at("quests.0.lost_on_claim"));
    command(ILYA, "dev_set_resources", "{'wood':970}");
    view(ILYA, "quests", "{}");
    assert_that(number_at("quests.0.lost_on_claim.wood") == 70 &&
                !json_at("quests.0.lost_on_claim.stone"));
    command(ILYA, "quest_claim", "{'quest':'first_house'}");
    assert_that(number_at("lost.wood") == 70 && number_at("stored.wood") == 30);
}

static void send_the_free(BgPlayerId player, const char *mission, const char *kind) {
    view(player, "city", "{}");
    int free = (int)number_at("army.infantry.free");
    view(player, "nearest", "{'kind':'%s'}", kind);
    // Half stay behind for whatever comes next, unless there is to be a fight.
    command(player, "march", "{'mission':'%s','x':%d,'y':%d,'troops':{'infantry':%d}}", mission,
            (int)number_at("x"), (int)number_at("y"),
            strcmp(mission, "attack") == 0 ? free : free / 2);
}

static BgTime began;

// Returns whether the first journey is over.
static bool ride_on(BgPlayerId player) {
    view(player, "journeys", "{}");
    if (length_at("under_way") == 0) {
        command(player, "journey_start", "{'journey':'%s','bogatyr':'ilya'}",
                text_at("offers.0.journey"));
    } else if (json_at("under_way.0.choices")) {
        command(player, "journey_choose", "{'journey':'%s','choice':'%s'}",
                text_at("under_way.0.journey"), text_at("under_way.0.choices.0.choice"));
        assert_in_range(bg_now(game.realm) - began, 0, 10 * 60);
        return !json_at("arrives_at");
    }
    return false;
}

// Does the one thing that the quest asks for. False if it takes soldiers, and none is at home.
static bool obey(BgPlayerId player, const BgQuestRule *quest) {
    view(player, "city", "{}");
    if (number_at("army.infantry.free") == 0 &&
        (quest->goal == BG_GOAL_SEND_GATHERERS || quest->goal == BG_GOAL_GARRISON)) {
        return false;
    }
    switch (quest->goal) {
    case BG_GOAL_BUILD:
        build(player, bg_building_types.names[quest->building]);
        break;
    case BG_GOAL_WORKERS:
        command(player, "fill_jobs", "{}");
        break;
    case BG_GOAL_TRAIN:
        command(player, "train", "{'troop':'infantry','count':%d,'take_workers':true}",
                quest->amount);
        break;
    case BG_GOAL_CAMPS:
        send_the_free(player, "attack", "camp");
        break;
    case BG_GOAL_LEVEL:
        assert_string_equal(text_at("buildings.0.type"), bg_building_types.names[quest->building]);
        command(player, "upgrade", "{'building':%d}", (int)number_at("buildings.0.id"));
        break;
    case BG_GOAL_SEND_GATHERERS:
        send_the_free(player, "gather", "node");
        break;
    case BG_GOAL_BOGATYR:
        command(player, "bogatyr_choose", "{'bogatyr':'ilya'}");
        break;
    case BG_GOAL_JOURNEYS:
        return ride_on(player);
    case BG_GOAL_GARRISON:
        command(player, "set_garrison", "{'troop':'infantry','count':%d}", quest->amount);
        break;
    default:
        command(player, "circle_found", "{'name':'Circle %d'}", player.n);
    }
    return true;
}

// For reading a quest, or finding the button.
#define THINKING 20
#define LONGEST_WAIT 90
#define GLANCE 5

static void follow(BgPlayerId player, int position) {
    const BgQuestRule *quest = &quests_of(&game.balance)[position];
    game_advance(THINKING);
    bool obeyed = false;
    for (int waited = 0;; waited += GLANCE) {
        obeyed = obeyed || obey(player, quest);
        if (try_command(player, "quest_claim", "{'quest':'%s'}", quest->quest) == BG_OK) {
            assert_equal(json_object_size(json_at("lost")), 0);
            game_advance(THINKING);
            return;
        }
        if (waited >= LONGEST_WAIT) {
            fail_at(HERE, "%s keeps player %d waiting for over %d s", quest->quest, player.n,
                    waited);
        }
        game_advance(GLANCE);
    }
}

static void play_the_opening(BgPlayerId player) {
    game.dev = false;
    forget_events();
    began = bg_now(game.realm);
    int position = 0;
    do {
        follow(player, position);
    } while (quests_of(&game.balance)[position++].goal != BG_GOAL_CIRCLE);
    assert_in_range(bg_now(game.realm) - began, 0, 15 * 60);
    view(player, "city", "{}");
    assert_that(number_at("town_hall_level") == 2 && number_at("population.soldiers") > 25);
    view(player, "reports", "{}");
    assert_contains(bg_buffer_text(&game.text), "\"winner\":\"attacker\"");
}

TEST(the_first_quests_lead_to_a_victory_and_town_hall_2_in_15_minutes) {
    for (int64_t seed = 1; seed <= 6; seed++) {
        life_open(seed, bg_default_settings().bots, shipped_balance());
        play_the_opening(ILYA);
    }
}

TEST(so_they_do_for_one_who_comes_late) {
    life_open(1, bg_default_settings().bots, shipped_balance());
    game_advance(BG_DAY);
    play_the_opening(game_found("Alyosha"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LIFE_TEST(a_reward_is_paid_once_whatever_follows),
        LIFE_TEST(a_city_that_starts_over_is_led_through_its_claimed_quests_again),
        LIFE_TEST(what_the_caps_would_cut_is_told_before_and_after),
        LIFE_TEST(the_first_quests_lead_to_a_victory_and_town_hall_2_in_15_minutes),
        LIFE_TEST(so_they_do_for_one_who_comes_late),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
