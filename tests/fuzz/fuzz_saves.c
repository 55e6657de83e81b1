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
        assert_plays_on();
    } else {
        assert_equal(bg_change_count(game.realm), 0);
    }
    return 0;
}
