#include "modules/effects/sums.h"

#include "modules/effects/switches.h"

static int32_t switched_level(BgRealm *realm, BgPlayerId player, int64_t key, BgMarchId march) {
    const BgSwitch *row = bg_switch_of(realm, player, key, march);
    return row ? row->level : 0;
}

int32_t bg_rule_level(BgRealm *realm, const BgEffectRule *rule, const BgEffectQuery *query) {
    if (query->supposing && query->supposing->source[0] == rule->source[0] &&
        strcmp(query->supposing->source, rule->source) == 0) {
        return query->supposing->level;
    }
    if (rule->declared->home_defence && query->march.n != 0) {
        return 0;
    }
    if (rule->declared->level) {
        return rule->declared->level(realm, query->player, rule->which);
    }
    return switched_level(realm, query->player, rule->key, (BgMarchId){0}) +
           (query->march.n != 0 ? switched_level(realm, query->player, rule->key, query->march)
                                : 0);
}

BgFixed bg_effect_share(BgRealm *realm, const BgEffectQuery *query) {
    const BgBalance *balance = bg_balance(realm);
    const BgStatRule *stat =
        (const BgStatRule *)bg_lines(balance, &bg_stat_rules).items + query->stat;
    if (stat->first == BG_NONE || query->player.n == 0) {
        return 0;
    }
    const BgEffectRule *rules = bg_lines(balance, &bg_effect_rules).items;
    BgFixed sum = 0;
    for (int32_t i = stat->first; i != BG_NONE; i = rules[i].next) {
        if (rules[i].scope_position == BG_NONE || rules[i].scope_position == query->scope) {
            sum += rules[i].value * bg_rule_level(realm, &rules[i], query);
        }
    }
    return bg_clamp(sum, stat->least, stat->most);
}
