#include "modules/effects/view.h"

#include "contracts/actions.h"
#include "modules/effects/sums.h"
#include "modules/effects/switches.h"

typedef struct {
    BgStat stat;
    const char *scope;
    const char *source;
    int32_t level;
    BgFixed value;
    BgTime until;
    BgMarchId march;
} Line;

typedef struct {
    BgList effects;
    BgList totals;
} Effects;

static const BgField line_fields[] = {
    {BG_ENUM(Line, stat, bg_stats)},
    {BG_TEXT_POINTER(Line, scope), .optional = true,
     .about = "Left out if it holds for every scope."},
    {BG_TEXT_POINTER(Line, source)},
    {BG_COUNT(Line, level)},
    {BG_DECIMAL(Line, value), .about = "The share that it adds at that level."},
    {BG_TIME_OR_NEVER(Line, until)},
    {BG_ID(Line, march), .optional = true, .about = "The one march that it counts for."},
};
static const BgShape line_shape = BG_SHAPE(Line, line_fields);

static const BgField total_fields[] = {
    {BG_ENUM(Line, stat, bg_stats)},
    {BG_TEXT_POINTER(Line, scope), .optional = true},
    {BG_DECIMAL(Line, value)},
};
static const BgShape total_shape = BG_SHAPE(Line, total_fields);

static const BgField fields[] = {
    {BG_LIST(Effects, effects, line_shape)},
    {BG_LIST(Effects, totals, total_shape),
     .about = "The town's sums that are not 0, within their bounds."},
};
static const BgShape shape = BG_SHAPE_WITH(Effects, fields, .name = "Effects");

static Line line_of(const BgEffectRule *rule, int32_t level, BgTime until, BgMarchId march) {
    return (Line){rule->stat,
                  *rule->scope ? rule->scope : NULL,
                  rule->source,
                  level,
                  rule->value * level,
                  until,
                  march};
}

// Returns how many lines the rule gives, and writes them unless `lines` is NULL.
static int32_t list_rule(BgRealm *realm, BgPlayerId player, const BgEffectRule *rule, Line *lines) {
    int32_t count = 0;
    if (rule->declared->level) {
        int32_t level = rule->declared->level(realm, player, rule->which);
        if (level != 0 && lines) {
            *lines = line_of(rule, level, BG_NEVER, (BgMarchId){0});
        }
        return level != 0;
    }
    BG_SCAN (BgSwitch, row, realm, &bg_switches_table, player) {
        bool matches = strcmp(row->source, rule->source) == 0;
        if (matches && lines) {
            lines[count] = line_of(rule, row->level, row->until, row->march);
        }
        count += matches;
    }
    return count;
}

static int32_t list_rules(BgRealm *realm, BgPlayerId player, Line *lines) {
    BgList rules = bg_lines(bg_balance(realm), &bg_effect_rules);
    int32_t count = 0;
    for (int32_t i = 0; i < rules.count; i++) {
        const BgEffectRule *rule = (const BgEffectRule *)rules.items + i;
        if (rule->value != 0) {
            count += list_rule(realm, player, rule, lines ? lines + count : NULL);
        }
    }
    return count;
}

// The same for the sums that are not 0: one for each scope, or one for a stat that has none.
static int32_t list_totals(BgRealm *realm, BgPlayerId player, Line *lines) {
    int32_t count = 0;
    for (int stat = 0; stat < BG_STATS; stat++) {
        const BgNames *scopes = bg_stat_scopes(stat);
        for (int scope = scopes ? 0 : BG_NONE; scope < (scopes ? scopes->count : 0); scope++) {
            BgFixed share = bg_effect_share(realm, &(BgEffectQuery){player, stat, scope});
            if (share != 0 && lines) {
                lines[count] = (Line){stat, scopes ? scopes->names[scope] : NULL, .value = share};
            }
            count += share != 0;
        }
    }
    return count;
}

static BgList gather(BgRealm *realm, BgPlayerId player,
                     int32_t list(BgRealm *realm, BgPlayerId player, Line *lines)) {
    Line *lines = bg_scratch(realm, (size_t)list(realm, player, NULL) * sizeof *lines);
    return (BgList){lines, list(realm, player, lines)};
}

static bool view_effects(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)arguments;
    *(Effects *)result =
        (Effects){gather(realm, player, list_rules), gather(realm, player, list_totals)};
    return true;
}

static const BgAction views[] = {
    {"effects", &bg_nothing, &shape, view_effects,
     .about = "What changes the town's numbers, by source and in sum."}};

const BgExtension bg_effect_views[] = {BG_EXTEND(bg_views, views), {0}};
