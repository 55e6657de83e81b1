#include "modules/treaties/rivals.h"

#include "contracts/balance.h"
#include "core/clock.h"

typedef struct {
    BgTime attacked_at; // when it last attacked the row's owner, or BG_NEVER
    BgIntel intel;
} Rival;

static const BgField rival_fields[] = {
    {BG_TIME_OR_NEVER(Rival, attacked_at)},
    {BG_STRUCT(Rival, intel, bg_intel_shape), .optional = true},
};
static const BgShape rival_shape = BG_SHAPE(Rival, rival_fields);

// With the other player's id.
const BgTable bg_rivals_table = {68,   "rivals",      &rival_shape,         BG_MANY_PER_PLAYER,
                                 true, BG_PLAYER_IDS, .moved_from = "world"};

static Rival rival_of(BgRealm *realm, BgPlayerId player, BgPlayerId other) {
    const Rival *row = bg_get(realm, &bg_rivals_table, player, other.n);
    return row ? *row : (Rival){.attacked_at = BG_NEVER};
}

static BgTime last_met(const Rival *rival) {
    return bg_max(rival->attacked_at == BG_NEVER ? 0 : rival->attacked_at, rival->intel.at);
}

// In a full memory, a new rival takes the place of the one met longest ago.
static void remember(BgRealm *realm, BgPlayerId player, BgPlayerId other, const Rival *rival) {
    while (!bg_get(realm, &bg_rivals_table, player, other.n) &&
           bg_count(realm, &bg_rivals_table, player) >= bg_constants(realm)->rivals_kept) {
        const Rival *oldest = bg_first(realm, &bg_rivals_table, player);
        BG_SCAN (Rival, known, realm, &bg_rivals_table, player) {
            oldest = last_met(known) < last_met(oldest) ? known : oldest;
        }
        bg_delete(realm, oldest);
    }
    bg_put(realm, &bg_rivals_table, player, other.n, rival);
}

void bg_note_attacked(BgRealm *realm, BgPlayerId player, BgPlayerId by) {
    Rival rival = rival_of(realm, player, by);
    rival.attacked_at = bg_now(realm);
    remember(realm, player, by, &rival);
}

BgTime bg_answer_until(BgRealm *realm, BgPlayerId player, BgPlayerId against) {
    BgTime until = bg_min(rival_of(realm, player, against).attacked_at +
                              (BgTime)bg_constants(realm)->grudge_hours * BG_HOUR,
                          BG_NEVER);
    return until > bg_now(realm) ? until : BG_NEVER;
}

bool bg_sees_enough(BgRealm *realm, BgTroops army, BgTroops defenders) {
    return bg_troops_total(army) * BG_ONE >=
           bg_troops_total(defenders) * bg_constants(realm)->scout_share;
}

void bg_learn(BgRealm *realm, BgPlayerId player, BgPlayerId of, const BgIntel *intel) {
    Rival rival = rival_of(realm, player, of);
    rival.intel = *intel;
    remember(realm, player, of, &rival);
}

bool bg_intel(BgRealm *realm, BgPlayerId player, BgPlayerId other, BgIntel *intel) {
    *intel = rival_of(realm, player, other).intel;
    return bg_check_player(realm, other) &&
           (intel->at != 0 ||
            bg_refuse(realm, BG_NOT_SCOUTED, "Nothing is known of that city; scout it first."));
}
