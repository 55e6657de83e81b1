#include "cli/simulation/search.h"

#include <stdio.h>
#include <stdlib.h>

#include "cli/simulation/seasons.h"
#include "cli/simulation/traits.h"
#include "game/balance/draft.h"

// The earlier generations that count towards a way's merit, so that one lucky map does not decide.
#define MEMORY 2

double bg_way_mean(const BgWay *way, int figure) {
    return (double)way->sums.of[figure] / way->seasons;
}

BgGlorySource bg_largest_source(const BgWay *way) {
    const int64_t *glory = &way->sums.of[BG_GLORY_FROM];
    int largest = 0;
    for (int source = 1; source < BG_GLORY_SOURCES; source++) {
        largest = glory[source] > glory[largest] ? source : largest;
    }
    return largest;
}

const BgWay *bg_best_rival(const BgSearch *search) {
    for (int32_t i = 1; i < search->plan.players; i++) {
        if (bg_largest_source(&search->ways[i]) != bg_largest_source(search->ways)) {
            return &search->ways[i];
        }
    }
    return NULL;
}

int32_t bg_users(const BgSearch *search, int figure) {
    int32_t users = 0;
    for (int32_t i = 0; 2 * i < search->plan.players; i++) {
        users += 3 * search->ways[i].uses.of[figure] >= search->ways[i].seasons;
    }
    return users;
}

// In a new order for each season, as some sites are better than others.
static void seat(const BgSearch *search, BgStudy *study, BgRandom *random) {
    for (int32_t i = 0; i < study->players; i++) {
        const BgWay *way = &search->ways[i];
        BgSubject *place = &study->subjects[bg_random_between(random, 0, i)];
        study->subjects[i] = *place;
        *place = bg_new_subject(way->ancestor, &way->rule, way->rule.visits_per_day);
    }
}

static int by_time(const void *one, const void *other) {
    return (*(const BgTime *)one > *(const BgTime *)other) -
           (*(const BgTime *)one < *(const BgTime *)other);
}

// Every bot puts up one building of each type, so only one that it has raised counts as used.
static bool is_in_use(const BgSubject *city, int figure) {
    bool is_building = figure >= BG_SEEN_BUILDING && figure < BG_SEEN_BUILDING + BG_BUILDING_TYPES;
    return city->figures.of[figure] > is_building;
}

static void judge(BgWay *way, const BgStudy *studies, int count) {
    BgTime top_hall_at[BG_MAX_SEEDS];
    *way = (BgWay){way->rule, way->ancestor, way->born, way->merit, way->age, count};
    for (int season = 0; season < count; season++) {
        const BgSubject *city = studies[season].subjects;
        while (city->way != &way->rule) {
            city++;
        }
        way->wins += city == bg_winner(&studies[season]);
        top_hall_at[season] = city->reached_at[BG_MAX_LEVEL - 1];
        for (int figure = 0; figure < BG_FIGURES; figure++) {
            bg_accrue(&way->sums.of[figure], city->figures.of[figure]);
            way->uses.of[figure] += is_in_use(city, figure);
        }
    }
    qsort(top_hall_at, (size_t)count, sizeof *top_hall_at, by_time);
    way->top_hall_at = top_hall_at[(count - 1) / 2];
    double past = (double)bg_min(way->age++, MEMORY);
    way->merit = (way->merit * past + bg_way_mean(way, BG_GLORY_SO_FAR)) / (past + 1);
}

static int by_merit(const void *one, const void *other) {
    const BgWay *a = one;
    const BgWay *b = other;
    return a->merit != b->merit ? (a->merit < b->merit) - (a->merit > b->merit) : a->born - b->born;
}

// Leaves the ways in order of merit.
static bool play_generation(BgSearch *search, int32_t generation, BgRandom *random,
                            BgRefusal *why) {
    bool final = generation == search->generations;
    int count = (int)bg_max(search->seeds, final ? BG_FINAL_SEEDS : 1);
    BgStudy *studies = calloc((size_t)count, sizeof *studies);
    bool going = studies || bg_refuse_for_memory(why);
    for (int i = 0; studies && going && i < count; i++) {
        studies[i] = search->plan;
        studies[i].settings.seed = bg_random_between(random, 0, INT32_MAX);
        going = bg_study_open(&studies[i], why);
        if (going) {
            seat(search, &studies[i], random);
        }
    }
    char label[64];
    snprintf(label, sizeof label, "Generation %d of %d ", generation + 1, search->generations);
    going = going && bg_play_studies(studies, count, final ? "Final " : label, why);
    BgGeneration *glory = &search->history[generation];
    for (int32_t i = 0; studies && going && i < search->plan.players; i++) {
        BgWay *way = &search->ways[i];
        way->age = final ? 0 : way->age;
        judge(way, studies, count);
        double earned = bg_way_mean(way, BG_GLORY_SO_FAR);
        glory->best = earned > glory->best ? earned : glory->best;
        glory->mean += earned / search->plan.players;
    }
    for (int i = 0; studies && i < count; i++) {
        bg_study_close(&studies[i]);
    }
    free(studies);
    qsort(search->ways, (size_t)search->plan.players, sizeof *search->ways, by_merit);
    return going;
}

// Moves those who breed to the front, and returns how many they are: the best quarter, and the best
// of each ancestor and of each largest source of glory. Without those the search would find one
// way, and could not say how far ahead of the others it is.
static int32_t cull(BgSearch *search) {
    int32_t kept = 0;
    int32_t ancestors = 0;
    int32_t sources = 0;
    for (int32_t i = 0; i < search->plan.players; i++) {
        int32_t ancestor = 1 << search->ways[i].ancestor;
        int32_t source = 1 << bg_largest_source(&search->ways[i]);
        bool rare = !(ancestors & ancestor) || !(sources & source);
        if (4 * i < search->plan.players || (rare && 2 * (kept + 1) <= search->plan.players)) {
            search->ways[kept++] = search->ways[i];
        }
        ancestors |= ancestor;
        sources |= source;
    }
    return kept;
}

static void breed(BgSearch *search, int32_t generation, BgRandom *random) {
    int32_t kept = cull(search);
    for (int32_t i = kept; i < search->plan.players; i++) {
        const BgWay *parent = &search->ways[(i - kept) % kept];
        const BgWay *mate = &search->ways[bg_random_between(random, 0, kept - 1)];
        search->ways[i] =
            (BgWay){bg_breed(search->plan.balance, &parent->rule, &mate->rule, random),
                    parent->ancestor, (generation + 1) * search->plan.players + i};
    }
}

// The balance's own characters, from the last, and then variations of them.
static void found(BgSearch *search, BgRandom *random) {
    const BgBalance *balance = search->plan.balance;
    for (int32_t i = 0; i < search->plan.players; i++) {
        BgCharacter character = BG_CHARACTERS - 1 - i % BG_CHARACTERS;
        const BgCharacterRule *rule = &balance->characters[character];
        search->ways[i] = (BgWay){*rule, character, i};
        if (i >= BG_CHARACTERS) {
            search->ways[i].rule = bg_breed(balance, rule, rule, random);
        }
    }
}

bool bg_search(BgSearch *search, BgRefusal *why) {
    search->ways = calloc((size_t)search->plan.players, sizeof *search->ways);
    search->history = calloc((size_t)search->generations + 1, sizeof *search->history);
    if (!search->ways || !search->history) {
        return bg_refuse_for_memory(why);
    }
    BgRandom random = {bg_mix((uint64_t)search->plan.settings.seed)};
    found(search, &random);
    for (int32_t generation = 0; generation < search->generations; generation++) {
        if (!play_generation(search, generation, &random, why)) {
            return false;
        }
        breed(search, generation, &random);
    }
    return play_generation(search, search->generations, &random, why);
}

void bg_search_free(BgSearch *search) {
    free(search->ways);
    free(search->history);
}
