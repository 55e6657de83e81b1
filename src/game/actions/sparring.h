// A battle outside any march: the `battle` view, and what `bogatyri battle` asks for.
#pragma once

#include "game/actions/action.h"

extern const BgShape bg_sparring_shape;
extern const BgShape bg_sparred_shape;

BgActionHandler bg_view_sparring;
