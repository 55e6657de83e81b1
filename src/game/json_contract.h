// The contract through which rules read JSON, on jansson.
#pragma once

#include "contracts/json_reader.h"

extern const BgJsonReader bg_jansson_reader;
