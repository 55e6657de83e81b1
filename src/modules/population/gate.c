#include "modules/population/gate.h"

#include "core/clock.h"
#include "modules/population/catch_up.h"
#include "modules/population/people.h"
#include "modules/population/work.h"

void bg_gate_admit(BgRealm *realm, BgPlayerId player) {
    const BgPeople *stored = bg_people(realm, player);
    int32_t room = stored->at_gate > 0 ? bg_people_room(realm, player) : 0;
    int32_t admitted = (int32_t)bg_min(stored->at_gate, room);
    if (admitted <= 0) {
        return;
    }
    BgPeople *people = bg_edit(realm, stored);
    people->at_gate -= admitted;
    people->civilians += admitted;
    people->concealed_dead = bg_people_still_concealed(people, admitted, room - admitted);
    bg_accrue(&people->totals.came_in, admitted);
    bg_people_tell(realm, people, people->caught_up, 0);
}

static BgPeople *caught_up(BgRealm *realm, BgPlayerId player, int32_t people) {
    bg_require(realm, people >= 0);
    bg_catch_up(realm, player);
    return bg_people_edit(realm, player);
}

// The second catching up lets people in, and notices what the change of mouths does to hunger.
static void settle(BgRealm *realm, BgPlayerId player) {
    bg_people_tell(realm, bg_people(realm, player), bg_now(realm), 0);
    bg_catch_up(realm, player);
}

void bg_gate_send(BgRealm *realm, BgPlayerId player, BgNewcomers who, int32_t people) {
    if (people == 0) {
        return;
    }
    BgPeople *city = caught_up(realm, player, people);
    int32_t arrived = (int32_t)bg_min(people, BG_MAX_PEOPLE - city->at_gate);
    city->at_gate += arrived;
    bg_publish(realm, &(BgEvent){BG_NEWCOMERS_ARRIVED, bg_now(realm), player,
                                 .details = &(BgGateNews){who, arrived}});
    bg_catch_up(realm, player);
}

int32_t bg_gate_lead_away(BgRealm *realm, BgPlayerId player, int32_t people) {
    const BgPeople *before = caught_up(realm, player, people);
    int32_t reserve = bg_people_reserve(realm, player);
    int32_t taken = (int32_t)bg_min(people, before->civilians - before->smiths - reserve);
    if (taken <= 0) {
        return 0;
    }
    int32_t exempt = bg_people_civilians(realm, player) - bg_people_workforce(realm, player);
    bg_work_make_idle(realm, player, taken + exempt);
    BgPeople *city = bg_people_edit(realm, player);
    city->civilians -= taken;
    city->led_away += taken;
    settle(realm, player);
    return taken;
}

int32_t bg_gate_send_home(BgRealm *realm, BgPlayerId player, int32_t people) {
    BgPeople *city = caught_up(realm, player, people);
    int32_t freed = (int32_t)bg_min(people, city->led_away);
    city->led_away -= freed;
    city->civilians += freed;
    settle(realm, player);
    return freed;
}

int32_t bg_gate_give_up(BgRealm *realm, BgPlayerId player, int32_t people) {
    BgPeople *city = caught_up(realm, player, people);
    int32_t lost = (int32_t)bg_min(people, city->led_away);
    city->led_away -= lost;
    bg_accrue(&city->totals.lost, lost);
    settle(realm, player);
    return lost;
}

BgOutsiders bg_gate_outsiders(BgRealm *realm, BgPlayerId player) {
    const BgPeople *people = bg_people(realm, player);
    return (BgOutsiders){people->at_gate, people->led_away};
}
