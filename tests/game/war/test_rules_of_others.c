// A module that lives only here adds a mission, a landmark, a report with no march, a
// bots' behaviour, and a timer and marches of the realm's.
#include <stdlib.h>

#include "contracts/bot_turn.h"
#include "contracts/bots.h"
#include "contracts/mail.h"
#include "contracts/missions.h"
#include "contracts/treaties.h"
#include "game/war/campaign.h"

// A module of the game would add these to the lists in contracts/march.h.
#define PILGRIMAGE BG_MISSIONS
#define LAIR BG_LANDMARK_KINDS
#define NAME(constant, name) #name,
static const char *const missions[] = {BG_MISSION_LIST(NAME) "pilgrimage"};
static const char *const kinds[] = {BG_LANDMARK_LIST(NAME) "lair"};
const BgNames bg_missions = BG_NAMES(missions);
const BgNames bg_landmark_kinds = BG_NAMES(kinds);

#define LAIR_TILE ((BgPoint){129, 128})
#define AT_LAIR "'x':129,'y':128"

typedef struct {
    BgReportHead head;
    int32_t number;
} Omen;

static const BgField omen_fields[] = {{BG_REPORT_HEAD(Omen, head)}, {BG_COUNT(Omen, number)}};
static const BgShape omen_shape = BG_SHAPE(Omen, omen_fields);
static const BgTable omens = BG_REPORT_TABLE(190, "omens", &omen_shape);
static BG_BARE(shown_shape, int32_t, "number", BG_KIND_INT, .max = INT32_MAX);

static void show_omen(BgRealm *realm, const BgFiledReport *filed, bool shared, void *record) {
    (void)realm, (void)shared;
    *(int32_t *)record = ((const Omen *)filed->report)->number;
}

static const BgReportKind omen = {"omen", &omens, &shown_shape, show_omen};

static void lair_update(BgRealm *realm, BgLandmark *lair) {
    (void)realm;
    lair->troops = TROOPS(lair->target.level);
}

static BgTurnReason lair_obstacle(BgRealm *realm, BgPlayerId player, const BgLandmark *lair,
                                  bool setting_out) {
    (void)realm, (void)player, (void)lair, (void)setting_out;
    return BG_NOT_TURNED;
}

static BgDefence muster(BgRealm *realm, const BgLandmark *lair) {
    BgCompany *beasts = bg_scratch(realm, sizeof *beasts);
    beasts->troops = lair->troops;
    return (BgDefence){{beasts, 1}, GOODS([BG_GOLD] = 7)};
}

static BgGoods spoils(BgRealm *realm, const BgLandmark *lair, const BgDefence *defence,
                      int32_t carries) {
    (void)realm, (void)lair, (void)carries;
    return defence->exposed;
}

static bool suffer(BgRealm *realm, const BgLandmark *lair, const BgFightNews *fight) {
    if (fight->battle.winner == BG_ATTACKER) {
        bg_world(realm)->remove(realm, lair->tile);
    }
    return true;
}

static const BgDefenceRule beasts = {muster, .spoils = spoils, .suffer = suffer};
BG_LANDMARK_RULE(LAIR, lair, &beasts);

static bool pilgrimage_targets(const BgLandmarkRule *kind) {
    return kind->kind == LAIR;
}

#define pilgrimage_check lair_obstacle

static bool pilgrimage_depart(BgRealm *realm, const BgMarch *march, int32_t carries) {
    (void)march;
    return carries < 100 || bg_refuse(realm, BG_TOO_HEAVY, "Pilgrims travel light.");
}

static bool pilgrimage_arrive(BgRealm *realm, const BgMarch *march, const BgLandmark *lair,
                              BgNextStep *next) {
    (void)realm, (void)march, (void)lair;
    *next = (BgNextStep){.cargo = GOODS([BG_CRYSTALS] = 1), .stay = BG_HOUR};
    return true;
}

BG_MISSION_RULE(PILGRIMAGE, pilgrimage, .stays_as = BG_STATIONED);

// Warns ILYA twice, and sends that many raiders.
static bool raid(BgRealm *realm, BgPlayerId owner, int64_t raiders) {
    assert_equal(owner.n, 0);
    for (int32_t number = 1; number <= 2; number++) {
        bg_mail(realm)->file(realm, ILYA, &omen, &(Omen){{.at = bg_now(realm)}, number}.head);
    }
    BgMarchPlan plan = {BG_ATTACK, bg_world(realm)->site(realm, ILYA).tile,
                        TROOPS((int32_t)raiders)};
    return bg_world(realm)->launch(realm, (BgPoint){0, 9}, BG_DAY, &plan, &(BgMarchId){0});
}

static const BgTable raids = BG_REALM_TIMERS(191, "raids", raid);

// Between the Bots module's own behaviours.
static void go_on_pilgrimage(BgTurn *turn) {
    bg_do(turn, "march", (&(BgMarchPlan){PILGRIMAGE, LAIR_TILE, TROOPS(1)}));
}

static const BgBehaviour piety = {250, go_on_pilgrimage};

static const BgTable *const tables[] = {&omens, &raids, NULL};
static const BgSection section = {"legends", 1, tables};
static const BgExtension extensions[] = {
    BG_EXTEND_ONE(bg_landmark_rules, &bg_lair_landmark),
    BG_EXTEND_ONE(bg_mission_rules, &bg_pilgrimage_mission),
    BG_EXTEND_ONE(bg_behaviours, &piety),
    BG_EXTEND_ONE(bg_report_kinds, &omen),
    {0},
};
static const BgModule legends = {"legends", .section = &section, .extensions = extensions};

static bool place_lair(BgRealm *realm, void *context) {
    (void)context;
    const BgWorld *world = bg_world(realm);
    return world->place(realm, LAIR_TILE, LAIR, 3) && !world->place(realm, LAIR_TILE, LAIR, 3) &&
           !world->place(realm, world->site(realm, ILYA).tile, LAIR, 3);
}

static bool plan_raid(BgRealm *realm, void *raiders) {
    bg_schedule(realm, &raids, BG_REALM, bg_now(realm) + 10, *(const int *)raiders);
    return true;
}

static void reload(void) {
    char *save = strdup(game_save());
    assert_equal(game_load(save), BG_OK);
    assert_string_equal(game_save(), save);
    free(save);
}

static int set_up(void **state) {
    campaign_set_up(state);
    assert_that(bg_install(game.realm, &legends));
    game_transact(place_lair, NULL);
    return 0;
}

TEST(a_new_mission_goes_only_where_its_rule_says_and_does_its_own_work) {
    view(ILYA, "map", "{" AT_LAIR ",'radius':0}");
    assert_contains(bg_buffer_text(&game.text), "\"kind\":\"lair\"");
    assert_contains(bg_buffer_text(&game.text), "\"missions\":[\"attack\",\"pilgrimage\"]");
    static const char order[] = "{'mission':'pilgrimage',%s,'troops':{'infantry':%d}}";
    command_refused(BG_WRONG_MISSION, ILYA, "march", order, WEAKEST_CITY, 1);
    command_refused(BG_TOO_HEAVY, ILYA, "march", order, AT_LAIR, 5);
    int64_t crystals = city_number(ILYA, "resources.crystals.amount");
    command(ILYA, "march", order, AT_LAIR, 1);
    game_advance(20 + BG_HOUR - 1);
    reload();
    view(ILYA, "city", "{}");
    assert_string_equal(text_at("marches.0.state"), "stationed");
    game_advance(21);
    assert_equal(city_number(ILYA, "resources.crystals.amount"), crystals + 1);
    assert_that(length_at("marches") == 0 && number_at("unread_reports") == 0);
}

TEST(a_new_landmark_with_a_defence_is_foreseen_and_fought_like_any) {
    view(ILYA, "forecast", "{" AT_LAIR ",'infantry':15}");
    assert_that(number_at("enemy_power") == 30 && number_at("haul.gold") == 7);
    attack(AT_LAIR, "infantry", 15);
    attack(AT_LAIR, "infantry", 15);
    game_advance(40);
    reload();
    view(ILYA, "reports", "{}");
    assert_string_equal(text_at("reports.0.reason"), "target_gone");
    assert_string_equal(text_at("reports.1.target.kind"), "lair");
    assert_equal(number_at("reports.1.loot.gold"), 7);
    view(ILYA, "map", "{" AT_LAIR ",'radius':0}");
    assert_equal(length_at("objects"), 0);
}

TEST(the_realm_has_timers_and_marches_and_a_report_needs_no_march) {
    game_transact(plan_raid, &(int){500});
    reload();
    game_advance(10);
    reload();
    view(ILYA, "reports", "{'limit':1}");
    assert_string_equal(bg_buffer_text(&game.text),
                        "{\"reports\":[{\"id\":2,\"owner\":1,\"kind\":\"omen\",\"at\":10,"
                        "\"read\":false,\"number\":2}],\"more\":true}");
    assert_equal(city_number(ILYA, "incoming.0.arrives_at"), 10 + BG_DAY);
    assert_that(number_at("incoming.0.y") == 9 && !json_at("incoming.0.player"));
    game_advance(BG_DAY);
    reload();
    view(ILYA, "reports", "{}");
    assert_string_equal(text_at("reports.0.battle.winner"), "attacker");
    assert_that(!json_at("reports.0.attacker") && number_at("reports.0.loot.wood") > 0);
    assert_true(bg_world(game.realm)->has_march(game.realm, BG_REALM, (BgMarchId){1}));
    game_advance(BG_DAY);
    assert_false(bg_world(game.realm)->has_march(game.realm, BG_REALM, (BgMarchId){1}));
    assert_equal(count_events(BG_MARCH_STARTED) + count_events(BG_MARCH_RETURNED), 0);
}

TEST(a_march_of_the_realms_that_falls_to_the_last_is_gone) {
    game_transact(plan_raid, &(int){1});
    game_advance(10 + BG_DAY);
    assert_false(bg_world(game.realm)->has_march(game.realm, BG_REALM, (BgMarchId){1}));
    game_check();
}

static bool lend_mind(BgRealm *realm, void *context) {
    (void)context;
    bg_bots(realm)->adopt(realm, WEAKEST, 0, 1);
    return true;
}

TEST(bots_take_up_a_new_behaviour) {
    game_transact(lend_mind, NULL);
    game_advance(2 * BG_HOUR);
    assert_equal(BG_NEWS(BgMarchNews, last_event(BG_MARCH_STARTED))->mission, PILGRIMAGE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_GAME(a_new_mission_goes_only_where_its_rule_says_and_does_its_own_work),
        IN_GAME(a_new_landmark_with_a_defence_is_foreseen_and_fought_like_any),
        IN_GAME(the_realm_has_timers_and_marches_and_a_report_needs_no_march),
        IN_GAME(a_march_of_the_realms_that_falls_to_the_last_is_gone),
        IN_GAME(bots_take_up_a_new_behaviour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
