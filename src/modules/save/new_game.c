#include "modules/save/new_game.h"

#include "contracts/balance.h"
#include "contracts/facts.h"
#include "contracts/settings.h"
#include "core/clock.h"
#include "core/players.h"
#include "modules/save/sections.h"

typedef struct {
    BgTime at;
} Restart;

static const BgField fields[] = {{BG_TIME(Restart, at)}};
static const BgShape shape = BG_SHAPE(Restart, fields);

// A player's last start over, with id 0.
const BgTable bg_restarts_table = {12, "restarts", &shape, BG_MANY_PER_PLAYER};

bool bg_found_city(BgRealm *realm, const char *name, bool bot, BgPlayerId *player) {
    if (!bg_add_player(realm, name, bot, player)) {
        return false;
    }
    BG_EACH_SECTION (section, realm) {
        if (section->start && !section->start(realm, *player, BG_WITH_KIT)) {
            return false;
        }
    }
    bg_announce(realm, BG_NEW_GAME_STARTED, *player);
    return true;
}

bool bg_remove_player(BgRealm *realm, BgPlayerId player) {
    if (!bg_check_player(realm, player)) {
        return false;
    }
    BG_EACH_SECTION (section, realm) {
        if (section->removing && !section->removing(realm, player)) {
            return false;
        }
    }
    BG_EACH_SECTION (section, realm) {
        bg_section_erase_city(realm, section, player);
    }
    return true;
}

BgTime bg_restarted_at(BgRealm *realm, BgPlayerId player) {
    const Restart *last = bg_get(realm, &bg_restarts_table, player, 0);
    return last ? last->at : BG_NEVER;
}

BgTime bg_restart_at(BgRealm *realm, BgPlayerId player) {
    const Restart *last = bg_get(realm, &bg_restarts_table, player, 0);
    int64_t days = bg_constants(realm)->restart_days;
    return last ? bg_min(last->at + bg_real_seconds(realm, days * BG_DAY), BG_NEVER) : 0;
}

static bool may_restart(BgRealm *realm, BgPlayerId player) {
    BgTime allowed_at = bg_restart_at(realm, player);
    if (bg_now(realm) < allowed_at) {
        bg_refusal_set(bg_refusal(realm), BG_RESTART_TOO_SOON,
                       "A city can start over once in %d real days.",
                       bg_constants(realm)->restart_days);
        bg_facts(bg_refusal(realm))->available_at = allowed_at;
        return false;
    }
    BG_EACH_SECTION (section, realm) {
        if (section->may_restart && !section->may_restart(realm, player)) {
            return false;
        }
    }
    return true;
}

bool bg_restart(BgRealm *realm, BgPlayerId player) {
    if (!may_restart(realm, player)) {
        return false;
    }
    BG_EACH_SECTION (section, realm) {
        if (section->restarting && !section->restarting(realm, player)) {
            return false;
        }
    }
    BG_EACH_SECTION (section, realm) {
        if (section->host || section->outlives_restart) {
            continue;
        }
        bg_section_erase_city(realm, section, player);
        if (section->start && !section->start(realm, player, BG_WITH_KIT)) {
            return false;
        }
    }
    bg_put(realm, &bg_restarts_table, player, 0, &(Restart){bg_now(realm)});
    bg_announce(realm, BG_NEW_GAME_STARTED, player);
    return true;
}

// The core has the roster, and Save the manifest and what it carries for others.
static bool outlives_reset(BgRealm *realm, const BgSection *section, bool for_season) {
    return section->host || section->outlives_reset || (for_season && section->outlives_season) ||
           section == bg_section_at(realm, 0) ||
           section == bg_section_of(realm, bg_restarts_table.number);
}

static bool reset(BgRealm *realm, bool for_season) {
    BG_EACH_SECTION (section, realm) {
        if (section->resetting && !section->resetting(realm)) {
            return false;
        }
    }
    BG_EACH_SECTION (section, realm) {
        if (!outlives_reset(realm, section, for_season)) {
            bg_section_erase(realm, section);
        }
    }
    BG_EACH_SECTION (section, realm) {
        if (!outlives_reset(realm, section, for_season) &&
            !bg_section_begin(realm, section, BG_WITH_KIT)) {
            return false;
        }
    }
    bg_announce(realm, BG_GAME_RESET, BG_REALM);
    BG_EACH_PLAYER (player, realm) {
        bg_delete_all(realm, &bg_restarts_table, player);
        bg_announce(realm, BG_NEW_GAME_STARTED, player);
    }
    return true;
}

bool bg_reset_all(BgRealm *realm) {
    return reset(realm, false);
}

bool bg_reset_for_season(BgRealm *realm) {
    return reset(realm, true);
}
