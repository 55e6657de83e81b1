// Nothing else is in this file, so that a program can link longer lists in its place.
#include "contracts/march.h"

#define NAME(constant, name) #name,
static const char *const missions[] = {BG_MISSION_LIST(NAME)};
static const char *const kinds[] = {BG_LANDMARK_LIST(NAME)};

const BgNames bg_missions = BG_NAMES_WITH(missions, .name = "Mission");
const BgNames bg_landmark_kinds = BG_NAMES(kinds);
