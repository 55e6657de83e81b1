#include "modules/population/work.h"

#include "contracts/settlement.h"
#include "core/clock.h"
#include "modules/population/people.h"

int32_t bg_work_set(BgRealm *realm, BgPlayerId player, BgJob job, int32_t count) {
    bg_require(realm, count >= 0);
    int32_t before = bg_people_at_job(realm, player, job);
    int64_t possible = bg_min(bg_settlement(realm)->places(realm, player, job),
                              before + bg_people_free_workers(realm, player));
    int32_t after = (int32_t)bg_min(count, possible);
    if (after != before) {
        bg_people_edit(realm, player)->workers[job] = after;
        bg_publish(realm, &(BgEvent){BG_WORKERS_CHANGED, bg_now(realm), player,
                                     .details = &(BgWorkNews){job, after}});
    }
    return after;
}

int32_t bg_work_fill(BgRealm *realm, BgPlayerId player) {
    int32_t vacant[BG_JOBS];
    for (int job = 0; job < BG_JOBS; job++) {
        int32_t places = bg_settlement(realm)->places(realm, player, job);
        vacant[job] = (int32_t)bg_max(places - bg_people_at_job(realm, player, job), 0);
    }
    int32_t hired[BG_JOBS];
    int64_t total = bg_deal(bg_people_free_workers(realm, player), vacant, BG_JOBS, hired);
    for (int job = 0; job < BG_JOBS; job++) {
        bg_work_set(realm, player, job, bg_people_at_job(realm, player, job) + hired[job]);
    }
    return (int32_t)total;
}

// New places fill from the idle; the workers of vanished ones become idle.
void bg_work_places_changed(BgRealm *realm, BgPlayerId player, BgJob job, int32_t gained) {
    bg_work_set(realm, player, job,
                bg_people_at_job(realm, player, job) + (int32_t)bg_max(gained, 0));
}

static int64_t lay_off(BgRealm *realm, BgPlayerId player, int64_t wanted, bool from_food) {
    int32_t crews[BG_JOBS];
    for (int job = 0; job < BG_JOBS; job++) {
        bool makes_food = bg_balance(realm)->jobs[job].makes == BG_FOOD;
        crews[job] = makes_food == from_food ? bg_people_at_job(realm, player, job) : 0;
    }
    int32_t leaving[BG_JOBS];
    int64_t total = bg_deal(wanted, crews, BG_JOBS, leaving);
    for (int job = 0; job < BG_JOBS; job++) {
        bg_work_set(realm, player, job, bg_people_at_job(realm, player, job) - leaving[job]);
    }
    return total;
}

void bg_work_make_idle(BgRealm *realm, BgPlayerId player, int64_t idle_needed) {
    int64_t missing = bg_max(idle_needed - bg_people_idle(realm, player), 0);
    missing -= lay_off(realm, player, missing, false);
    lay_off(realm, player, missing, true);
}

void bg_work_free_for(BgRealm *realm, BgPlayerId player, int32_t soldiers) {
    bg_work_make_idle(realm, player,
                      (int64_t)soldiers * bg_constants(realm)->people_per_soldier +
                          bg_people_reserve(realm, player));
}

bool bg_work_can_have_smiths(BgRealm *realm, BgPlayerId player, int32_t smiths) {
    int32_t workforce = bg_people_workforce(realm, player);
    if (smiths > bg_people_smiths(realm, player) && smiths > workforce) {
        return bg_refuse(realm, BG_NOT_ENOUGH_PEOPLE,
                         "It takes %d smiths, and only %d civilians can work.", smiths, workforce);
    }
    return true;
}

bool bg_work_set_smiths(BgRealm *realm, BgPlayerId player, int32_t smiths) {
    if (!bg_work_can_have_smiths(realm, player, smiths)) {
        return false;
    }
    int32_t more = smiths - bg_people_smiths(realm, player);
    if (more > 0) {
        int32_t exempt = bg_people_civilians(realm, player) - bg_people_workforce(realm, player);
        bg_work_make_idle(realm, player, more + exempt);
    }
    if (more != 0) {
        BgPeople *people = bg_people_edit(realm, player);
        people->smiths = smiths;
        bg_people_tell(realm, people, bg_now(realm), 0);
    }
    return true;
}
