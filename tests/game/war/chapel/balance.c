#include "game/war/chapel/balance.h"

#include "game/balance/built_in.h"
#include "game/embedded.h"
#include "game/war/chapel/chapel.h"
#include "game/wiring.h"
#include "support/balances.h"
#include "support/driver.h"

#define ROOM 64
#define BELLS_CSV \
    "size,wood,food,stone,metal,gold,crystals,seconds,most\nsmall,10,0,0,0,0,0,60,2\ngreat,50,0," \
    "0,0,0,0,600,2\n"

BgBalance balance_with_chapel(void) {
    static const BgModule *modules[ROOM] = {&chapel_module};
    static BgEmbedded files[ROOM] = {
        {"bells.csv", (const unsigned char *)BELLS_CSV, sizeof BELLS_CSV - 1}};
    for (int i = 0; bg_game_modules[i]; i++) {
        modules[i + 1] = bg_game_modules[i];
    }
    for (int i = 0; bg_balance_files[i].name; i++) {
        files[i + 1] = bg_balance_files[i];
    }
    BgRefusal why;
    BgBalance *read = bg_balance_for(modules, files, &why);
    check_outcome(HERE, read != NULL, &why, BG_OK);
    BgBalance balance = kept_balance(read);
    lay_over(&balance, "effects", "source,stat,scope,value\nbell,yield,farmer,0.5\n");
    return balance;
}
