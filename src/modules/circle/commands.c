#include "contracts/actions.h"
#include "contracts/circle.h"
#include "contracts/forms.h"
#include "modules/circle/actions.h"

static const BgField charter_fields[] = {
    {BG_TEXT(BgCharter, name), .about = "3–24 characters, unlike any other Circle's."},
    {BG_BOOL(BgCharter, open), .optional = true, .absent = true},
};
static const BgShape charter_shape = BG_SHAPE(BgCharter, charter_fields);
static BG_BARE(circle_id_shape, BgCircleId, "circle", BG_KIND_INT, .min = 1, .max = BG_MAX_ID);

static bool found(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    const BgCharter *charter = arguments;
    return bg_circle(realm)->found(realm, player, charter->name, charter->open, result);
}

static BG_BARE(joined_shape, bool, "joined", BG_KIND_BOOL, .max = 1);

static bool join(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    if (!bg_circle(realm)->join(realm, player, *(const BgCircleId *)arguments)) {
        return false;
    }
    *(bool *)result = bg_circle(realm)->circle_of(realm, player).n != 0;
    return true;
}

static bool leave(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)arguments;
    (void)result;
    return bg_circle(realm)->leave(realm, player);
}

static bool admit(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)result;
    return bg_circle(realm)->admit(realm, player, *(const BgPlayerId *)arguments);
}

static bool decline(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)result;
    return bg_circle(realm)->decline(realm, player, *(const BgPlayerId *)arguments);
}

static bool expel(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)result;
    return bg_circle(realm)->expel(realm, player, *(const BgPlayerId *)arguments);
}

static const BgField role_fields[] = {{BG_PLAYER(BgSeat, player)},
                                      {BG_ENUM(BgSeat, role, bg_roles)}};
static const BgShape role_shape = BG_SHAPE(BgSeat, role_fields);

static bool set_role(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)result;
    const BgSeat *seat = arguments;
    return bg_circle(realm)->set_role(realm, player, seat->player, seat->role);
}

static BG_BARE(open_shape, bool, "open", BG_KIND_BOOL, .max = 1);

static bool set_open(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)result;
    return bg_circle(realm)->set_open(realm, player, *(const bool *)arguments);
}

static const BgAction commands[] = {
    {"circle_found", &charter_shape, &circle_id_shape, found, .on_vacation = true,
     .about = "Founds a Circle, open by default, with the player as its leader."},
    {"circle_join", &circle_id_shape, &joined_shape, join, .on_vacation = true,
     .about =
         "Joins an open Circle, or applies to one that admits by approval or has lately "
         "expelled the player or been attacked by them. Joined or, with `joined` false, applied."},
    {"circle_leave", &bg_nothing, &bg_nothing, leave, .on_vacation = true,
     .about = "Leaves the Circle, or withdraws an application."},
    {"circle_admit", &bg_player_id_shape, &bg_nothing, admit, .on_vacation = true,
     .about = "For the leader and elders. Admits an applicant."},
    {"circle_decline", &bg_player_id_shape, &bg_nothing, decline, .on_vacation = true,
     .about = "For the leader and elders. Turns an applicant down."},
    {"circle_expel", &bg_player_id_shape, &bg_nothing, expel, .on_vacation = true,
     .about = "For the leader and elders. Expels a member of a lower role."},
    {"circle_set_role", &role_shape, &bg_nothing, set_role, .on_vacation = true,
     .about = "For the leader. Naming another leader hands over, and makes the old one an elder."},
    {"circle_set_open", &open_shape, &bg_nothing, set_open, .on_vacation = true,
     .about = "For the leader. Whether anyone may join without approval."},
};

const BgExtension bg_circle_commands[] = {BG_EXTEND(bg_commands, commands), {0}};
