// An input is a save.json.
#include "fuzz/harness.h"

typedef struct {
    const char *text;
    size_t size;
} Input;

static bool read_save(BgRealm *realm, void *context) {
    const Input *input = context;
    return bg_save(realm)->read(realm, input->text, input->size, BG_CARRY_UNKNOWN);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    open_played_realm();
    if (bg_transact(game.realm, read_save, &(Input){(const char *)bytes, size})) {
        // The driver's loads have the plain script, so the first gives Circles' names other keys.
        Stored rows = {0};
        assert_that(bg_visit_rows(game.realm, stored_put, &rows));
        game_restore(&rows);
        stored_free(&rows);
        assert_plays_on();
    } else {
        assert_equal(bg_change_count(game.realm), 0);
    }
    return 0;
}
