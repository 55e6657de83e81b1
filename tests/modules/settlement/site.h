// Settlement alone on the bench, with one city and stores that never run short.
#pragma once

#include "support/bench.h"

// A new city's buildings.
#define HALL ((BgBuildingId){1})
#define FARM ((BgBuildingId){2})
#define SAWMILL ((BgBuildingId){3})
#define QUARRY ((BgBuildingId){4})

#define AT(x, y) ((BgPoint){x, y})

extern BgRealm *realm;
extern const BgSettlement *settlement;
extern BgPlayerId ilya;

void open_site(void);

// Each must succeed.
BgBuildingId build(BgBuildingType type, int x, int y);
void set_level(BgBuildingId building, int level);
