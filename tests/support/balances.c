#include "support/balances.h"

#include <stdlib.h>

#include "game/balance/sense.h"
#include "game/balance/table.h"
#include "game/game.h"
#include "sheets/comparison.h"
#include "support/testing.h"

BgBalance kept_balance(BgBalance *balance) {
    static BgBuffer kept;
    assert_that(balance);
    bg_buffer_add(&kept, (const void *)&balance, sizeof(void *));
    return *balance;
}

static void count_difference(void *differences, const BgPairing *pairing) {
    *(int *)differences += pairing->differs;
}

bool same_balance(const BgBalance *one, const BgBalance *other) {
    int differences = 0;
    assert_that(bg_compare_balances(one, other, count_difference, &differences));
    return differences == 0;
}

BgQuestRule *quests_of(const BgBalance *balance) {
    return bg_file_named(balance, "quests").part->lines;
}

int32_t quest_count(const BgBalance *balance) {
    return bg_file_named(balance, "quests").part->count;
}

void set_quest_count(BgBalance *balance, int32_t count) {
    bg_file_named(balance, "quests").part->count = count;
}

void lay_over(BgBalance *balance, const char *name, const char *csv) {
    BgDraft draft;
    assert_that(bg_draft_open(&draft, balance));
    BgFile file = bg_file_named(&draft.balance, name);
    BgRefusal why;
    BgFlaws flaws = {0};
    check_outcome(HERE, bg_balance_read(&draft, &file, csv, BG_DESIGNERS_FILE, &why), &why, BG_OK);
    bg_find_nonsense(&draft.balance, &flaws);
    check_outcome(HERE, bg_flawless(&flaws, &why), &why, BG_OK);
    *balance = kept_balance(bg_balance_copy(&draft.balance));
    bg_draft_close(&draft);
}

BgBalance shipped_balance(void) {
    static BgBalance *built_in;
    BgRefusal why;
    built_in = built_in ? built_in : bg_default_balance(&why);
    if (!built_in) {
        fail_at(HERE, "%s", why.detail);
    }
    return kept_balance(bg_balance_copy(built_in));
}

BgBalance example_balance(void) {
    static const int yields[BG_JOBS] = {100, 100, 80, 30, 25};
    static const int gathered[BG_RESOURCES] = {150, 150, 150, 40, 40};
    BgBalance balance = shipped_balance();
    balance.buildings[BG_TOWN_HALL].price_growth = 170 * BG_ONE / 100;
    for (int job = 0; job < BG_JOBS; job++) {
        balance.jobs[job].yield = yields[job] * BG_ONE / 100;
    }
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        balance.resources[resource].gather_per_hour = gathered[resource] * BG_ONE / 100;
    }
    return balance;
}
