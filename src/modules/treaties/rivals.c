#include "modules/treaties/rivals.h"

#include "contracts/balance.h"
#include "contracts/settings.h"
#include "modules/treaties/balance.h"
#include "modules/treaties/standing.h"

static const BgField rival_fields[] = {
    {BG_TIME_OR_NEVER(BgRival, attacked_at)},
    {BG_STRUCT(BgRival, intel, bg_intel_shape), .optional = true},
    {BG_TIME_OR_NEVER(BgRival, struck_at)},
    {BG_BOOL(BgRival, answering), .optional = true},
    {BG_GOODS(BgRival, owed), .optional = true},
    {BG_TIME_OR_NEVER(BgRival, gave_truce_at)},
};
static const BgShape rival_shape = BG_SHAPE(BgRival, rival_fields);

// With the other player's id.
const BgTable bg_rivals_table = {68,   "rivals",      &rival_shape,         BG_MANY_PER_PLAYER,
                                 true, BG_PLAYER_IDS, .moved_from = "world"};

BgRival bg_rival(BgRealm *realm, BgPlayerId player, BgPlayerId other) {
    const BgRival *row = bg_get(realm, &bg_rivals_table, player, other.n);
    return row ? *row : (BgRival){BG_NEVER, .struck_at = BG_NEVER, .gave_truce_at = BG_NEVER};
}

BgTime bg_next_truce_at(BgRealm *realm, const BgRival *rival) {
    BgTime wait = bg_real_seconds(realm, bg_treaty_rules(realm)->truce_again_days * BG_DAY);
    return rival->gave_truce_at == BG_NEVER ? 0 : rival->gave_truce_at + wait;
}

static BgTime matters_until(BgRealm *realm, const BgRival *rival) {
    BgTime answerable =
        rival->struck_at == BG_NEVER ? 0 : bg_day_to_answer(realm, rival->struck_at);
    return bg_max(bg_max(answerable, bg_next_truce_at(realm, rival)), rival->intel.at);
}

// In a full memory a new rival takes the place of the one who matters least, so that scouting
// many cities forgets no quarrel and no truce.
void bg_remember(BgRealm *realm, BgPlayerId player, BgPlayerId other, const BgRival *rival) {
    while (!bg_get(realm, &bg_rivals_table, player, other.n) &&
           bg_count(realm, &bg_rivals_table, player) >= bg_constants(realm)->rivals_kept) {
        const BgRival *least = bg_first(realm, &bg_rivals_table, player);
        BG_SCAN (BgRival, known, realm, &bg_rivals_table, player) {
            least = matters_until(realm, known) < matters_until(realm, least) ? known : least;
        }
        bg_delete(realm, least);
    }
    bg_put(realm, &bg_rivals_table, player, other.n, rival);
}

bool bg_sees_enough(BgRealm *realm, BgTroops army, BgTroops defenders) {
    return bg_troops_total(army) * BG_ONE >=
           bg_troops_total(defenders) * bg_constants(realm)->scout_share;
}

void bg_learn(BgRealm *realm, BgPlayerId player, BgPlayerId of, const BgIntel *intel) {
    BgRival rival = bg_rival(realm, player, of);
    rival.intel = *intel;
    bg_remember(realm, player, of, &rival);
}

bool bg_intel(BgRealm *realm, BgPlayerId player, BgPlayerId other, BgIntel *intel) {
    *intel = bg_rival(realm, player, other).intel;
    return bg_check_player(realm, other) &&
           (intel->at != 0 ||
            bg_refuse(realm, BG_NOT_SCOUTED, "Nothing is known of that city; scout it first."));
}
