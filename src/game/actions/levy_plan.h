// Training: the order, and a view of what that order would do to the city.
#pragma once

#include "game/actions/action.h"

extern const BgShape bg_levy_request_shape;
extern const BgShape bg_levy_plan_shape;

BgActionHandler bg_order_levy;
BgActionHandler bg_view_levy;
