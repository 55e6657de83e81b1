#include "contracts/actions.h"

BG_DEFINE_EXTENSION_POINT(bg_commands);
BG_DEFINE_EXTENSION_POINT(bg_views);
