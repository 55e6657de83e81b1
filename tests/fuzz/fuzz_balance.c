// An input is a byte that picks a file of the balance, then that file.
#include "fuzz/harness.h"
#include "game/balance/encoding.h"
#include "game/balance/prices.h"
#include "game/balance/schema.h"
#include "game/balance/sense.h"
#include "game/balance/table.h"
#include "support/balances.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static BgBalance shipped;
    static BgOrigins origins;
    if (shipped.constants.grid_size == 0) {
        shipped = shipped_balance();
    }
    if (size == 0) {
        return 0;
    }
    const BgField *file = &bg_balance_shape.fields[bytes[0] % bg_balance_shape.count];
    BgBalance balance = shipped;
    BgBuffer text = {0};
    BgRefusal why;
    bool accepted = bg_decode_sheet((const char *)bytes + 1, size - 1, &text, &why) &&
                    bg_balance_read(&balance, file, bg_buffer_text(&text), &origins, &why) &&
                    bg_balance_is_sound(&balance, &why);
    bg_buffer_free(&text);
    if (accepted) {
        bg_find_dead_ends(&balance, &(BgFlaws){0});
        game_open((BgSettings){.seed = 1, .size = 48, .speed = 1, .bots = 1}, &balance);
        game_found("Ilya");
        assert_plays_on();
    }
    return 0;
}
