#include "contracts/chronicle.h"

#define DEED_NAME(constant, name) name,
static const char *const deed_names[] = {BG_DEED_LIST(DEED_NAME)};
const BgNames bg_deeds =
    BG_NAMES_WITH(deed_names, .name = "Deed", .about = "What an entry of the chronicle tells of.");

BG_DEFINE_CONTRACT(BG_CHRONICLE, BG_NO_NAMES);
