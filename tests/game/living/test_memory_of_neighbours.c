// Neighbours who remember: guards, answers, Circles and letters.
#include <string.h>

#include "contracts/circle.h"
#include "contracts/population.h"
#include "contracts/settlement.h"
#include "contracts/treaties.h"
#include "contracts/world.h"
#include "game/living/life.h"

#define NOW bg_now(game.realm)
#define WEAKEST PLAYER(2)
#define STRONGEST PLAYER(7)
#define WARNING 900

static int attacks_on_ilya;

static void note(const BgEvent *event) {
    const BgFightNews *fight = event->details;
    attacks_on_ilya += event->kind == BG_BATTLE_FOUGHT && event->player.n == ILYA.n &&
                       fight->target.player.n == ILYA.n;
}

// No character raids by itself, so every attack on a town is an answer.
static void open_peace(int32_t protection_hours, int32_t circle_size) {
    BgBalance balance = shipped_balance();
    // Fewer than there are neighbours, so that the limit shows.
    lay_over(&balance, "constants", "key,value\nbot_people_circle_size,5\n");
    balance.constants.protection_hours = protection_hours;
    balance.constants.bot_circle_size = circle_size;
    for (int character = 0; character < BG_CHARACTERS; character++) {
        balance.characters[character].raids = false;
    }
    life_open(1, 6, balance);
    attacks_on_ilya = 0;
}

static void send(BgPlayerId player, const char *mission, BgPlayerId to, int infantry) {
    BgPoint tile = bg_world(game.realm)->site(game.realm, to).tile;
    command(player, "dev_add_troops", "{'troop':'infantry','count':%d}", infantry);
    command(player, "march", "{'mission':'%s','x':%d,'y':%d,'troops':{'infantry':%d}}", mission,
            tile.x, tile.y, infantry);
}

static void raid(BgPlayerId town, int infantry) {
    send(ILYA, "attack", town, infantry);
    view(ILYA, "city", "{}");
    game_advance(number_at("marches.0.arrives_at") - NOW);
}

static void come_home_and_disarm(void) {
    view(ILYA, "city", "{}");
    game_advance(length_at("marches") > 0 ? number_at("marches.0.arrives_at") - NOW : 0);
    view(ILYA, "city", "{}");
    command(ILYA, "dismiss", "{'troop':'infantry','count':%d}",
            (int)number_at("army.infantry.free"));
}

static int letters_with(const char *key) {
    view(ILYA, "letters", "{}");
    int count = 0;
    for (int i = 0; i < length_at("letters"); i++) {
        assert_true(flag_at("letters.%d.bot", i));
        count += strcmp(text_at("letters.%d.key", i), key) == 0;
    }
    return count;
}

static BgForces forces_of(BgPlayerId player) {
    return bg_army(game.realm)->troops(game.realm, player);
}

TEST(a_neighbour_of_any_character_keeps_a_home_guard) {
    open_peace(72, 0);
    for (int hour = 0; hour < 48; hour++) {
        live(1, note);
        for (BgPlayerId bot = WEAKEST; hour > 2 && bot.n <= STRONGEST.n; bot.n++) {
            BgForces forces = forces_of(bot);
            assert_that(4 * bg_troops_total(forces.marching) <= 3 * bg_forces_total(forces));
            assert_that(bg_troops_total(forces.garrison) > 0);
        }
    }
}

TEST(a_raided_neighbour_gets_a_truce_each_time_raises_its_guard_and_writes) {
    open_peace(72, 0);
    raid(WEAKEST, 60);
    BgTime until = NOW + 8 * BG_HOUR;
    game_advance(60);
    BgForces forces = forces_of(WEAKEST);
    assert_that(bg_troops_total(forces.garrison) > 0);
    assert_that(bg_army(game.realm)->recruits(game.realm, WEAKEST) > 0);
    assert_equal(letters_with("threat"), 1);
    assert_equal(number_at("letters.0.player"), WEAKEST.n);
    game_reload();
    view(ILYA, "player", "{'player':2}");
    assert_equal(number_at("truce_until"), until);
    game_advance(until - NOW);
    raid(WEAKEST, 400);
    view(ILYA, "player", "{'player':2}");
    assert_equal(number_at("truce_until"), NOW + 8 * BG_HOUR);
    game_advance(60);
    assert_equal(letters_with("threat"), 1);
}

TEST(it_strikes_back_once_for_each_raid_whatever_the_limit_on_hounding) {
    open_peace(0, 0);
    for (int round = 1; round <= 2; round++) {
        raid(STRONGEST, 1);
        live(6, note);
        assert_equal(attacks_on_ilya, round);
    }
    assert_equal(letters_with("answer"), 1);
    live(4 * 24, note);
    assert_equal(attacks_on_ilya, 2);
}

// After its day to answer, the gap in levels binds it like anyone.
TEST(it_waits_while_the_odds_are_bad) {
    open_peace(0, 0);
    command(ILYA, "dev_set_level", "{'building':1,'level':8}");
    command(ILYA, "dev_add_troops", "{'troop':'infantry','count':400}");
    command(ILYA, "set_workers", "{'job':'farmer','count':100}");
    raid(STRONGEST, 1);
    live(24, note);
    assert_equal(attacks_on_ilya, 0);
    come_home_and_disarm();
    live(24, note);
    assert_equal(attacks_on_ilya, 1);
}

TEST(it_outwaits_a_newcomers_protection) {
    open_peace(72, 0);
    command(ILYA, "dev_set_level", "{'building':1,'level':8}");
    raid(STRONGEST, 1);
    live(72, note);
    assert_equal(attacks_on_ilya, 0);
    live(24, note);
    assert_equal(attacks_on_ilya, 1);
}

typedef struct {
    BgPlayerId leader;
    BgPlayerId member;
} Pair;

static bool unite(BgRealm *realm, void *context) {
    const Pair *pair = context;
    BgCircleId circle;
    return bg_circle(realm)->found(realm, pair->leader, "Oaken Shield", true, &circle) &&
           bg_circle(realm)->join(realm, pair->member, circle);
}

TEST(a_stronger_mate_answers_for_a_weak_neighbour_and_the_raider_is_not_admitted) {
    open_peace(0, 0);
    game_transact(unite, (&(Pair){STRONGEST, WEAKEST}));
    raid(WEAKEST, 60);
    come_home_and_disarm();
    command(ILYA, "circle_join", "{'circle':1}");
    live(2, note);
    assert_that(attacks_on_ilya > 0 && letters_with("answer_for_mate") == 1);
    view(ILYA, "circle", "{}");
    assert_equal(number_at("declined_by.id"), 1);
}

static BgPlayerId join_the_neighbours(void) {
    open_peace(0, 0);
    game_transact(unite, (&(Pair){STRONGEST, PLAYER(6)}));
    command(ILYA, "dev_set_level", "{'building':1,'level':3}");
    command(ILYA, "circle_join", "{'circle':1}");
    assert_equal(letters_with("welcome"), 1);
    return game_found("Solovey");
}

// At every hour of the day, so also with their gatherers out and between their visits.
TEST(neighbours_reinforce_a_mate_on_a_warning_and_go_home_after) {
    BgPlayerId foe = join_the_neighbours();
    for (int hour = 0; hour < 24; hour++) {
        BgTime next = NOW + BG_HOUR;
        send(foe, "attack", ILYA, 1);
        game_advance(WARNING - 1);
        view(ILYA, "city", "{}");
        assert_equal(length_at("guests"), 2);
        game_advance(5);
        view(ILYA, "city", "{}");
        assert_equal(length_at("guests"), 0);
        game_advance(next - NOW);
    }
    assert_equal(letters_with("coming"), 2);
    assert_equal(length_at("letters"), 3);
    assert_that(!flag_at("letters.0.read") && flag_at("letters.1.read"));
    assert_that(!flag_at("letters.2.read")); // the welcome
}

TEST(they_feed_a_starving_mate_but_starving_on_purpose_does_not_pay) {
    join_the_neighbours();
    command(ILYA, "set_workers", "{'job':'farmer','count':0}");
    int64_t before = bg_economy(game.realm)->ledger(game.realm, ILYA).received[BG_FOOD];
    for (int hour = 0; hour < 11; hour++) {
        command(ILYA, "dev_set_resources", "{'food':0}");
        live(1, note);
    }
    assert_equal(letters_with("bread"), 1);
    view(ILYA, "reports", "{}");
    assert_that(length_at("reports") == 1 && number_at("reports.0.cargo.food") == 400);
    assert_that(bg_economy(game.realm)->ledger(game.realm, ILYA).received[BG_FOOD] > before);
}

TEST(they_call_a_mate_for_help_and_give_thanks_unless_blocked) {
    BgPlayerId foe = join_the_neighbours();
    send(foe, "attack", STRONGEST, 1);
    live(1, note);
    assert_equal(letters_with("help"), 1);
    assert_string_equal(text_at("letters.0.about_name"), "Solovey");
    command(ILYA, "block", "{'player':6}");
    send(ILYA, "reinforce", STRONGEST, 5);
    send(ILYA, "reinforce", PLAYER(6), 5);
    live(1, note);
    assert_equal(letters_with("thanks"), 1);
}

TEST(their_letters_give_way_to_a_persons) {
    BgPlayerId friend = join_the_neighbours();
    game.balance.constants.letters_kept = 2;
    command(friend, "letter_send", "{'player':1,'text':'Hail'}");
    send(ILYA, "reinforce", STRONGEST, 5);
    send(ILYA, "reinforce", PLAYER(6), 5);
    live(1, note);
    game_reload_rows();
    view(ILYA, "letters", "{}");
    assert_string_equal(text_at("letters.1.text"), "Hail");
}

static bool close_the_circle(BgRealm *realm, void *context) {
    (void)context;
    return bg_circle(realm)->set_open(realm, STRONGEST, false);
}

TEST(a_neighbour_who_leads_admits_an_applicant_within_minutes) {
    BgPlayerId stranger = join_the_neighbours();
    game_transact(close_the_circle, NULL);
    command(stranger, "circle_join", "{'circle':1}");
    game_advance(60);
    view(stranger, "city", "{}");
    assert_equal(number_at("circle"), 1);
}

static int64_t members_after_days(bool open) {
    open_peace(72, 4);
    live(4 * 24, note);
    command(ILYA, "circle_found", "{'name':'Druzhina','open':%s}", open ? "true" : "false");
    live(5 * 24, note);
    view(ILYA, "circle", "{}");
    assert_null(json_at("applicants.0"));
    return number_at("size");
}

TEST(they_join_a_persons_open_circle_and_mind_it_only_while_the_person_is_gone) {
    assert_equal(members_after_days(false), 1);
    assert_equal(members_after_days(true), 5);
    assert_true(flag_at("members.1.bot"));
    assert_equal(letters_with("greeting"), 4);
    live(14 * 24, note);
    assert_equal(bg_circle(game.realm)->powers(game.realm, ILYA) >> BG_SET_OPEN & 1, 0);
    view(ILYA, "circle", "{}");
    assert_equal(number_at("leader"), ILYA.n);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LIFE_TEST(a_neighbour_of_any_character_keeps_a_home_guard),
        LIFE_TEST(a_raided_neighbour_gets_a_truce_each_time_raises_its_guard_and_writes),
        LIFE_TEST(it_strikes_back_once_for_each_raid_whatever_the_limit_on_hounding),
        LIFE_TEST(it_waits_while_the_odds_are_bad),
        LIFE_TEST(it_outwaits_a_newcomers_protection),
        LIFE_TEST(a_stronger_mate_answers_for_a_weak_neighbour_and_the_raider_is_not_admitted),
        LIFE_TEST(neighbours_reinforce_a_mate_on_a_warning_and_go_home_after),
        LIFE_TEST(they_feed_a_starving_mate_but_starving_on_purpose_does_not_pay),
        LIFE_TEST(they_call_a_mate_for_help_and_give_thanks_unless_blocked),
        LIFE_TEST(their_letters_give_way_to_a_persons),
        LIFE_TEST(a_neighbour_who_leads_admits_an_applicant_within_minutes),
        LIFE_TEST(they_join_a_persons_open_circle_and_mind_it_only_while_the_person_is_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
