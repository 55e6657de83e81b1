#include "game/war/chapel/legends.h"

#include "contracts/bot_turn.h"
#include "contracts/mail.h"
#include "game/war/campaign.h"

#define NAME(constant, name) #name,
static const char *const missions[] = {BG_MISSION_LIST(NAME) "pilgrimage"};
static const char *const kinds[] = {BG_LANDMARK_LIST(NAME) "den"};
const BgNames bg_missions = BG_NAMES(missions);
const BgNames bg_landmark_kinds = BG_NAMES(kinds);

typedef struct {
    BgReportHead head;
    int32_t number;
} Omen;

static const BgField omen_fields[] = {{BG_REPORT_HEAD(Omen, head)}, {BG_COUNT(Omen, number)}};
static const BgShape omen_shape = BG_SHAPE(Omen, omen_fields);
const BgTable omens = BG_REPORT_TABLE(190, "omens", &omen_shape);
static BG_BARE(shown_shape, int32_t, "number", BG_KIND_INT, .max = INT32_MAX);

static void show_omen(BgRealm *realm, const BgFiledReport *filed, bool shared, void *record) {
    (void)realm, (void)shared;
    *(int32_t *)record = ((const Omen *)filed->report)->number;
}

static const BgReportKind omen = {"omen", &omens, &shown_shape, show_omen};

static void den_update(BgRealm *realm, BgLandmark *den) {
    (void)realm;
    den->troops = TROOPS(den->target.level);
}

static BgTurnReason den_obstacle(BgRealm *realm, BgPlayerId player, const BgLandmark *den,
                                 bool setting_out) {
    (void)realm, (void)player, (void)den, (void)setting_out;
    return BG_NOT_TURNED;
}

static BgDefence muster(BgRealm *realm, const BgLandmark *den) {
    BgCompany *beasts = bg_scratch(realm, sizeof *beasts);
    beasts->troops = den->troops;
    return (BgDefence){{beasts, 1}, GOODS([BG_GOLD] = 7)};
}

static BgGoods spoils(BgRealm *realm, const BgLandmark *den, const BgDefence *defence,
                      int32_t carries) {
    (void)realm, (void)den, (void)carries;
    return defence->exposed;
}

static bool suffer(BgRealm *realm, const BgLandmark *den, const BgFightNews *fight) {
    if (fight->battle.winner == BG_ATTACKER) {
        bg_world(realm)->remove(realm, den->tile);
    }
    return true;
}

static const BgDefenceRule beasts = {muster, .spoils = spoils, .suffer = suffer};
BG_LANDMARK_RULE(DEN, den, &beasts);

static bool pilgrimage_targets(const BgLandmarkRule *kind) {
    return kind->kind == DEN;
}

#define pilgrimage_check den_obstacle

static bool pilgrimage_depart(BgRealm *realm, const BgMarch *march, int32_t carries) {
    (void)march;
    return carries < 100 || bg_refuse(realm, BG_TOO_HEAVY, "Pilgrims travel light.");
}

static bool pilgrimage_arrive(BgRealm *realm, const BgMarch *march, const BgLandmark *den,
                              BgNextStep *next) {
    (void)realm, (void)march, (void)den;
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

const BgTable raids = BG_REALM_TIMERS(191, "raids", raid);

// Between the Bots module's own behaviours.
static void go_on_pilgrimage(BgTurn *turn) {
    bg_do(turn, "march", (&(BgMarchPlan){PILGRIMAGE, DEN_TILE, TROOPS(1)}));
}

static const BgBehaviour piety = {250, go_on_pilgrimage};

const BgExtension legend_extensions[] = {
    BG_EXTEND_ONE(bg_landmark_rules, &bg_den_landmark),
    BG_EXTEND_ONE(bg_mission_rules, &bg_pilgrimage_mission),
    BG_EXTEND_ONE(bg_behaviours, &piety),
    BG_EXTEND_ONE(bg_report_kinds, &omen),
    {0},
};
