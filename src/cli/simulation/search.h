// Lets ways of playing evolve toward the most glory.
#pragma once

#include "cli/simulation/study.h"

// The last generation plays at least this many seasons, and only those are reported.
#define BG_FINAL_SEEDS 20

typedef struct {
    BgCharacterRule rule;
    BgCharacter ancestor; // by way of each first parent
    int32_t born;         // how many ways came before it
    double merit;         // its glory in the generations that it has lived through
    int32_t age;
    // Over the seasons of its last generation
    int32_t seasons;
    int32_t wins;
    BgFigures sums;
    BgFigures uses;     // the seasons that ended with each thing in use
    BgTime top_hall_at; // the median; or BG_NEVER
} BgWay;

typedef struct {
    double best;
    double mean;
} BgGeneration;

typedef struct {
    BgStudy plan; // never opened: what each season is played from
    int32_t generations;
    int32_t seeds; // of each
    // Found
    BgWay *ways;           // one for each player, the best first
    BgGeneration *history; // each generation's glory, and then the final's
} BgSearch;

// Call bg_search_free whatever it returns.
bool bg_search(BgSearch *search, BgRefusal *why);
void bg_search_free(BgSearch *search);

// In one season.
double bg_way_mean(const BgWay *way, int figure);

BgGlorySource bg_largest_source(const BgWay *way);

// The best way whose largest source of glory is not the winner's; or NULL.
const BgWay *bg_best_rival(const BgSearch *search);

// How many ways of the top half had that thing in at least a third of their seasons.
int32_t bg_users(const BgSearch *search, int figure);
