#include "modules/population/catch_up.h"

#include "contracts/absence.h"
#include "contracts/attendance.h"
#include "contracts/settings.h"
#include "core/clock.h"
#include "core/players.h"
#include "modules/population/famine.h"
#include "modules/population/gate.h"
#include "modules/population/survey.h"

static BgTime falls_asleep_at(BgRealm *realm, BgPlayerId player) {
    if (bg_player(realm, player)->bot) {
        return BG_NEVER;
    }
    int64_t hours = bg_constants(realm)->max_offline_hours;
    return bg_people(realm, player)->last_seen + bg_real_seconds(realm, hours * BG_HOUR);
}

static int32_t still_concealed(const BgPeople *people, const BgLife *life) {
    return bg_people_still_concealed(people, life->born, life->room);
}

static void write_back(BgRealm *realm, BgPeople *people, const BgLife *life, BgTime from) {
    bg_economy(realm)->produce(realm, bg_owner_of(people), &life->stocks, &life->turnover);
    people->civilians += life->born;
    people->concealed_dead = still_concealed(people, life);
    people->unborn = life->unborn;
    bg_accrue(&people->totals.born, life->born);
    bg_accrue(&people->totals.seconds_starved, life->seconds_starved);
    if (life->born > 0) {
        bg_people_tell(realm, people, from + life->last_birth, life->born);
    }
    bg_famine_note(realm, people, bg_life_is_starving(life), from + life->seconds_fed);
}

void bg_catch_up(BgRealm *realm, BgPlayerId player) {
    bg_gate_admit(realm, player);
    const BgPeople *people = bg_people(realm, player);
    BgTime from = people->caught_up;
    BgTime now = bg_now(realm);
    if (from == now) {
        bg_famine_note(realm, people, bg_survey_is_starving(realm, player), now);
        return;
    }
    BgLife life = bg_survey(realm, player);
    // Whatever has changed since the last catching up changed in that very second.
    bg_famine_note(realm, people, bg_life_is_starving(&life), from);
    bg_live(&life, bg_min(now, falls_asleep_at(realm, player)) - from);
    BgPeople *writable = bg_edit(realm, people);
    writable->caught_up = now;
    write_back(realm, writable, &life, from);
    bg_famine_forget(realm, player);
}

BgRollCall bg_roll_call(BgRealm *realm, BgPlayerId player) {
    BgTime asleep_at = falls_asleep_at(realm, player);
    BgLife life = bg_survey(realm, player);
    const BgPeople *people = bg_people(realm, player);
    bg_live(&life, bg_min(bg_now(realm), asleep_at) - people->caught_up);
    BgTime birth_at = bg_now(realm) + bg_life_seconds_to_fed_birth(&life);
    return (BgRollCall){bg_people_total(realm, player) + life.born + still_concealed(people, &life),
                        birth_at <= asleep_at ? bg_min(birth_at, BG_NEVER) : BG_NEVER};
}

void bg_conceal_dead(BgRealm *realm, BgPlayerId player, int32_t soldiers) {
    BgPeople *people = bg_people_edit(realm, player);
    int64_t dead = (int64_t)soldiers * bg_constants(realm)->people_per_soldier;
    people->concealed_dead = (int32_t)bg_min(people->concealed_dead + dead, BG_MAX_PEOPLE);
}

bool bg_presence_is_due(BgRealm *realm, BgPlayerId player) {
    int64_t minutes = bg_constants(realm)->presence_minutes;
    return bg_now(realm) - bg_people(realm, player)->last_seen >=
           bg_real_seconds(realm, minutes * 60);
}

void bg_note_presence(BgRealm *realm, BgPlayerId player) {
    bg_catch_up(realm, player);
    bg_people_edit(realm, player)->last_seen = bg_now(realm);
    if (bg_has_contract(realm, BG_ABSENCE)) {
        bg_absence(realm)->note_visit(realm, player);
    }
    if (bg_has_contract(realm, BG_ATTENDANCE)) {
        bg_attendance(realm)->note_presence(realm, player);
    }
}

BgTime bg_last_seen(BgRealm *realm, BgPlayerId player) {
    return bg_people(realm, player)->last_seen;
}

bool bg_is_asleep(BgRealm *realm, BgPlayerId player) {
    return bg_people(realm, player)->on_vacation || falls_asleep_at(realm, player) <= bg_now(realm);
}

void bg_put_to_sleep(BgRealm *realm, BgPlayerId player) {
    bg_catch_up(realm, player);
    bg_people_edit(realm, player)->on_vacation = true;
}

void bg_wake(BgRealm *realm, BgPlayerId player, BgTime slept_from) {
    bg_catch_up(realm, player);
    BgPeople *people = bg_people_edit(realm, player);
    people->on_vacation = false;
    people->last_seen = bg_min(people->last_seen + bg_now(realm) - slept_from, bg_now(realm));
}
