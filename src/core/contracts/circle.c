#include "core/contracts/circle.h"

static const char *const role_names[] = {"member", "elder", "leader"};
const BgNames bg_roles = BG_NAMES(role_names);
