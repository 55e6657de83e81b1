#include "server/names.h"

BG_DEFINE_NAMES(bg_server_names, BG_SERVER_NAMES);
