#include "modules/bots/grudges.h"

#include "contracts/settings.h"
#include "core/clock.h"
#include "modules/bots/balance.h"

static const BgField fields[] = {
    {BG_TIME(BgGrudge, at)},
    {BG_BOOL(BgGrudge, own)},
    {BG_BOOL(BgGrudge, told)},
    {BG_BOOL(BgGrudge, settled)},
    {BG_TIME_OR_NEVER(BgGrudge, looked_at)},
};
static const BgShape shape = BG_SHAPE(BgGrudge, fields);

const BgTable bg_grudges_table = {137, "grudges", &shape, BG_MANY_PER_PLAYER, true, BG_PLAYER_IDS};

// In real time, so that a grudge outlasts a newcomer's protection at any speed.
static bool is_fresh(BgRealm *realm, const BgGrudge *grudge) {
    return grudge && bg_now(realm) - grudge->at <
                         bg_real_seconds(realm, bg_bot_rules(realm)->bot_grudge_days * BG_DAY);
}

// A mate's wrong adds nothing to an own one that is still to be answered.
void bg_bear_grudge(BgRealm *realm, BgPlayerId bot, BgPlayerId raider, bool own) {
    const BgGrudge *old = bg_get(realm, &bg_grudges_table, bot, raider.n);
    if (own || !is_fresh(realm, old) || !old->own || old->settled) {
        bg_put(realm, &bg_grudges_table, bot, raider.n,
               &(BgGrudge){bg_now(realm), own, .looked_at = BG_NEVER});
    }
}

void bg_forget_old_grudges(BgRealm *realm, BgPlayerId bot) {
    BG_EACH (BgGrudge, grudge, realm, &bg_grudges_table, bot) {
        if (!is_fresh(realm, grudge) ||
            !bg_player(realm, (BgPlayerId){(int32_t)bg_id_of(grudge)})) {
            bg_delete(realm, grudge);
        }
    }
}

bool bg_is_wary(BgRealm *realm, BgPlayerId bot) {
    BG_EACH (BgGrudge, grudge, realm, &bg_grudges_table, bot) {
        if (grudge->own && is_fresh(realm, grudge)) {
            return true;
        }
    }
    return false;
}

bool bg_resents(BgRealm *realm, BgPlayerId bot, BgPlayerId raider) {
    const BgGrudge *grudge = bg_get(realm, &bg_grudges_table, bot, raider.n);
    return is_fresh(realm, grudge) && !grudge->settled;
}
