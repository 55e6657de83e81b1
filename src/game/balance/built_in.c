#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/balance/sense.h"
#include "game/balance/table.h"
#include "game/embedded.h"
#include "game/game.h"

static bool read_built_in(BgBalance *balance, const BgField *file, BgRefusal *why) {
    char name[64];
    snprintf(name, sizeof name, "%s.csv", file->name);
    for (const BgEmbedded *embedded = bg_balance_files; embedded->name; embedded++) {
        if (strcmp(embedded->name, name) == 0) {
            return bg_balance_read(balance, file, (const char *)embedded->bytes, embedded->size,
                                   why);
        }
    }
    return bg_refusal_set(why, BG_BAD_BALANCE, "This build has no %s.", name);
}

BgBalance *bg_default_balance(BgRefusal *why) {
    BgBalance *balance = calloc(1, sizeof *balance);
    bool read = balance || bg_refusal_set(why, BG_INTERNAL, "Memory ran out.");
    for (int i = 0; read && i < bg_balance_shape.count; i++) {
        read = read_built_in(balance, &bg_balance_shape.fields[i], why);
    }
    if (!read || !bg_balance_makes_sense(balance, why)) {
        free(balance);
        return NULL;
    }
    return balance;
}
