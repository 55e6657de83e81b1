#include <stdio.h>
#include <stdlib.h>

#include "contracts/attendance.h"
#include "contracts/circle.h"
#include "contracts/effects.h"
#include "contracts/objectives.h"
#include "contracts/treaties.h"
#include "contracts/world.h"
#include "game/social/objectives.h"

static BgPoint post;

static int set_up(void **state) {
    season_set_up(state);
    advance_to(RAIDS_AT);
    view(ILYA, "outposts", "{}");
    post = tile_at("outposts.0.");
    return 0;
}

static void look(BgPlayerId player) {
    view(player, "outpost", "{'x':%d,'y':%d}", post.x, post.y);
}

static int arrive(BgPlayerId player, const char *mission, int infantry, const char *more) {
    int march = send_new_army(player, mission, post, infantry, more);
    await_arrival(player, march);
    return march;
}

static int64_t holder(void) {
    look(SOLOVEY);
    return json_integer_value(json_at("circle"));
}

// How many of the outposts' sources the town has.
static int boons(BgPlayerId player) {
    static const char *const sources[] = {"outpost_ford", "outpost_pass", "outpost_abatis"};
    int count = 0;
    for (int i = 0; i < BG_COUNT_OF(sources); i++) {
        count += bg_effects(game.realm)->level(game.realm, player, sources[i], (BgMarchId){0});
    }
    return count;
}

static const char order[] = "{'mission':'%s','x':%d,'y':%d,'troops':{'infantry':1}%s}";

TEST(they_open_with_the_raids_one_for_eight_towns_and_at_least_three) {
    view(ILYA, "outposts", "{}");
    assert_equal(length_at("outposts"), 3);
    assert_that(!json_at("outposts.0.circle") && number_at("outposts.0.wall") == 1);
    game_open((BgSettings){1, .size = 256, .speed = 1, .season_days = 6}, NULL);
    for (int town = 1; town <= 200; town++) {
        char name[16];
        snprintf(name, sizeof name, "Town%d", town);
        game_found(name);
    }
    const BgTable *outposts = bg_table_numbered(game.realm, 114);
    advance_to(RAIDS_AT - 1);
    assert_equal(bg_count_all(game.realm, outposts), 0);
    advance_to(RAIDS_AT);
    assert_equal(bg_count_all(game.realm, outposts), 3);
    game_reload();
    advance_to(RAIDS_AT + 60);
    assert_equal(bg_count_all(game.realm, bg_table_numbered(game.realm, 114)), 25);
}

TEST(a_rally_takes_one_and_its_soldiers_share_the_glory_by_head) {
    view(ILYA, "forecast", "{'x':%d,'y':%d,'infantry':120}", post.x, post.y);
    assert_string_equal(text_at("risk"), "hopeless");
    int first = send_new_army(ILYA, "attack", post, 300, ",'rally':3600");
    char join[32];
    snprintf(join, sizeof join, ",'join':%d", first);
    arrive(DOBRYNYA, "attack", 100, join);
    game_reload();
    look(ALYOSHA);
    assert_that(flag_at("own") && length_at("garrison") == 2 && number_at("circle") == 1);
    assert_that(boons(ILYA) == 1 && boons(ALYOSHA) == 1 && boons(SOLOVEY) == 0);
    view(DOBRYNYA, "quests", "{}");
    int quest = 0;
    while (strcmp(text_at("quests.%d.goal", quest), "rally") != 0) {
        quest++;
    }
    assert_true(flag_at("quests.%d.done", quest));
    view(SOLOVEY, "map", "{'x':%d,'y':%d,'radius':0}", post.x, post.y);
    assert_string_equal(text_at("objects.0.circle_name"), "Druzhina");
    view(ILYA, "chronicle", "{}");
    assert_contains(bg_buffer_text(&game.text), "outpost_taken");
    game_advance(20 * BG_HOUR);
    assert_in_range(glory_from(ILYA, "outposts"), 44, 45);
    assert_in_range(glory_from(DOBRYNYA, "outposts"), 14, 15);
    assert_equal(glory_from(ALYOSHA, "outposts"), 0);
}

TEST(only_a_circle_goes_there_and_only_its_holders_help_it) {
    command_refused(BG_NOT_IN_CIRCLE, SOLOVEY, "march", order, "attack", post.x, post.y, "");
    command_refused(BG_NOT_MATES, ILYA, "march", order, "reinforce", post.x, post.y, "");
    arrive(ILYA, "attack", 400, "");
    command_refused(BG_CIRCLE_MATE, DOBRYNYA, "march", order, "attack", post.x, post.y, "");
    command(SOLOVEY, "circle_found", "{'name':'Robbers'}");
    command_refused(BG_NOT_MATES, SOLOVEY, "march", order, "transport", post.x, post.y,
                    ",'cargo':{'wood':1}");
    look(SOLOVEY);
    assert_that(length_at("garrison") == 0 && number_at("troops.infantry") > 300);
}

TEST(goods_raise_its_wall_and_what_is_not_needed_goes_home) {
    game.balance.resources[BG_STONE].cap = 100000;
    arrive(ILYA, "attack", 400, "");
    command(DOBRYNYA, "dev_set_resources", "{'stone':60000}");
    arrive(DOBRYNYA, "transport", 50, ",'cargo':{'stone':700}");
    look(ILYA);
    assert_that(number_at("wall") == 2 && number_at("wall_needs") == 800);
    arrive(DOBRYNYA, "transport", 3000, ",'cargo':{'stone':59300}");
    look(ILYA);
    assert_that(number_at("wall") == BG_MAX_LEVEL && !json_at("wall_needs"));
    view(DOBRYNYA, "reports", "{}");
    int64_t given = number_at("reports.0.cargo.stone");
    game_advance(BG_HOUR);
    view(DOBRYNYA, "reports", "{}");
    assert_that(given < 59300 && number_at("reports.0.home.stored.stone") == 59300 - given);
    command_refused(BG_NOT_NEEDED, ILYA, "march", order, "transport", post.x, post.y,
                    ",'cargo':{'wood':1}");
}

TEST(a_rival_gives_two_hours_warning_and_earns_nothing_by_the_battle) {
    arrive(ILYA, "attack", 400, "");
    command(SOLOVEY, "circle_found", "{'name':'Robbers'}");
    forget_events();
    BgTime sent = bg_now(game.realm);
    int march = send_new_army(SOLOVEY, "attack", post, 600, "");
    assert_equal(count_events(BG_OUTPOST_THREATENED), 3);
    look(ALYOSHA);
    assert_equal(number_at("attacks.0.arrives_at"), sent + 2L * BG_HOUR);
    assert_null(json_at("attacks.0.troops"));
    await_arrival(SOLOVEY, march);
    assert_that(holder() == 2 && boons(SOLOVEY) == 1 && boons(ILYA) == 0);
    assert_equal(glory_from(SOLOVEY, "outposts"), 0);
    view(ILYA, "reports", "{}");
    assert_that(!flag_at("reports.0.battle.attacker.tired") &&
                number_at("reports.0.wounded.infantry") > 0);
    view(ILYA, "city", "{}");
    assert_string_equal(text_at("marches.0.state"), "returning");
    game_reload();
}

TEST(an_attack_sent_at_the_horde_does_not_surprise_a_circle_that_came_first) {
    command(SOLOVEY, "circle_found", "{'name':'Robbers'}");
    int late = send_new_army(SOLOVEY, "attack", post, 2000, ",'rally':3600");
    arrive(ILYA, "attack", 400, "");
    await_arrival(SOLOVEY, late);
    assert_equal(holder(), 1);
    assert_string_equal(last_report(SOLOVEY, "reason"), "target_protected");
}

TEST(it_does_not_pass_to_one_who_left_the_circle_on_the_road) {
    int march = send_new_army(DOBRYNYA, "attack", post, 400, "");
    command(DOBRYNYA, "circle_leave", "{}");
    await_arrival(DOBRYNYA, march);
    assert_that(holder() == 0 && count_events(BG_BATTLE_FOUGHT) == 0);
}

TEST(a_leavers_troops_and_bonus_go_and_a_newcomer_gets_the_bonus) {
    arrive(ILYA, "attack", 400, "");
    arrive(DOBRYNYA, "reinforce", 50, "");
    command(ILYA, "circle_expel", "{'player':%d}", DOBRYNYA.n);
    look(ILYA);
    assert_that(length_at("garrison") == 1 && boons(DOBRYNYA) == 0);
    command(SOLOVEY, "circle_join", "{'circle':1}");
    command(ALYOSHA, "restart", "{}");
    assert_that(boons(SOLOVEY) == 1 && boons(ALYOSHA) == 1);
    command(ILYA, "circle_leave", "{}");
    assert_that(holder() == 0 && boons(SOLOVEY) == 0 && boons(ILYA) == 0);
    game_reload();
}

TEST(the_same_kind_does_not_stack) {
    view(ILYA, "outposts", "{}");
    BgPoint second = tile_at("outposts.1.");
    bool same = strcmp(text_at("outposts.0.kind"), text_at("outposts.1.kind")) == 0;
    int first = arrive(ILYA, "attack", 400, "");
    await_arrival(DOBRYNYA, send_new_army(DOBRYNYA, "attack", second, 600, ""));
    assert_equal(boons(ALYOSHA), same ? 1 : 2);
    command(ILYA, "recall", "{'march':%d}", first);
    assert_equal(boons(ALYOSHA), 1);
}

static bool ban(BgRealm *realm, void *player) {
    bg_attendance(realm)->set_banned(realm, *(BgPlayerId *)player, true);
    return true;
}

TEST(one_who_is_gone_or_removed_holds_nothing) {
    arrive(ILYA, "attack", 400, "");
    arrive(DOBRYNYA, "reinforce", 50, "");
    int coming = send_new_army(ILYA, "reinforce", post, 10, "");
    game_transact(ban, &ILYA);
    await_arrival(ILYA, coming);
    look(ALYOSHA);
    assert_that(length_at("garrison") == 1 && number_at("troops.infantry") == 50);
    remove_player(DOBRYNYA);
    assert_that(holder() == 0 && boons(ALYOSHA) == 0);
    game_reload();
}

TEST(one_that_is_given_up_stands_empty_until_the_horde_is_back) {
    command(ILYA, "recall", "{'march':%d}", arrive(ILYA, "attack", 400, ""));
    look(ILYA);
    assert_null(json_at("troops.infantry"));
    advance_to(number_at("horde_back_at"));
    look(ILYA);
    assert_that(number_at("troops.infantry") > 0 && !json_at("horde_back_at"));
}

TEST(the_horde_raids_a_day_after_it_is_seen_at_the_odds_shown) {
    int first = arrive(ILYA, "attack", 400, "");
    arrive(DOBRYNYA, "reinforce", 20, "");
    command(ILYA, "recall", "{'march':%d}", first);
    for (look(ILYA); length_at("attacks") == 0; look(ILYA)) {
        game_advance(BG_HOUR);
    }
    assert_that(fixed_at("raid.win_chance") == BG_ONE && number_at("attacks.0.troops.archer") > 0);
    BgTime due = number_at("attacks.0.arrives_at");
    assert_in_range(due - bg_now(game.realm), 23 * BG_HOUR, 24 * BG_HOUR);
    game_reload();
    advance_to(due);
    assert_that(holder() == 0 && number_at("troops.archer") > 0 && boons(ILYA) == 0);
    view(ILYA, "chronicle", "{}");
    assert_contains(bg_buffer_text(&game.text), "outpost_lost");
}

TEST(after_the_season_there_is_no_glory_and_no_horde) {
    arrive(ILYA, "attack", 3000, "");
    advance_to(ENDS_AT);
    int64_t glory = glory_from(ILYA, "outposts");
    game_advance(BG_DAY);
    assert_that(glory > 200 && glory_from(ILYA, "outposts") == glory && holder() == 1);
    view(ILYA, "outposts", "{}");
    assert_that(!json_at("outposts.1.troops.infantry") &&
                fixed_at("outposts.0.glory_per_hour") == 0);
    game_reload();
}

TEST(a_save_that_lacks_a_section_is_mended) {
    arrive(ILYA, "attack", 400, "");
    static const char *const sections[] = {"world", "circle", "army", "outposts"};
    char *whole = strdup(game_save());
    for (int i = 0; i < BG_COUNT_OF(sections); i++) {
        assert_equal(game_load(whole), BG_OK);
        assert_equal(game_load(game_save_without(sections[i])), BG_OK);
        view(ILYA, "outposts", "{}");
        assert_that(length_at("outposts") == 3 && !flag_at("outposts.0.own") && boons(ILYA) == 0);
    }
    free(whole);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_GAME(they_open_with_the_raids_one_for_eight_towns_and_at_least_three),
        IN_GAME(a_rally_takes_one_and_its_soldiers_share_the_glory_by_head),
        IN_GAME(only_a_circle_goes_there_and_only_its_holders_help_it),
        IN_GAME(goods_raise_its_wall_and_what_is_not_needed_goes_home),
        IN_GAME(a_rival_gives_two_hours_warning_and_earns_nothing_by_the_battle),
        IN_GAME(an_attack_sent_at_the_horde_does_not_surprise_a_circle_that_came_first),
        IN_GAME(it_does_not_pass_to_one_who_left_the_circle_on_the_road),
        IN_GAME(a_leavers_troops_and_bonus_go_and_a_newcomer_gets_the_bonus),
        IN_GAME(the_same_kind_does_not_stack),
        IN_GAME(one_who_is_gone_or_removed_holds_nothing),
        IN_GAME(one_that_is_given_up_stands_empty_until_the_horde_is_back),
        IN_GAME(the_horde_raids_a_day_after_it_is_seen_at_the_odds_shown),
        IN_GAME(after_the_season_there_is_no_glory_and_no_horde),
        IN_GAME(a_save_that_lacks_a_section_is_mended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
