#include "modules/veche/module.h"

#include "modules/veche/charters.h"
#include "modules/veche/feasts.h"

static const BgVeche contract = {bg_charters_taken};

// Or starting over would bring the next feast, and its glory, sooner.
static const BgTable *const tables[] = {&bg_feasts_table, NULL};
static const BgSection section = {"veche", 1, tables, .outlives_restart = true};

static const BgExtension extensions[] = {
    BG_EXTEND_WITH(bg_charter_extensions), BG_EXTEND_WITH(bg_feast_extensions), {0}};

const BgModule bg_veche_module = {"veche", BG_VECHE, &contract, &section, .extensions = extensions};
