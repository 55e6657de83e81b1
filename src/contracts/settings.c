#include "contracts/settings.h"

#include "core/fixed.h"
#include "core/random.h"

static const char *const difficulties[BG_DIFFICULTIES] = {"normal", "easy", "hard"};
const BgNames bg_difficulties = BG_NAMES(difficulties);

static const BgField settings_fields[] = {
    {BG_INT(BgSettings, seed, 0, INT64_MAX)},
    {BG_BYTES(BgSettings, secret)},
    {BG_INT(BgSettings, size, BG_MIN_MAP_SIZE, BG_MAX_MAP_SIZE)},
    {BG_INT(BgSettings, speed, 1, BG_MAX_SPEED)},
    {BG_INT(BgSettings, bots, 0, BG_MAX_BOTS)},
    {BG_ENUM(BgSettings, difficulty, bg_difficulties), .optional = true},
};
const BgShape bg_settings_shape = BG_SHAPE(BgSettings, settings_fields);

BgSettings bg_default_settings(void) {
    return (BgSettings){.seed = 1, .size = 256, .speed = 1, .bots = 12};
}

BgTime bg_real_seconds(const BgRealm *realm, int64_t seconds) {
    return seconds * bg_settings(realm)->speed;
}

uint64_t bg_secret_seed(const BgRealm *realm, int64_t subject) {
    const uint8_t *secret = bg_settings(realm)->secret;
    uint64_t halves[2] = {0};
    for (size_t i = 0; i < sizeof bg_settings(realm)->secret; i++) {
        halves[i / 8] = halves[i / 8] << 8 | secret[i];
    }
    return bg_mix(bg_mix(halves[0] ^ bg_mix((uint64_t)subject)) + halves[1]) ^ halves[0];
}
