#include "contracts/circle.h"

static const char *const role_names[] = {"member", "elder", "leader"};
const BgNames bg_roles = BG_NAMES_WITH(role_names, .name = "Role");

static const char *const power_names[BG_POWERS] = {"admit", "set_open", "expel", "set_role"};
const BgNames bg_powers = BG_NAMES(power_names);

static const BgField circle_news_fields[] = {{BG_ID(BgCircleNews, circle)}};
const BgShape bg_circle_news_shape = BG_SHAPE(BgCircleNews, circle_news_fields);

BG_DEFINE_CONTRACT(BG_CIRCLE, BG_CIRCLE_NAMES);
