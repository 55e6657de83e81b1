// An input is a byte that picks a file of the balance, then that file.
#include "fuzz/harness.h"
#include "game/balance/sense.h"
#include "game/balance/table.h"
#include "sheets/encoding.h"
#include "support/balances.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static BgBalance shipped;
    if (shipped.constants.grid_size == 0) {
        shipped = shipped_balance();
    }
    if (size == 0 || !bg_file_at(&shipped, bytes[0]).name) {
        return 0;
    }
    BgDraft draft;
    assert_that(bg_draft_open(&draft, &shipped));
    BgFile file = bg_file_at(&draft.balance, bytes[0]);
    BgBuffer text = {0};
    BgRefusal why;
    BgFlaws flaws = {0};
    bool read = bg_decode_sheet((const char *)bytes + 1, size - 1, &text, &why) &&
                bg_balance_read(&draft, &file, bg_buffer_text(&text), BG_DESIGNERS_FILE, &why);
    bg_buffer_free(&text);
    if (read) {
        bg_find_nonsense(&draft.balance, &flaws);
    }
    if (read && flaws.count == 0) {
        bg_find_dead_ends(&draft.balance, &flaws);
        game_open((BgSettings){.seed = 1, .size = 48, .speed = 1, .bots = 1}, &draft.balance);
        game_found("Ilya");
        assert_plays_on();
    }
    bg_draft_close(&draft);
    return 0;
}
