// The `rules` view. Its members follow from the tables that the modules declare.
#pragma once

#include "contracts/actions.h"

// Of the view's result, in scratch memory.
const BgShape *bg_rules_shape(BgRealm *realm);

BgActionHandler bg_view_rules;
