#include "modules/population/work.h"

#include "core/contracts/settlement.h"
#include "modules/population/people.h"

int32_t bg_work_set(BgRealm *realm, BgPlayerId player, BgJob job, int32_t count) {
    bg_require(realm, count >= 0);
    int32_t before = bg_people_at_job(realm, player, job);
    int64_t possible = bg_min(bg_settlement(realm)->places(realm, player, job),
                              before + bg_people_free_workers(realm, player));
    int32_t after = (int32_t)bg_min(count, possible);
    if (after != before) {
        bg_people_edit(realm, player)->workers[job] = after;
        bg_publish(realm,
                   &(BgEvent){BG_WORKERS_CHANGED, bg_now(realm), player, .work = {job, after}});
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
