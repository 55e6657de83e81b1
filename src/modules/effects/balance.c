#include "modules/effects/balance.h"

#include "modules/effects/switches.h"

// Five times the greatest yield, cap or price of any balance still fits the rules' arithmetic.
static const BgField stat_fields[] = {
    {BG_HUNDREDTHS(BgStatRule, least, -90, 0)},
    {BG_HUNDREDTHS(BgStatRule, most, 0, 400)},
};
static const BgShape stat_shape = BG_SHAPE(BgStatRule, stat_fields);

static const BgField effect_fields[] = {
    {BG_TEXT(BgEffectRule, source)},
    {BG_ENUM(BgEffectRule, stat, bg_stats)},
    {BG_TEXT(BgEffectRule, scope), .optional = true},
    {BG_HUNDREDTHS(BgEffectRule, value, -100, 400)},
};
static const BgShape effect_shape = BG_SHAPE(BgEffectRule, effect_fields);

static int32_t position_among(const BgBalance *balance, const BgSources *sources,
                              const char *name) {
    return sources->names ? bg_names_find(sources->names, name)
                          : bg_line_named(balance, sources->table, name);
}

static void find_source(const BgBalance *balance, BgEffectRule *rule) {
    rule->declared = NULL;
    rule->key = bg_source_key(rule->source);
    BG_EACH_EXTENSION_IN (balance->modules, bg_effect_sources, sources) {
        int32_t which = position_among(balance, sources, rule->source);
        if (which != BG_NONE) {
            rule->declared = sources;
            rule->which = which;
        }
    }
}

static void derive(BgBalance *balance) {
    BgStatRule *stats = (BgStatRule *)bg_lines(balance, &bg_stat_rules).items;
    for (int stat = 0; stat < BG_STATS; stat++) {
        stats[stat].first = BG_NONE;
    }
    BgList rules = bg_lines(balance, &bg_effect_rules);
    for (int32_t i = rules.count - 1; i >= 0; i--) {
        BgEffectRule *rule = (BgEffectRule *)rules.items + i;
        const BgNames *scopes = bg_stat_scopes(rule->stat);
        find_source(balance, rule);
        rule->scope_position = scopes ? bg_names_find(scopes, rule->scope) : BG_NONE;
        if (rule->value != 0) {
            rule->next = stats[rule->stat].first;
            stats[rule->stat].first = i;
        }
    }
}

// A row of value 0 may name a source that is gone, as that is how a built-in row is removed.
static void check_source(const BgBalance *balance, const BgEffectRule *rule, BgFlaws *flaws) {
    int found = 0;
    BG_EACH_EXTENSION_IN (balance->modules, bg_effect_sources, sources) {
        found += position_among(balance, sources, rule->source) != BG_NONE;
    }
    if (found != 1 && rule->value != 0) {
        bg_flaw(flaws, BG_SUSPECTS(rule->source, &rule->value),
                found == 0 ? "\"%s\" is no source of effects, such as town or sawmill."
                           : "More than one source of effects is called \"%s\".",
                rule->source);
    }
}

static void check_scope(const BgEffectRule *rule, BgFlaws *flaws) {
    const BgNames *scopes = bg_stat_scopes(rule->stat);
    const char *stat = bg_stats.names[rule->stat];
    if (*rule->scope == '\0' || rule->scope_position != BG_NONE) {
        return;
    }
    if (!scopes) {
        bg_flaw(flaws, BG_SUSPECTS(rule->scope), "The stat %s has no scopes.", stat);
        return;
    }
    BgRefusal *why = bg_new_flaw(flaws, BG_SUSPECTS(rule->scope));
    bg_refusal_set(why, BG_BAD_BALANCE, "\"%s\" is no scope of %s. Leave it empty, or name",
                   rule->scope, stat);
    for (int i = 0; i < scopes->count; i++) {
        bg_refusal_set(why, BG_BAD_BALANCE, "%s %s%c", why->detail, scopes->names[i],
                       i + 1 < scopes->count ? ',' : '.');
    }
}

static void check_effects(const BgBalance *balance, BgFlaws *flaws) {
    BgList rules = bg_lines(balance, &bg_effect_rules);
    for (int32_t i = 0; i < rules.count; i++) {
        const BgEffectRule *rule = (const BgEffectRule *)rules.items + i;
        check_source(balance, rule, flaws);
        check_scope(rule, flaws);
        if (rule->declared && rule->declared->home_defence && rule->stat != BG_STAT_DEFENCE) {
            bg_flaw(flaws, BG_SUSPECTS(&rule->stat, rule->source),
                    "The source %s can change only defence.", rule->source);
        }
        if (rule->stat == BG_STAT_ATTACK || rule->stat == BG_STAT_DEFENCE) {
            bg_check_percents(&rule->value, flaws);
        }
    }
}

static void check_stats(const BgBalance *balance, BgFlaws *flaws) {
    const BgStatRule *stats = bg_lines(balance, &bg_stat_rules).items;
    for (int stat = 0; stat < BG_STATS; stat++) {
        bg_check_percents(&stats[stat].least, flaws);
        bg_check_percents(&stats[stat].most, flaws);
    }
}

const BgBalanceTable bg_stat_rules = {
    BG_KEYED_TABLE, &stat_shape, "stats", "stat", &bg_stats, .check = check_stats,
};

const BgBalanceTable bg_effect_rules = {
    BG_EXTENDED_LIST,      &effect_shape,    "effects",
    .more_key_columns = 2, .derive = derive, .check = check_effects,
};

const BgExtension bg_effects_balance[] = {
    BG_EXTEND_ONE(bg_balance_tables, &bg_stat_rules),
    BG_EXTEND_ONE(bg_balance_tables, &bg_effect_rules),
    {0},
};
