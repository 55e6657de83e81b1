#include "modules/save/toys.h"

#include "modules/save/module.h"

Toys toys;
BgRealm *realm;
const BgSave *save;

static const BgField fields[] = {{BG_COUNT(Purse, coins)}};
static const BgShape shape = BG_SHAPE(Purse, fields);

const BgTable purse_table = {100, "purses", &shape, BG_ONE_PER_PLAYER};
const BgTable fame_table = {101, "fames", &shape, BG_MANY_PER_PLAYER};
const BgTable account_table = {200, "accounts", &shape, BG_MANY_PER_PLAYER};

static bool open_purses(BgRealm *in) {
    (void)in;
    record_call("open ");
    return true;
}

static bool start(BgRealm *in, BgPlayerId player, BgKit kit) {
    record_call("start(%d) ", player.n);
    bg_put(in, &purse_table, player, 0, &(Purse){kit == BG_WITH_KIT ? 100 : 0});
    return !toys.full || bg_refuse(in, BG_MAP_FULL, "No room.");
}

static bool migrate(BgRealm *in, int32_t from_version) {
    record_call("migrate(%d) ", from_version);
    BG_EACH (Purse, purse, in, &purse_table, PLAYER(1)) {
        ((Purse *)bg_edit(in, purse))->coins *= 10;
    }
    return true;
}

static bool mend(BgRealm *in, BgPlayerId player) {
    (void)in;
    record_call("mend(%d) ", player.n);
    return true;
}

static bool check(BgRealm *in, BgPlayerId owner) {
    int32_t amount = owner.n == 0 ? 0 : coins(&purse_table, owner);
    bg_require(in, amount != 666);
    if (amount == 777) {
        watch.failing_allocation = watch.allocations + 1;
        bg_scratch(in, 1 << 20);
    }
    return amount != 13 || bg_refuse(in, BG_DAMAGED_SAVE, "It is unlucky.");
}

static bool may_restart(BgRealm *in, BgPlayerId player) {
    (void)player;
    return !toys.marching || bg_refuse(in, BG_MARCHES_OUT, "A march is out.");
}

static void restoring(BgRealm *in) {
    record_call("restoring(%d rows) ", bg_count(in, &purse_table, PLAYER(1)));
}

static const BgSection *const sections[] = {
    &(const BgSection){"purse", 2, (const BgTable *const[]){&purse_table, NULL},
                       .open = open_purses, .start = start, .migrate = migrate, .mend = mend,
                       .check = check, .may_restart = may_restart, .restoring = restoring},
    &(const BgSection){"fame", 1, (const BgTable *const[]){&fame_table, NULL},
                       .outlives_restart = true},
    &(const BgSection){"account", 1, (const BgTable *const[]){&account_table, NULL}, .host = true},
};

static bool slot_exists(BgRealm *in, void *buffer) {
    (void)in;
    return ((BgBuffer *)buffer)->size > 0;
}

static bool slot_read(BgRealm *in, void *buffer, const char **text, size_t *size) {
    *text = bg_buffer_text(buffer);
    *size = ((BgBuffer *)buffer)->size;
    return !toys.broken_slot || bg_refuse(in, BG_CANNOT_STORE, "The slot is broken.");
}

static bool slot_write(BgRealm *in, void *buffer, const char *text, size_t size) {
    if (toys.broken_slot) {
        return bg_refuse(in, BG_CANNOT_STORE, "The slot is broken.");
    }
    bg_buffer_clear(buffer);
    bg_buffer_add(buffer, text, size);
    return true;
}

static bool slot_erase(BgRealm *in, void *buffer) {
    return slot_write(in, buffer, "", 0);
}

static const BgSlot slot = {&toys.slot, slot_exists, slot_read, slot_write, slot_erase};

void open_toys(void) {
    bench_open(&bg_save_module);
    realm = bench.realm;
    save = bg_save(realm);
    toys.marching = toys.full = toys.broken_slot = false;
    bg_register(realm, BG_SLOT, &slot);
    for (int i = 0; i < BG_COUNT_OF(sections); i++) {
        assert_true(bg_install(realm, &(BgModule){sections[i]->key, .section = sections[i]}));
    }
}

void begin_game(void) {
    open_toys();
    bg_buffer_clear(&toys.slot);
    assert_done(save->restore(realm, NULL, NULL));
}

BgPlayerId found(const char *name) {
    BgPlayerId player = {0};
    assert_done(save->found_city(realm, name, false, &player));
    return player;
}

int32_t coins(const BgTable *table, BgPlayerId player) {
    const Purse *purse = bg_get(realm, table, player, 0);
    return purse ? purse->coins : BG_NONE;
}

void set_coins(const BgTable *table, BgPlayerId player, int32_t amount) {
    TRANSACT(bg_put(realm, table, player, 0, &(Purse){amount}));
}

const char *written(void) {
    assert_done(save->write(realm, &toys.text));
    return bg_buffer_text(&toys.text);
}
