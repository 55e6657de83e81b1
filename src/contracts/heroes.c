#include "contracts/heroes.h"

#define NAME(constant, name) #name,
static const char *const bogatyrs[] = {"none", BG_BOGATYR_LIST(NAME)};
static const char *const foes[] = {"none", BG_FOE_LIST(NAME)};

const BgNames bg_bogatyr_names = BG_NAMES_WITH(bogatyrs, .name = "BogatyrId", .hides_first = true);
const BgNames bg_foe_names = BG_NAMES_WITH(foes, .name = "Foe", .hides_first = true);

const BgNames bg_bogatyr_keys = {bogatyrs + 1, BG_BOGATYRS_END - 1};
const BgNames bg_foe_keys = {foes + 1, BG_FOES_END - 1};
