#include "modules/population/people.h"

#include "contracts/army.h"
#include "contracts/settlement.h"

static const BgField fields[] = {
    {BG_INT(BgPeople, civilians, 0, BG_MAX_PEOPLE)},
    {BG_INT(BgPeople, in_training, 0, BG_MAX_PEOPLE)},
    {BG_INT(BgPeople, workers, 0, BG_MAX_PEOPLE), .keys = &bg_jobs, .sparse = true},
    {BG_INT(BgPeople, unborn, 0, BG_GRAINS_PER_UNIT - 1)},
    {BG_TIME(BgPeople, caught_up)},
    {BG_TIME(BgPeople, last_seen)},
    {BG_TIME_OR_NEVER(BgPeople, starving_since)},
    {BG_FIELD_AT(BgPeople, totals.born, "born", BG_KIND_INT), .max = INT64_MAX},
    {BG_FIELD_AT(BgPeople, totals.seconds_starved, "seconds_starved", BG_KIND_INT),
     .max = INT64_MAX},
    {BG_INT(BgPeople, concealed_dead, 0, BG_MAX_PEOPLE), .optional = true},
    {BG_INT(BgPeople, smiths, 0, BG_MAX_PEOPLE), .optional = true},
    {BG_INT(BgPeople, at_gate, 0, BG_MAX_PEOPLE), .optional = true},
    {BG_INT(BgPeople, led_away, 0, BG_MAX_PEOPLE), .optional = true},
    {BG_FIELD_AT(BgPeople, totals.came_in, "came_in", BG_KIND_INT), .max = INT64_MAX,
     .optional = true},
    {BG_FIELD_AT(BgPeople, totals.lost, "lost", BG_KIND_INT), .max = INT64_MAX, .optional = true},
    {BG_BOOL(BgPeople, on_vacation), .optional = true},
};
static const BgShape shape = BG_SHAPE(BgPeople, fields);

const BgTable bg_people_table = {40, "people", &shape, BG_ONE_PER_PLAYER};

const BgPeople *bg_people(BgRealm *realm, BgPlayerId player) {
    return bg_single(realm, &bg_people_table, player);
}

bool bg_people_is_current(BgRealm *realm, BgPlayerId player) {
    return bg_people(realm, player)->caught_up == bg_now(realm);
}

BgPeople *bg_people_edit(BgRealm *realm, BgPlayerId player) {
    bg_require(realm, bg_people_is_current(realm, player));
    return bg_edit(realm, bg_people(realm, player));
}

void bg_people_tell(BgRealm *realm, const BgPeople *people, BgTime at, int32_t born) {
    BgPeopleNews news = {people->civilians, people->in_training, born};
    bg_publish(realm, &(BgEvent){BG_POPULATION_CHANGED, at, bg_owner_of(people), .details = &news});
}

// A person replaces one of them only by taking room that they would have filled.
int32_t bg_people_still_concealed(const BgPeople *people, int32_t added, int32_t room) {
    return people->concealed_dead - (int32_t)bg_clamp(people->concealed_dead - room, 0, added);
}

BgLifeTotals bg_people_totals(BgRealm *realm, BgPlayerId player) {
    return bg_people(realm, player)->totals;
}

int32_t bg_people_at_job(BgRealm *realm, BgPlayerId player, BgJob job) {
    return bg_people(realm, player)->workers[job];
}

int32_t bg_people_civilians(BgRealm *realm, BgPlayerId player) {
    return bg_people(realm, player)->civilians;
}

int32_t bg_people_in_training(BgRealm *realm, BgPlayerId player) {
    return bg_people(realm, player)->in_training;
}

int32_t bg_people_soldiers(BgRealm *realm, BgPlayerId player) {
    return bg_forces_total(bg_army(realm)->troops(realm, player)) *
           bg_constants(realm)->people_per_soldier;
}

int32_t bg_people_total(BgRealm *realm, BgPlayerId player) {
    const BgPeople *people = bg_people(realm, player);
    return people->civilians + people->in_training + bg_people_soldiers(realm, player);
}

int32_t bg_people_workers(BgRealm *realm, BgPlayerId player) {
    const BgPeople *people = bg_people(realm, player);
    int32_t workers = people->smiths;
    for (int job = 0; job < BG_JOBS; job++) {
        workers += people->workers[job];
    }
    return workers;
}

int32_t bg_people_idle(BgRealm *realm, BgPlayerId player) {
    return bg_people_civilians(realm, player) - bg_people_workers(realm, player);
}

int32_t bg_people_housing(BgRealm *realm, BgPlayerId player) {
    return bg_settlement(realm)->housing(realm, player);
}

int32_t bg_people_room(BgRealm *realm, BgPlayerId player) {
    return bg_people_housing(realm, player) - bg_people_total(realm, player) -
           bg_people(realm, player)->led_away;
}

int32_t bg_people_smiths(BgRealm *realm, BgPlayerId player) {
    return bg_people(realm, player)->smiths;
}

int32_t bg_people_reserve(BgRealm *realm, BgPlayerId player) {
    int32_t level = bg_settlement(realm)->town_hall_level(realm, player);
    return bg_balance(realm)->levels[level - 1].reserve;
}

int32_t bg_people_workforce(BgRealm *realm, BgPlayerId player) {
    int32_t exempt = bg_constants(realm)->reserve_may_work ? 0 : bg_people_reserve(realm, player);
    return (int32_t)bg_max(bg_people_civilians(realm, player) - exempt, 0);
}

int32_t bg_people_free_workers(BgRealm *realm, BgPlayerId player) {
    return (int32_t)bg_max(bg_people_workforce(realm, player) - bg_people_workers(realm, player),
                           0);
}

static int32_t soldiers_among(BgRealm *realm, BgPlayerId player, int32_t civilians) {
    int64_t spare = bg_max(civilians - bg_people_reserve(realm, player), 0);
    return (int32_t)(spare / bg_constants(realm)->people_per_soldier);
}

int32_t bg_people_recruitable(BgRealm *realm, BgPlayerId player) {
    return soldiers_among(realm, player, bg_people_idle(realm, player));
}

int32_t bg_people_recruitable_at_most(BgRealm *realm, BgPlayerId player) {
    return soldiers_among(realm, player,
                          bg_people_civilians(realm, player) - bg_people_smiths(realm, player));
}
