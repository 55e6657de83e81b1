// The cells of the stories that hold several words.
#pragma once

#include "modules/journeys/stories.h"

#define BG_MAX_STORY_AMOUNT 100000

// Each takes NULL for an empty cell, and gives false for one that it cannot read.
// Pairs of a word and a number, as in "wood 40 glory 2".
bool bg_read_amounts(const char *cell, BgAmounts *amounts);
// Positions in bg_scene_figures.
bool bg_read_figures(const char *cell, int32_t figures[BG_MAX_FIGURES], int32_t *count);
