#include "modules/veche/charters.h"

#include "contracts/bot_turn.h"
#include "contracts/effects.h"
#include "contracts/facts.h"
#include "contracts/settlement.h"
#include "core/clock.h"

typedef struct {
    int32_t town_hall_level; // of the assembly that offers it; 0 for none
} Rule;

static const BgField rule_fields[] = {
    {BG_LEVEL(Rule, town_hall_level), .optional = true},
};
static const BgShape rule_shape = BG_SHAPE(Rule, rule_fields);
static const BgBalanceTable rules = {BG_KEYED_TABLE, &rule_shape, "charters", "charter",
                                     &bg_charters};

static const Rule *rule_of(const BgBalance *balance, int32_t charter) {
    return (const Rule *)bg_lines(balance, &rules).items + charter;
}

int32_t bg_charters_taken(BgRealm *realm, BgPlayerId player) {
    return bg_effects(realm)->which_are_on(realm, player, &bg_charters);
}

typedef struct {
    int32_t offers_at[BG_MAX_LEVEL + 1]; // a set of charters for each level of the Town Hall
} Assemblies;

static Assemblies assemblies(BgRealm *realm) {
    const Rule *all = rule_of(bg_balance(realm), 0);
    Assemblies held = {0};
    for (int charter = 0; charter < bg_charters.count; charter++) {
        held.offers_at[all[charter].town_hall_level] |= 1 << charter;
    }
    return held;
}

typedef struct {
    int32_t offered;
    int32_t chosen;
    int32_t town_hall_level; // of the first assembly that has yet to decide; or 0
} Charters;

static Charters charters_of(BgRealm *realm, BgPlayerId player) {
    Charters charters = {.chosen = bg_charters_taken(realm, player)};
    Assemblies held = assemblies(realm);
    for (int32_t level = 1; level <= BG_MAX_LEVEL; level++) {
        int32_t offered = held.offers_at[level];
        if (offered != 0 && (offered & charters.chosen) == 0) {
            bool meets = level <= bg_settlement(realm)->town_hall_level(realm, player);
            return (Charters){meets ? offered : 0, charters.chosen, level};
        }
    }
    return charters;
}

static bool may_choose(BgRealm *realm, BgPlayerId player, int32_t charter) {
    Charters charters = charters_of(realm, player);
    if (charters.offered >> charter & 1) {
        return true;
    }
    const char *name = bg_charters.names[charter];
    int32_t level = rule_of(bg_balance(realm), charter)->town_hall_level;
    if (charters.chosen >> charter & 1) {
        return bg_refuse(realm, BG_CHARTER_TAKEN, "The town has the charter %s already.", name);
    }
    if (level == 0) {
        return bg_refuse(realm, BG_CHARTER_NOT_OFFERED, "No veche of this realm offers %s.", name);
    }
    if (assemblies(realm).offers_at[level] & charters.chosen) {
        return bg_refuse(realm, BG_CHARTER_TAKEN,
                         "The veche of Town Hall %d has taken another charter.", level);
    }
    if (level > bg_settlement(realm)->town_hall_level(realm, player)) {
        bg_refusal_set(bg_refusal(realm), BG_TOWN_HALL_TOO_LOW,
                       "The charter %s is offered at Town Hall level %d.", name, level);
        bg_facts(bg_refusal(realm))->town_hall_level = level;
        return false;
    }
    return bg_refuse(realm, BG_CHARTER_NOT_OFFERED, "The veche of Town Hall %d must decide first.",
                     charters.town_hall_level);
}

static bool choose(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)result;
    const BgCharterNews *choice = arguments;
    if (!may_choose(realm, player, choice->charter)) {
        return false;
    }
    bg_effects(realm)->set(realm, player, (BgSourceState){bg_charters.names[choice->charter], 1});
    bg_publish(realm, &(BgEvent){BG_CHARTER_CHOSEN, bg_now(realm), player, choice});
    return true;
}

static const BgField view_fields[] = {
    {BG_SET(Charters, offered, bg_charters), .about = "Those of which one can be taken now."},
    {BG_SET(Charters, chosen, bg_charters)},
    {BG_LEVEL(Charters, town_hall_level), .optional = true,
     .about = "Of the veche that offers these, or else of the next. Absent after the last."},
};
static const BgShape view_shape = BG_SHAPE_WITH(Charters, view_fields, .name = "Charters");

static bool view_charters(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)arguments;
    *(Charters *)result = charters_of(realm, player);
    return true;
}

static const BgField city_fields[] = {
    {BG_FIELD_AT(Charters, chosen, "charters", BG_KIND_SET), .names = &bg_charters,
     .optional = true},
    {BG_FIELD_AT(Charters, offered, "charters_offered", BG_KIND_SET), .names = &bg_charters,
     .optional = true},
};
static const BgShape city_shape = BG_SHAPE(Charters, city_fields);

static BgTime fill_city(BgRealm *realm, BgPlayerId player, void *members) {
    *(Charters *)members = charters_of(realm, player);
    return BG_NEVER;
}

// A bot draws among those on offer, each as likely as its character likes it.
static void attend_veche(BgTurn *turn) {
    Charters charters = {0};
    if (turn->is_first) {
        bg_see(turn, "charters", &charters);
    }
    BgCharterNews choice = {BG_NONE};
    int64_t total = 0;
    for (int charter = 0; charter < bg_charters.count; charter++) {
        int32_t liking = turn->character->charters[charter];
        if ((charters.offered >> charter & 1) && liking > 0) {
            total += liking;
            bool drawn = bg_random_between(&turn->random, 1, total) <= liking;
            choice.charter = drawn ? charter : choice.charter;
        }
    }
    if (choice.charter != BG_NONE && bg_do(turn, "charter_choose", &choice)) {
        bg_turn_look(turn);
    }
}

static const BgAction commands[] = {
    {"charter_choose", &bg_charter_news_shape, &bg_nothing, choose,
     .about = "Takes one of the charters on offer, for as long as the town stands."}};
static const BgAction views[] = {{"charters", &bg_nothing, &view_shape, view_charters,
                                  .about = "What the veche offers, and what the town has taken."}};
static const BgCityMembers city_members = {&city_shape, fill_city};
static const BgSources sources = {&bg_charters};
static const BgBehaviour behaviour = {150, attend_veche};

const BgExtension bg_charter_extensions[] = {
    BG_EXTEND(bg_commands, commands),
    BG_EXTEND(bg_views, views),
    BG_EXTEND_ONE(bg_balance_tables, &rules),
    BG_EXTEND_ONE(bg_effect_sources, &sources),
    BG_EXTEND_ONE(bg_city_members, &city_members),
    BG_EXTEND_ONE(bg_behaviours, &behaviour),
    {0},
};
