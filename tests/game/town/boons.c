#include "game/town/boons.h"

#include <stdio.h>

#include "game/balance/built_in.h"
#include "game/wiring.h"
#include "support/balances.h"
#include "support/driver.h"

#define ROOM 64

static const BgField fields[] = {
    {BG_TEXT(Boon, boon)},
    {BG_INT(Boon, price, 0, 1000)},
    {BG_TEXT_POINTER(Boon, story), .optional = true},
};
static const BgShape shape = BG_SHAPE(Boon, fields);
const BgBalanceTable boons_table = {BG_REPLACED_LIST, &shape, "boons"};

static const BgField constant_fields[] = {{BG_INT(BoonConstants, boons_held, 1, 9)}};
static const BgShape constant_shape = BG_SHAPE(BoonConstants, constant_fields);
const BgBalanceTable boon_constants = {BG_CONSTANTS, &constant_shape};

static const BgSources sources = {.table = &boons_table};

static const BgExtension extensions[] = {BG_EXTEND_ONE(bg_balance_tables, &boons_table),
                                         BG_EXTEND_ONE(bg_balance_tables, &boon_constants),
                                         BG_EXTEND_ONE(bg_effect_sources, &sources),
                                         {0}};
static const BgModule module = {"boons", .extensions = extensions};

static const BgModule *const *modules(void) {
    static const BgModule *all[ROOM] = {&module};
    for (int i = 0; bg_game_modules[i]; i++) {
        all[i + 1] = bg_game_modules[i];
    }
    return all;
}

static BgEmbedded file_of(const char *name, const char *text) {
    return (BgEmbedded){name, (const unsigned char *)text, strlen(text)};
}

static const BgEmbedded *files(void) {
    static BgEmbedded all[ROOM];
    static char constants[32768];
    all[0] = file_of("boons.csv", "boon,price,story\nplough,1,\"Deep, straight\"\ndrought,0,\n"
                                  "revel,3,\ncellar,4,\ntents,5,\n");
    for (int i = 0; bg_balance_files[i].name; i++) {
        const BgEmbedded *file = &bg_balance_files[i];
        all[i + 1] = *file;
        if (strcmp(file->name, "constants.csv") == 0) {
            snprintf(constants, sizeof constants, "%.*sboons_held,3\n", (int)file->size,
                     file->bytes);
            all[i + 1] = file_of(file->name, constants);
        }
    }
    return all;
}

BgBalance balance_with_boons(const char *effects) {
    BgRefusal why;
    BgBalance *read = bg_balance_for(modules(), files(), &why);
    check_outcome(HERE, read != NULL, &why, BG_OK);
    BgBalance balance = kept_balance(read);
    BgBalance example = example_balance();
    memcpy(balance.jobs, example.jobs, sizeof balance.jobs);
    memcpy(balance.buildings, example.buildings, sizeof balance.buildings);
    memcpy(balance.resources, example.resources, sizeof balance.resources);
    lay_over(&balance, "effects", effects);
    return balance;
}

typedef struct {
    BgPlayerId player;
    BgSourceState state;
} Setting;

static bool set(BgRealm *realm, void *context) {
    const Setting *setting = context;
    bg_effects(realm)->set(realm, setting->player, setting->state);
    return true;
}

void set_source(BgPlayerId player, BgSourceState state) {
    Setting setting = {player, state};
    game_transact(set, &setting);
}
