// The commands and views of the realm as a whole.
#include "game/realm_actions.h"

#include "contracts/actions.h"
#include "contracts/alerts.h"
#include "contracts/settings.h"
#include "core/clock.h"
#include "game/balance/rules_view.h"

static BG_BARE(seconds_shape, BgTime, "seconds", BG_KIND_INT, .max = 30 * BG_DAY);
static BG_BARE(now_shape, BgTime, "now", BG_KIND_INT, .max = BG_NEVER);

static BgTime seconds_given(const void *arguments) {
    return *(const BgTime *)arguments;
}

static bool tell_time(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)player;
    (void)arguments;
    *(BgTime *)result = bg_now(realm);
    return true;
}

static const BgAction commands[] = {
    {"dev_advance", &seconds_shape, &now_shape, tell_time, .dev = true, .jump = seconds_given,
     .about = "With `--dev`. Moves the whole realm's clock forward, for good."},
};

static const BgAction views[] = {
    {"rules", &bg_nothing, .run = bg_view_rules, .result_in = bg_rules_shape,
     .about = "The realm's balance and speed, for clients to show."},
};

static const BgExtension extensions[] = {BG_EXTEND(bg_commands, commands),
                                         BG_EXTEND(bg_views, views),
                                         BG_EXTEND_WITH(bg_alert_names),
                                         {0}};

const BgModule bg_realm_module = {"realm", .extensions = extensions};
