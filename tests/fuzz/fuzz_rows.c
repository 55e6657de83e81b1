// An input is a packed row, which takes its place among a played realm's. One with no bytes
// deletes the row that is there.
#include "fuzz/harness.h"

static bool restore(BgRealm *realm, void *stored) {
    return bg_save(realm)->restore(realm, stored_rows, stored);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    if (size < ROW_HEAD_SIZE) {
        return 0;
    }
    BgPackedRow row = {{bytes[0]}, bytes[1], .size = size - ROW_HEAD_SIZE};
    for (int i = ROW_HEAD_SIZE - 1; i >= 2; i--) {
        row.id = row.id * 256 + bytes[i];
    }
    row.bytes = row.size > 0 ? bytes + ROW_HEAD_SIZE : NULL;
    Stored stored = {0};
    stored_rows(NULL, played_rows(), stored_put, &stored);
    stored_put(&stored, &row);

    bg_realm_destroy(game.realm);
    BgSettings settings = bg_default_settings();
    BgRefusal why;
    game.realm = bg_game_create(&settings, &game.balance, &why);
    assert_that(game.realm);
    watch_realm(game.realm);
    bool loaded = bg_transact(game.realm, restore, &stored);
    stored_free(&stored);
    if (loaded) {
        assert_plays_on();
    }
    return 0;
}
