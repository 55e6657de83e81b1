#include "cli/simulation/traits.h"

#include "cli/simulation/study.h"

// One trait in so many is the second parent's.
#define BORROWED 4
// One trait in so many changes, and one change in so many is a leap to anywhere in its range.
#define CHANGES 8
#define LEAPS 5
// Decimals stay short enough to read.
#define GRAIN (BG_ONE / 1000)

int bg_trait_count(const BgBalance *balance) {
    BgFile file = bg_file_named(balance, "characters");
    return bg_file_columns(&file);
}

BgValue bg_trait(const BgBalance *balance, const BgCharacterRule *way, int trait) {
    BgFile file = bg_file_named(balance, "characters");
    BgValue value = bg_file_value(&file, 0, trait);
    value.at = (char *)way + (value.at - (const char *)balance->characters);
    return value;
}

static int64_t changed(const BgField *field, int64_t old, BgRandom *random) {
    if (field->kind == BG_KIND_BOOL) {
        return !old;
    }
    int64_t grain = field->kind == BG_KIND_DECIMAL ? GRAIN : 1;
    int64_t least = field->min / grain;
    int64_t most = field->max / grain;
    if (bg_random_between(random, 1, LEAPS) == 1) {
        return grain * bg_random_between(random, least, most);
    }
    int64_t reach = bg_max(old / grain / 2, (most - least) / 50 + 2);
    return grain * bg_clamp(old / grain + bg_random_between(random, -reach, reach), least, most);
}

BgCharacterRule bg_breed(const BgBalance *balance, const BgCharacterRule *one,
                         const BgCharacterRule *other, BgRandom *random) {
    BgCharacterRule child = {0};
    for (int trait = 0; trait < bg_trait_count(balance); trait++) {
        BgValue from =
            bg_trait(balance, bg_random_between(random, 1, BORROWED) == 1 ? other : one, trait);
        int64_t value = bg_element_get(from.field, from.at);
        if (bg_random_between(random, 1, CHANGES) == 1) {
            value = changed(from.field, value, random);
        }
        bg_element_set(from.field, bg_trait(balance, &child, trait).at, value);
    }
    child.visits_per_day = (int32_t)bg_min(child.visits_per_day, bg_habits[BG_HABITS - 1]);
    return child;
}
