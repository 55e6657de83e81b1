// Stands in for src/sheets on other systems, where the simulation's balance is built in as text.
#include <string.h>

#include "game/balance/overlay.h"
#include "game/war/faults/scenario.h"
#include "sheets/folder.h"

extern const BgEmbedded bg_fixed_balance_files[];

BgBalance *bg_read_balance(const char *folder, BgRefusal *why) {
    assert_that(strcmp(folder, FIXED_BALANCE) == 0);
    BgTableText texts[64];
    int count = 0;
    for (const BgEmbedded *file = bg_fixed_balance_files; file->name; file++) {
        assert_that(count < BG_COUNT_OF(texts));
        texts[count++] = (BgTableText){file->name, (const char *)file->bytes};
    }
    return bg_balance_of_texts(texts, (size_t)count, why);
}
