// The Chapel's part on the map: a mission, a landmark, a report with no march, a bots' behaviour,
// and a timer and marches of the realm's.
#pragma once

#include "contracts/missions.h"

// A module of the game would add these to the lists in contracts/march.h.
#define PILGRIMAGE BG_MISSIONS
#define DEN BG_LANDMARK_KINDS

#define DEN_TILE ((BgPoint){129, 128})
#define AT_DEN "'x':129,'y':128"

extern const BgTable omens;
extern const BgTable raids;
extern const BgExtension legend_extensions[];
