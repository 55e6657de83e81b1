#include "contracts/actions.h"
#include "contracts/attendance.h"
#include "contracts/circle.h"
#include "contracts/settlement.h"
#include "contracts/world.h"
#include "modules/circle/actions.h"

static const BgField card_fields[] = {
    {BG_ID(BgCircleCard, id)},
    {BG_TEXT(BgCircleCard, name)},
    {BG_BOOL(BgCircleCard, open)},
    {BG_FIELD_AT(BgCircleCard, members, "size", BG_KIND_INT)},
    {BG_PLAYER(BgCircleCard, leader)},
    {BG_BOOL(BgCircleCard, expelled), .optional = true,
     .about = "There only if the Circle has lately expelled the viewer, who must then apply even "
              "if it is open."},
    {BG_BOOL(BgCircleCard, full), .optional = true, .about = "There only if it has no seat left."},
    {BG_TIME(BgCircleCard, hostile_until), .optional = true,
     .about = "The viewer has attacked a member, and until then must apply even if it is open."},
};
static const BgShape card_shape = BG_SHAPE_WITH(BgCircleCard, card_fields, .name = "CircleCard");

static const BgField circles_fields[] = {{BG_COUNT(BgCirclePage, total)},
                                         {BG_LIST(BgCirclePage, circles, card_shape)}};
static const BgShape circles_shape = BG_SHAPE_WITH(BgCirclePage, circles_fields, .name = "Circles");

static bool view_circles(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    const BgPage *page = arguments;
    *(BgCirclePage *)result =
        (BgCirclePage){bg_circle(realm)->count(realm),
                       bg_circle(realm)->list(realm, player, page->offset, page->limit)};
    return true;
}

static const BgField member_fields[] = {
    {BG_PLAYER(BgMemberView, player)},
    {BG_TEXT(BgMemberView, name)},
    {BG_ENUM(BgMemberView, role, bg_roles)},
    {BG_TIME(BgMemberView, since)},
    {BG_BOOL(BgMemberView, bot)},
    {BG_POINT(BgMemberView, tile)},
    {BG_LEVEL(BgMemberView, town_hall_level)},
    {BG_SET(BgMemberView, powers, bg_powers), .optional = true,
     .about = "What the viewer may do to this member, if anything."},
    {BG_BOOL(BgMemberView, gone), .optional = true, .about = "Banned, or long away."},
    {BG_TIME(BgMemberView, attack_at), .optional = true,
     .about = "For mates only: when the next attack reaches this member's city."},
    {BG_BOOL(BgMemberView, starving), .optional = true,
     .about = "Only for a mate who is a neighbour: hunger stays a secret among people."},
};
static const BgShape member_shape = BG_SHAPE_WITH(BgMemberView, member_fields, .name = "Member");

static void describe_needs(BgRealm *realm, BgPlayerId viewer, BgMemberView *mate) {
    BgList incoming = bg_world(realm)->incoming(realm, mate->player);
    for (int32_t i = 0; i < incoming.count; i++) {
        const BgIncoming *army = (const BgIncoming *)incoming.items + i;
        if (army->mission == BG_ATTACK &&
            (mate->attack_at == 0 || army->arrives_at < mate->attack_at)) {
            mate->attack_at = army->arrives_at;
        }
    }
    if (!bg_is_human(realm, viewer)) {
        bg_population(realm)->catch_up(realm, mate->player);
        mate->starving = bg_population(realm)->is_starving(realm, mate->player);
    }
}

static BgList describe_seats(BgRealm *realm, BgPlayerId viewer, BgList seats) {
    BgMemberView *members = bg_scratch(realm, (size_t)seats.count * sizeof *members);
    for (int32_t i = 0; i < seats.count; i++) {
        const BgSeat *seat = (const BgSeat *)seats.items + i;
        members[i] = (BgMemberView){seat->player,
                                    "",
                                    seat->role,
                                    seat->since,
                                    bg_player(realm, seat->player)->bot,
                                    bg_world(realm)->site(realm, seat->player).tile,
                                    bg_settlement(realm)->town_hall_level(realm, seat->player),
                                    bg_circle(realm)->powers_over(realm, viewer, seat->player)};
        bg_copy_name(realm, seat->player, members[i].name);
        members[i].gone = bg_attendance(realm)->is_gone(realm, seat->player);
        if (bg_circle(realm)->are_mates(realm, viewer, seat->player)) {
            describe_needs(realm, viewer, &members[i]);
        }
    }
    return (BgList){members, seats.count};
}

static const BgField circle_fields[] = {
    {BG_STRUCT(BgCircleView, card, card_shape), .flat = true, .optional = true},
    {BG_ENUM_OR_NONE(BgCircleView, role, bg_roles)},
    {BG_SET(BgCircleView, powers, bg_powers), .optional = true,
     .about = "What the viewer may do to the Circle, if anything. Who may admit may also decline."},
    {BG_LIST(BgCircleView, members, member_shape), .about = "Longest-serving first."},
    {BG_LIST(BgCircleView, applicants, member_shape), .optional = true,
     .about = "For the leader and elders."},
    {BG_STRUCT(BgCircleView, applied_to, card_shape), .optional = true},
    {BG_STRUCT(BgCircleView, declined_by, card_shape), .optional = true,
     .about =
         "The Circle that declined the viewer's last application, until they apply or join again."},
};
static const BgShape circle_shape = BG_SHAPE_WITH(BgCircleView, circle_fields, .name = "Circle");
static BG_BARE(which_shape, BgCircleId, "circle", BG_KIND_INT, .min = 1, .max = BG_MAX_ID,
               .optional = true);

static bool view_circle(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    const BgCircle *circle = bg_circle(realm);
    BgCircleView *view = result;
    BgCircleId applied_to = circle->applied_to(realm, player);
    if (applied_to.n != 0) {
        circle->card(realm, player, applied_to, &view->applied_to);
    }
    BgCircleId declined_by = circle->declined_by(realm, player);
    if (declined_by.n != 0) {
        circle->card(realm, player, declined_by, &view->declined_by);
    }
    BgCircleId id = *(const BgCircleId *)arguments;
    id = id.n != 0 ? id : circle->circle_of(realm, player);
    if (id.n == 0 || !circle->card(realm, player, id, &view->card)) {
        return id.n == 0;
    }
    view->members = describe_seats(realm, player, circle->members(realm, id));
    for (int32_t i = 0; i < view->members.count; i++) {
        const BgMemberView *member = (const BgMemberView *)view->members.items + i;
        view->role = member->player.n == player.n ? (int32_t)member->role : view->role;
    }
    view->powers = circle->circle_of(realm, player).n == id.n ? circle->powers(realm, player) : 0;
    if (view->powers >> BG_ADMIT & 1) {
        view->applicants = describe_seats(realm, player, circle->applicants(realm, id));
    }
    return true;
}

static const BgAction views[] = {
    {"circles", &bg_page_shape, &circles_shape, view_circles,
     .about = "The Circles, oldest first."},
    {"circle", &which_shape, &circle_shape, view_circle,
     .about =
         "One Circle, by default the player's own. A player in none gets no `id` and no members."},
};

const BgExtension bg_circle_views[] = {BG_EXTEND(bg_views, views), {0}};
