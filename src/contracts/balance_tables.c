#include "contracts/balance_tables.h"

BG_DEFINE_EXTENSION_POINT(bg_balance_tables);

BgRefusal *bg_new_flaw(BgFlaws *flaws, BgSuspects suspects) {
    BgFlaw *flaw = &flaws->items[flaws->count];
    flaws->count += flaws->count < BG_MAX_FLAWS;
    flaw->suspects = suspects;
    return &flaw->why;
}

bool bg_flawless(const BgFlaws *flaws, BgRefusal *why) {
    if (flaws->count > 0) {
        *why = flaws->items[0].why;
    }
    return flaws->count == 0;
}

void bg_check_percents(const BgFixed *value, BgFlaws *flaws) {
    if (*value % (BG_ONE / 100) != 0) {
        bg_flaw(flaws, BG_SUSPECTS(value), "It has more than two decimal places.");
    }
}

BgList bg_lines(const BgBalance *balance, const BgBalanceTable *table) {
    for (int i = balance->part_hints[bg_part_hint(table)]; i < balance->part_count; i++) {
        const BgBalancePart *part = &balance->parts[i];
        if (part->table == table) {
            return (BgList){table->shared ? (const char *)balance + table->offset : part->lines,
                            part->count};
        }
    }
    return (BgList){0};
}

const char *bg_line_name(const BgBalance *balance, const BgBalanceTable *table, int32_t line) {
    if (table->kind == BG_KEYED_TABLE) {
        return table->keys->names[line];
    }
    const char *lines = bg_lines(balance, table).items;
    return lines + (size_t)line * table->shape->size + table->shape->fields[0].offset;
}

int32_t bg_line_named(const BgBalance *balance, const BgBalanceTable *table, const char *name) {
    int32_t count = bg_lines(balance, table).count;
    for (int32_t line = 0; line < count; line++) {
        if (strcmp(bg_line_name(balance, table, line), name) == 0) {
            return line;
        }
    }
    return BG_NONE;
}

const char *const bg_numerals[64] = {
    "1",  "2",  "3",  "4",  "5",  "6",  "7",  "8",  "9",  "10", "11", "12", "13", "14", "15", "16",
    "17", "18", "19", "20", "21", "22", "23", "24", "25", "26", "27", "28", "29", "30", "31", "32",
    "33", "34", "35", "36", "37", "38", "39", "40", "41", "42", "43", "44", "45", "46", "47", "48",
    "49", "50", "51", "52", "53", "54", "55", "56", "57", "58", "59", "60", "61", "62", "63", "64"};

int32_t bg_base_cap(const BgResourceRule *rule, int32_t level) {
    return (int32_t)bg_min(
        bg_compound(rule->cap, rule->cap_growth, rule->store == BG_NONE ? 0 : level), BG_MAX_STOCK);
}

void bg_check_price(const BgBalance *balance, const char *what, const int32_t *price,
                    BgResource resource, BgFlaws *flaws) {
    const BgResourceRule *stock = &balance->resources[resource];
    int32_t cap = bg_base_cap(stock, BG_MAX_LEVEL);
    if (*price > cap) {
        bg_flaw(flaws, BG_SUSPECTS(price, &stock->cap, &stock->cap_growth, &stock->store),
                "One %s costs %d %s, above every cap: a city can hold %d.", what, *price,
                bg_resources.names[resource], cap);
    }
}
