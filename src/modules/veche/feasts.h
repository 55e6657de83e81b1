// Feasts: goods for settlers and glory.
#pragma once

#include "contracts/veche.h"

extern const BgTable bg_feasts_table;

extern const BgExtension bg_feast_extensions[];
