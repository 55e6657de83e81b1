#include "contracts/city_form.h"

BG_DEFINE_EXTENSION_POINT(bg_city_members);
