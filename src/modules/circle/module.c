#include "modules/circle/module.h"

#include "modules/circle/actions.h"
#include "modules/circle/balance.h"
#include "modules/circle/expulsions.h"
#include "modules/circle/membership.h"
#include "modules/circle/names.h"
#include "modules/circle/offices.h"
#include "modules/circle/rejections.h"
#include "modules/circle/rolls.h"
#include "modules/circle/succession.h"

static const BgCircle contract = {
    .circle_of = bg_circle_of,
    .applied_to = bg_circle_applied_to,
    .declined_by = bg_circle_declined_by,
    .are_mates = bg_circle_are_mates,
    .card = bg_circle_card,
    .name = bg_circle_name,
    .count = bg_circle_count,
    .list = bg_circle_list,
    .members = bg_circle_members,
    .applicants = bg_circle_applicants,
    .found = bg_circle_found,
    .join = bg_circle_join,
    .leave = bg_circle_leave,
    .powers = bg_circle_powers,
    .powers_over = bg_circle_powers_over,
    .admit = bg_circle_admit,
    .decline = bg_circle_decline,
    .expel = bg_circle_expel,
    .set_role = bg_circle_set_role,
    .set_open = bg_circle_set_open,
    .rename = bg_circle_rename,
    .dissolve = bg_circle_dissolve,
};

static bool removing(BgRealm *realm, BgPlayerId player) {
    bg_circle_withdraw(realm, player);
    bg_circle_unseat(realm, player);
    return true;
}

static bool check(BgRealm *realm, BgPlayerId owner) {
    return owner.n != 0 || (bg_circles_check(realm) && bg_circle_names_check(realm));
}

static const BgTable *const tables[] = {&bg_circles_table,
                                        &bg_seats_table,
                                        &bg_applicants_table,
                                        &bg_circle_keys_table,
                                        &bg_expulsions_table,
                                        &bg_rejections_table,
                                        NULL};
static const BgSection section = {
    "circle",
    3,
    tables,
    .outlives_restart = true,
    .outlives_season = true,
    .check = check,
    .restored = bg_circle_names_refresh,
    .removing = removing,
};

static const BgExtension extensions[] = {BG_EXTEND_WITH(bg_circle_balance),
                                         BG_EXTEND_WITH(bg_circle_commands),
                                         BG_EXTEND_WITH(bg_circle_views),
                                         {0}};

const BgModule bg_circle_module = {"circle",
                                   BG_CIRCLE,
                                   &contract,
                                   &section,
                                   bg_succession_subscriptions,
                                   .extensions = extensions};
