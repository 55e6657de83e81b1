#pragma once

#include "contracts/city_form.h"

extern const BgShape bg_city_shape;
