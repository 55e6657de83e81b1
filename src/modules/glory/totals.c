#include "modules/glory/totals.h"

#include "contracts/circle.h"
#include "core/clock.h"
#include "core/fixed.h"
#include "core/transaction.h"

typedef struct {
    int64_t amount;
} Total;

static const BgField fields[] = {{BG_INT(Total, amount, 1, INT64_MAX)}};
static const BgShape shape = BG_SHAPE(Total, fields);

// With the BgGlorySource, and the Circle, as id.
const BgTable bg_player_glory_table = {161, "earned", &shape, BG_MANY_PER_PLAYER};
const BgTable bg_circle_glory_table = {162, "circles", &shape, BG_MANY_PER_REALM};

static int64_t amount_at(BgRealm *realm, const BgTable *table, BgPlayerId owner, int64_t id) {
    const Total *total = bg_get(realm, table, owner, id);
    return total ? total->amount : 0;
}

static void add(BgRealm *realm, const BgTable *table, BgPlayerId owner, int64_t id, int64_t more) {
    Total total = {amount_at(realm, table, owner, id)};
    bg_accrue(&total.amount, more);
    bg_put(realm, table, owner, id, &total);
}

static void award(BgRealm *realm, BgPlayerId player, BgGlorySource source, int64_t amount) {
    bg_require(realm, amount >= 0);
    if (amount == 0) {
        return;
    }
    add(realm, &bg_player_glory_table, player, source, amount);
    BgCircleId circle = bg_circle(realm)->circle_of(realm, player);
    if (circle.n != 0) {
        add(realm, &bg_circle_glory_table, BG_REALM, circle.n, amount);
    }
    bg_publish(realm,
               &(BgEvent){BG_GLORY_EARNED, bg_now(realm), player, &(BgGloryNews){source, amount}});
}

static int64_t total(BgRealm *realm, BgPlayerId player) {
    int64_t sum = 0;
    BG_SCAN (Total, earned, realm, &bg_player_glory_table, player) {
        bg_accrue(&sum, earned->amount);
    }
    return sum;
}

static int64_t from(BgRealm *realm, BgPlayerId player, BgGlorySource source) {
    return amount_at(realm, &bg_player_glory_table, player, source);
}

static int64_t of_circle(BgRealm *realm, BgCircleId circle) {
    return amount_at(realm, &bg_circle_glory_table, BG_REALM, circle.n);
}

const BgGlory bg_glory_contract = {award, total, from, of_circle};

bool bg_forget_circle_glory(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    const Total *kept =
        bg_get(realm, &bg_circle_glory_table, BG_REALM, BG_NEWS(BgCircleNews, event)->circle.n);
    if (kept) {
        bg_delete(realm, kept);
    }
    return true;
}

bool bg_glory_check(BgRealm *realm, BgPlayerId owner) {
    const Total *last = owner.n != 0 ? bg_last(realm, &bg_player_glory_table, owner) : NULL;
    return !last || bg_id_of(last) < BG_GLORY_SOURCES ||
           bg_refuse(realm, BG_DAMAGED_SAVE, "Glory has an unknown source.");
}
