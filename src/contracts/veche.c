#include "contracts/veche.h"

static const char *const charters[BG_CHARTERS] = {
    "ploughland",     "carpenters", "druzhina",    "free_fair",   "watchtowers",   "river_raiders",
    "smiths_quarter", "open_gates", "storehouses", "white_stone", "princely_host", "golden_table"};
const BgNames bg_charters = BG_NAMES_WITH(charters, .name = "Charter");

static const BgField charter_fields[] = {{BG_ENUM(BgCharterNews, charter, bg_charters)}};
const BgShape bg_charter_news_shape = BG_SHAPE(BgCharterNews, charter_fields);

static const BgField feast_fields[] = {
    {BG_COUNT(BgFeastNews, settlers), .about = "Who come to the gate."},
    {BG_COUNT(BgFeastNews, glory)},
    {BG_TIME(BgFeastNews, until), .about = "When the feast and its effects end."},
};
const BgShape bg_feast_news_shape = BG_SHAPE(BgFeastNews, feast_fields);

BG_DEFINE_CONTRACT(BG_VECHE, BG_VECHE_NAMES);
