#include <stdio.h>
#include <stdlib.h>

#include "game/balance/sense.h"
#include "game/balance/table.h"
#include "game/game.h"

BgBalance *bg_read_balance(const char *folder, BgRefusal *why) {
    BgBalance *balance = bg_default_balance(why);
    bool read = balance != NULL;
    for (int i = 0; read && i < bg_balance_shape.count; i++) {
        char text[65536];
        snprintf(text, sizeof text, "%s/%s.csv", folder, bg_balance_shape.fields[i].name);
        FILE *input = fopen(text, "rb");
        if (input) {
            size_t size = fread(text, 1, sizeof text, input);
            fclose(input);
            read = bg_balance_read(balance, &bg_balance_shape.fields[i], text, size, why);
        }
    }
    if (!read || !bg_balance_makes_sense(balance, why)) {
        free(balance);
        return NULL;
    }
    return balance;
}
