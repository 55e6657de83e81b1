// The one place where modules meet.
#include "game/wiring.h"

#include "contracts/balance.h"
#include "contracts/missions.h"
#include "game/balance/built_in.h"
#include "game/balance/section.h"
#include "game/balance/sense.h"
#include "game/dispatch.h"
#include "game/game.h"
#include "game/json_contract.h"
#include "game/plain_script.h"
#include "game/realm_actions.h"
#include "modules/absence/module.h"
#include "modules/army/module.h"
#include "modules/attendance/module.h"
#include "modules/battle/module.h"
#include "modules/bogatyrs/module.h"
#include "modules/bots/module.h"
#include "modules/captives/module.h"
#include "modules/chat/module.h"
#include "modules/chronicle/module.h"
#include "modules/circle/module.h"
#include "modules/city/module.h"
#include "modules/economy/module.h"
#include "modules/effects/module.h"
#include "modules/glory/module.h"
#include "modules/horde/module.h"
#include "modules/journeys/module.h"
#include "modules/kiev/module.h"
#include "modules/mail/module.h"
#include "modules/march_reports/module.h"
#include "modules/market/module.h"
#include "modules/outposts/module.h"
#include "modules/population/module.h"
#include "modules/quests/module.h"
#include "modules/rankings/module.h"
#include "modules/save/module.h"
#include "modules/season/module.h"
#include "modules/settlement/module.h"
#include "modules/smithy/module.h"
#include "modules/treaties/module.h"
#include "modules/veche/module.h"
#include "modules/world/module.h"

// Sections start, and subscribers hear, in this order. A city's caps and workers need its
// buildings, and its buildings a site.
const BgModule *const bg_game_modules[] = {
    // clang-format off
    &bg_save_module,
    &bg_balance_module,
    &bg_season_module,
    &bg_effects_module,
    &bg_world_module,
    &bg_treaties_module,
    &bg_settlement_module,
    &bg_economy_module,
    &bg_army_module,
    &bg_population_module,
    &bg_attendance_module,
    &bg_smithy_module,
    &bg_veche_module,
    &bg_captives_module,
    &bg_battle_module,
    &bg_mail_module,
    &bg_march_reports_module,
    &bg_circle_module,
    &bg_chat_module,
    &bg_market_module,
    &bg_rankings_module,
    &bg_glory_module,
    &bg_outposts_module,
    &bg_kiev_module,
    &bg_bogatyrs_module,
    &bg_journeys_module,
    &bg_quests_module,
    &bg_absence_module,
    &bg_horde_module,
    &bg_chronicle_module,
    &bg_bots_module,
    &bg_city_module,
    &bg_realm_module,
    NULL,
    // clang-format on
};

BgBalance *bg_default_balance(BgRefusal *why) {
    return bg_balance_for(bg_game_modules, bg_balance_files, why);
}

// A mission or a kind of landmark that has a name and no rule fails to link here.
#define MISSION_RULE(constant, name) &bg_##name##_mission,
#define LANDMARK_RULE(constant, name) &bg_##name##_landmark,
__attribute__((used)) static const void *const missions[] = {BG_MISSION_LIST(MISSION_RULE)};
__attribute__((used)) static const void *const landmarks[] = {BG_LANDMARK_LIST(LANDMARK_RULE)};

BgRealm *bg_game_create(const BgSettings *settings, const BgBalance *balance, BgRefusal *why) {
    if (!bg_balance_is_sound(balance, why)) {
        return NULL;
    }
    BgRealm *realm = bg_realm_create(&bg_settings_shape, settings);
    if (!realm) {
        bg_refusal_set(why, BG_OUT_OF_RANGE,
                       "A realm needs a seed of 0 or more, a size from %d to %d, a speed from 1 to "
                       "%d and at most %d neighbours.",
                       BG_MIN_MAP_SIZE, BG_MAX_MAP_SIZE, BG_MAX_SPEED, BG_MAX_BOTS);
        return NULL;
    }
    bg_register(realm, BG_BALANCE, balance);
    bg_register(realm, BG_JSON_READER, &bg_jansson_reader);
    bg_register(realm, BG_SCRIPT, &bg_plain_script);
    bg_register(realm, BG_ACTIONS, &bg_typed_actions);
    for (int i = 0; bg_game_modules[i]; i++) {
        if (!bg_install(realm, bg_game_modules[i])) {
            *why = *bg_refusal(realm);
            bg_realm_destroy(realm);
            return NULL;
        }
    }
    return realm;
}
