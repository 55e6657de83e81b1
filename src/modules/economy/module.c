#include "modules/economy/module.h"

#include "modules/economy/actions.h"
#include "modules/economy/balance.h"
#include "modules/economy/rates.h"
#include "modules/economy/stocks.h"

static const BgEconomy contract = {
    .get = bg_stocks_get,
    .stocks = bg_stocks_exact,
    .ledger = bg_stocks_ledger,
    .cap = bg_cap,
    .cap_at = bg_cap_at,
    .yield_at = bg_yield_at,
    .add = bg_stocks_add,
    .would_add = bg_stocks_would_add,
    .can_afford = bg_stocks_can_afford,
    .pay = bg_stocks_pay,
    .spend = bg_stocks_spend,
    .hurry_terms = bg_stocks_hurry_terms,
    .pay_for_hurry = bg_stocks_pay_for_hurry,
    .set = bg_stocks_set,
    .produce = bg_stocks_produce,
};

static const BgTable *const tables[] = {&bg_stores_table, NULL};
static const BgSection section = {"economy", 1, tables, .start = bg_stocks_start};

static const BgExtension extensions[] = {
    BG_EXTEND_WITH(bg_economy_balance), BG_EXTEND_WITH(bg_economy_commands), {0}};

const BgModule bg_economy_module = {"economy", BG_ECONOMY, &contract, &section,
                                    .extensions = extensions};
