#include "modules/population/recruits.h"

#include "contracts/facts.h"
#include "core/clock.h"
#include "modules/population/people.h"
#include "modules/population/survey.h"

static void shift(BgRealm *realm, BgPlayerId player, int32_t civilians, int32_t in_training) {
    BgPeople *people = bg_people_edit(realm, player);
    people->civilians += civilians;
    people->in_training += in_training;
    bg_people_tell(realm, people, bg_now(realm), 0);
}

bool bg_recruits_take(BgRealm *realm, BgPlayerId player, int32_t soldiers, int32_t *people) {
    bg_require(realm, soldiers > 0);
    int32_t recruitable = bg_people_recruitable(realm, player);
    if (soldiers > recruitable) {
        bg_refusal_set(bg_refusal(realm), BG_NOT_ENOUGH_PEOPLE,
                       "Only %d can be recruited: %d are idle, and %d of them are the reserve.",
                       recruitable, bg_people_idle(realm, player),
                       bg_people_reserve(realm, player));
        bg_facts(bg_refusal(realm))->limit = recruitable;
        return false;
    }
    *people = soldiers * bg_constants(realm)->people_per_soldier;
    shift(realm, player, -*people, *people);
    return true;
}

// A stale order may name more recruits than there are; it gets those that there are.
static int32_t present(BgRealm *realm, BgPlayerId player, int32_t people) {
    return (int32_t)bg_clamp(people, 0, bg_people_in_training(realm, player));
}

void bg_recruits_trained(BgRealm *realm, BgPlayerId player, int32_t people) {
    shift(realm, player, 0, -present(realm, player, people));
}

void bg_recruits_released(BgRealm *realm, BgPlayerId player, int32_t people) {
    int32_t released = present(realm, player, people);
    shift(realm, player, released, -released);
}

void bg_soldiers_dismissed(BgRealm *realm, BgPlayerId player, int32_t soldiers) {
    bg_require(realm, soldiers > 0);
    shift(realm, player, soldiers * bg_constants(realm)->people_per_soldier, 0);
}

BgTime bg_regrowth(BgRealm *realm, BgPlayerId player, int32_t soldiers) {
    const BgConstants *constants = bg_constants(realm);
    BgGrains people = (BgGrains)soldiers * constants->people_per_soldier * BG_GRAINS_PER_UNIT;
    BgFixed births = bg_survey_births(realm, player);
    return births > 0 ? bg_min(bg_divide_up(people, births), BG_NEVER) : BG_NEVER;
}
