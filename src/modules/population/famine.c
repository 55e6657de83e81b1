#include "modules/population/famine.h"

#include "contracts/settings.h"
#include "core/clock.h"
#include "modules/population/survey.h"

typedef struct {
    BgTime until; // the first second with food
} Famine;

static const BgField fields[] = {{BG_TIME(Famine, until)}};
static const BgShape shape = BG_SHAPE(Famine, fields);

const BgTable bg_famines_table = {41, "famines", &shape, BG_MANY_PER_PLAYER};

static BgTime oldest_remembered(BgRealm *realm) {
    int64_t hours = bg_constants(realm)->famine_history_hours;
    return bg_now(realm) - bg_real_seconds(realm, hours * BG_HOUR);
}

void bg_famine_note(BgRealm *realm, const BgPeople *people, bool starving, BgTime at) {
    BgTime since = people->starving_since;
    if (starving == (since != BG_NEVER)) {
        return;
    }
    BgPlayerId player = bg_owner_of(people);
    if (!starving && since < at) {
        bg_put(realm, &bg_famines_table, player, since, &(Famine){at});
    }
    ((BgPeople *)bg_edit(realm, people))->starving_since = starving ? at : BG_NEVER;
    bg_publish(realm,
               &(BgEvent){BG_STARVATION_CHANGED, at, player, .details = &(BgHungerNews){starving}});
}

void bg_famine_forget(BgRealm *realm, BgPlayerId player) {
    BG_EACH (Famine, famine, realm, &bg_famines_table, player) {
        if (famine->until > oldest_remembered(realm)) {
            return;
        }
        bg_delete(realm, famine);
    }
}

bool bg_famine_was_at(BgRealm *realm, BgPlayerId player, BgTime moment) {
    bg_require(realm, bg_people_is_current(realm, player));
    if (moment >= bg_now(realm)) {
        return bg_survey_is_starving(realm, player);
    }
    if (moment < oldest_remembered(realm)) {
        return false;
    }
    BG_EACH (Famine, famine, realm, &bg_famines_table, player) {
        if (bg_id_of(famine) <= moment && moment < famine->until) {
            return true;
        }
    }
    return moment >= bg_people(realm, player)->starving_since;
}

bool bg_famine_check(BgRealm *realm, BgPlayerId player) {
    const BgPeople *people = bg_people(realm, player);
    BgTime fed_from = 0;
    bool in_turn = true;
    BG_EACH (Famine, famine, realm, &bg_famines_table, player) {
        in_turn = in_turn && fed_from <= bg_id_of(famine) && bg_id_of(famine) < famine->until;
        fed_from = famine->until;
    }
    BgTime latest = people->starving_since == BG_NEVER ? fed_from : people->starving_since;
    return (in_turn && fed_from <= latest && latest <= people->caught_up) ||
           bg_refuse(realm, BG_DAMAGED_SAVE, "Its spans of hunger overlap or lie in the future.");
}
