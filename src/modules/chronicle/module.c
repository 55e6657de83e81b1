#include "modules/chronicle/module.h"

#include "modules/chronicle/entries.h"

static const BgTable *const tables[] = {&bg_entries_table, NULL};
static const BgSection section = {"chronicle", 1, tables, .outlives_restart = true,
                                  .outlives_reset = true};

static const BgExtension extensions[] = {BG_EXTEND_ONE(bg_balance_tables, &bg_chronicle_rules),
                                         {0}};

static const BgChronicle contract = {bg_entry_write};

const BgModule bg_chronicle_module = {"chronicle", BG_CHRONICLE, &contract, &section,
                                      .extensions = extensions};
