#include "contracts/actions.h"
#include "contracts/population.h"
#include "modules/population/actions.h"

static const BgField crew_fields[] = {{BG_ENUM(BgCrew, job, bg_jobs)}, {BG_COUNT(BgCrew, count)}};
static const BgShape crew_shape = BG_SHAPE(BgCrew, crew_fields);
static BG_BARE(count_shape, int32_t, "count", BG_KIND_INT, .max = INT32_MAX);

static bool set_workers(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    const BgCrew *crew = arguments;
    *(int32_t *)result = bg_population(realm)->set_workers(realm, player, crew->job, crew->count);
    return true;
}

static bool fill_jobs(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)arguments;
    *(int32_t *)result = bg_population(realm)->fill_jobs(realm, player);
    return true;
}

static const BgAction commands[] = {
    {"set_workers", &crew_shape, &count_shape, set_workers,
     .about = "Sets a job's workers. More than is possible is lowered to what is."},
    {"fill_jobs", &bg_nothing, &count_shape, fill_jobs,
     .about = "Deals the idle over the vacant places; `count` is how many found work."},
};

const BgExtension bg_job_commands[] = {BG_EXTEND(bg_commands, commands), {0}};
