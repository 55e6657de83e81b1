#include "cli/simulation/study.h"

#include <math.h>
#include <stdlib.h>

#include "game/balance/draft.h"

const int32_t bg_habits[BG_HABITS] = {1, 4, 12};

BgSubject bg_new_subject(BgCharacter character, const BgCharacterRule *way,
                         int32_t visits_per_day) {
    BgSubject city = {character, way, visits_per_day, .sated_at = BG_NEVER};
    while (city.habit + 1 < BG_HABITS && bg_habits[city.habit] < visits_per_day) {
        city.habit++;
    }
    for (int level = 2; level <= BG_MAX_LEVEL; level++) {
        city.reached_at[level - 1] = BG_NEVER;
    }
    return city;
}

bool bg_study_open(BgStudy *study, BgRefusal *why) {
    study->subjects = calloc((size_t)study->players, sizeof *study->subjects);
    study->censuses = calloc((size_t)study->days + 1, sizeof *study->censuses);
    if (!study->subjects || !study->censuses) {
        bg_refuse_for_memory(why);
        return false;
    }
    return true;
}

void bg_study_close(BgStudy *study) {
    free(study->subjects);
    free(study->censuses);
}

BgSubject *bg_subject(const BgStudy *study, BgPlayerId player) {
    return player.n >= 1 && player.n <= study->players ? &study->subjects[player.n - 1] : NULL;
}

static bool is_ahead(const BgSubject *one, const BgSubject *other) {
    int64_t lead = one->figures.of[BG_GLORY_SO_FAR] - other->figures.of[BG_GLORY_SO_FAR];
    return lead != 0 ? lead > 0 : one < other;
}

const BgSubject *bg_next_by_glory(const BgStudy *study, const BgSubject *after) {
    const BgSubject *next = NULL;
    for (int32_t i = 0; i < study->players; i++) {
        const BgSubject *city = &study->subjects[i];
        if ((!after || is_ahead(after, city)) && (!next || is_ahead(city, next))) {
            next = city;
        }
    }
    return next;
}

const BgSubject *bg_winner(const BgStudy *study) {
    return bg_next_by_glory(study, NULL);
}

static bool belongs(BgCohort cohort, int32_t character, int32_t habit) {
    return (cohort.character == BG_ANY || cohort.character == character) &&
           (cohort.habit == BG_ANY || cohort.habit == habit);
}

static int32_t count_by(const BgStudy *study, BgCohort cohort, int32_t level, BgTime moment) {
    int32_t count = 0;
    for (int32_t i = 0; i < study->players; i++) {
        const BgSubject *city = &study->subjects[i];
        count += belongs(cohort, (int32_t)city->character, city->habit) &&
                 (cohort.deposits == 0 || cohort.deposits == city->deposits) &&
                 (level == BG_SATED ? city->sated_at : city->reached_at[level - 1]) <= moment;
    }
    return count;
}

int32_t bg_cohort_size(const BgStudy *study, BgCohort cohort) {
    return count_by(study, cohort, 1, BG_NEVER);
}

double bg_study_mean(const BgStudy *study, int32_t day, BgCohort cohort, int first, int count) {
    double sum = 0;
    for (int32_t character = 0; character < BG_CHARACTERS; character++) {
        for (int32_t habit = 0; habit < BG_HABITS; habit++) {
            for (int i = 0; i < count && belongs(cohort, character, habit); i++) {
                sum += (double)study->censuses[day].of[character][habit].of[first + i];
            }
        }
    }
    int32_t cities = bg_cohort_size(study, cohort);
    return cities > 0 ? sum / cities : NAN;
}

double bg_study_day_of_level(const BgStudy *study, BgCohort cohort, int32_t level) {
    int32_t half = (bg_cohort_size(study, cohort) + 1) / 2;
    BgTime early = 0;
    BgTime late = (BgTime)study->days * BG_DAY;
    if (half == 0 || count_by(study, cohort, level, late) < half) {
        return NAN;
    }
    while (early < late) {
        BgTime middle = (early + late) / 2;
        if (count_by(study, cohort, level, middle) >= half) {
            late = middle;
        } else {
            early = middle + 1;
        }
    }
    return (double)late / BG_DAY;
}
