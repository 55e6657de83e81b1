#include "contracts/balance.h"

static const char *const characters[BG_CHARACTERS] = {"builder", "raider", "guardian", "careless",
                                                      "warlord", "seeker", "merchant", "defender"};
static const char *const goals[BG_GOALS] = {
    "build",      "level",          "workers",    "people",        "train",    "garrison", "camps",
    "camp_level", "send_gatherers", "gather",     "scout",         "raid",     "circle",   "mine",
    "exchange",   "offer",          "bogatyr",    "bogatyr_level", "journeys", "bylinas",  "repel",
    "rescue",     "outpost_glory",  "kiev_glory", "charter",       "craft",    "feast",    "rally"};

const BgNames bg_characters = BG_NAMES(characters);
const BgNames bg_voices = {characters, BG_CARELESS + 1};
const BgNames bg_goals = BG_NAMES(goals);

BG_DEFINE_CONTRACT(BG_BALANCE, BG_BALANCE_NAMES);
