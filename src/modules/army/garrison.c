#include "modules/army/garrison.h"

#include "contracts/balance_tables.h"
#include "contracts/city_form.h"
#include "contracts/effects.h"
#include "core/clock.h"
#include "modules/army/ranks.h"

// With so many postings under way, the last of them waits for the next.
#define MOST_POSTINGS 24

typedef struct {
    int32_t garrison_hours;
} Rules;

static const BgField rule_fields[] = {{BG_INT(Rules, garrison_hours, 0, BG_MAX_HOURS)}};
static const BgShape rule_shape = BG_SHAPE(Rules, rule_fields);
static const BgBalanceTable rules = {BG_CONSTANTS, &rule_shape};

// Soldiers who came into the garrison together, under the time from which they are seasoned.
const BgTable bg_postings_table = {56, "postings", &bg_company_shape, BG_MANY_PER_PLAYER};

static const BgTroops *next_posting(BgRealm *realm, BgPlayerId player) {
    return bg_from(realm, &bg_postings_table, player, bg_now(realm) + 1);
}

BgTroops bg_garrison_seasoned(BgRealm *realm, BgPlayerId player) {
    BgTroops seasoned = bg_ranks(realm, player)->garrison;
    for (const BgTroops *row = next_posting(realm, player); row; row = bg_next(realm, row)) {
        seasoned = bg_troops_minus(seasoned, *row);
    }
    return seasoned;
}

static void post(BgRealm *realm, BgPlayerId player, BgTroop troop, int32_t count) {
    const Rules *rule = bg_lines(bg_balance(realm), &rules).items;
    BgTime due = bg_min(bg_now(realm) + rule->garrison_hours * BG_HOUR, BG_NEVER);
    const BgTroops *joined = bg_get(realm, &bg_postings_table, player, due);
    if (!joined && bg_count(realm, &bg_postings_table, player) >= MOST_POSTINGS) {
        joined = bg_last(realm, &bg_postings_table, player);
    }
    BgTroops posting = {0};
    if (joined) {
        posting = *joined;
        bg_delete(realm, joined);
    }
    posting.of[troop] += count;
    bg_put(realm, &bg_postings_table, player, due, &posting);
}

static void withdraw(BgRealm *realm, BgPlayerId player, BgTroop troop, int32_t count) {
    for (const BgTroops *row = bg_last(realm, &bg_postings_table, player); row && count > 0;) {
        const BgTroops *earlier = bg_previous(realm, row);
        BgTroops *posting = bg_edit(realm, row);
        int32_t leaving = (int32_t)bg_min(posting->of[troop], count);
        posting->of[troop] -= leaving;
        count -= leaving;
        if (bg_troops_total(*posting) == 0) {
            bg_delete(realm, posting);
        }
        row = earlier;
    }
}

void bg_garrison_changed(BgRealm *realm, BgPlayerId player, BgTroop troop, int32_t gained) {
    BG_EACH (BgTroops, row, realm, &bg_postings_table, player) {
        if (bg_id_of(row) <= bg_now(realm)) {
            bg_delete(realm, row);
        }
    }
    if (gained > 0) {
        post(realm, player, troop, gained);
    } else {
        withdraw(realm, player, troop, -gained);
    }
}

bool bg_garrison_check(BgRealm *realm, BgPlayerId player) {
    BgTroops seasoned = bg_garrison_seasoned(realm, player);
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        if (seasoned.of[troop] < 0) {
            return bg_refuse(realm, BG_DAMAGED_SAVE, "More are posted than stand in the garrison.");
        }
    }
    return true;
}

static int32_t level(BgRealm *realm, BgPlayerId player, int32_t which) {
    (void)which;
    return bg_troops_total(bg_garrison_seasoned(realm, player)) > 0;
}

static const char *const source_names[] = {"garrison"};
static const BgNames source_list = BG_NAMES(source_names);
static const BgSources sources = {&source_list, .level = level};

typedef struct {
    BgTroops seasoned;
    BgTime seasoned_at;
} Members;

static const BgField member_fields[] = {
    {BG_TROOPS(Members, seasoned), .optional = true,
     .about = "Those who have stood in the garrison for `garrison_hours`, and defend better."},
    {BG_TIME_OR_NEVER(Members, seasoned_at), .about = "When more of the garrison will have."},
};
static const BgShape member_shape = BG_SHAPE(Members, member_fields);

static BgTime fill_city(BgRealm *realm, BgPlayerId player, void *members) {
    const BgTroops *next = next_posting(realm, player);
    BgTime at = next ? bg_id_of(next) : BG_NEVER;
    *(Members *)members = (Members){bg_garrison_seasoned(realm, player), at};
    return at;
}

static const BgCityMembers city_members = {&member_shape, fill_city};

const BgExtension bg_garrison_extensions[] = {BG_EXTEND_ONE(bg_balance_tables, &rules),
                                              BG_EXTEND_ONE(bg_effect_sources, &sources),
                                              BG_EXTEND_ONE(bg_city_members, &city_members),
                                              {0}};
