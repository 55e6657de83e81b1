#include "contracts/json_reader.h"

BG_DEFINE_CONTRACT(BG_JSON_READER, BG_NO_NAMES);
