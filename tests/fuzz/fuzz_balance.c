// An input is a byte that picks a file of the balance, then that file.
#include "fuzz/harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    BgDraft draft;
    open_draft(&draft);
    if (size > 0 && read_sheet(&draft, bg_file_at(&draft.balance, bytes[0]), bytes + 1, size - 1) &&
        open_drafted_game(&draft)) {
        game_found("Ilya");
        assert_plays_on();
    }
    bg_draft_close(&draft);
    return 0;
}
