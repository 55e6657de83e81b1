#include "game/secret.h"

#include "core/random.h"

void bg_derive_secret(BgSettings *settings) {
    for (size_t i = 0; i < sizeof settings->secret; i++) {
        settings->secret[i] = (uint8_t)bg_mix(bg_mix((uint64_t)settings->seed) + i);
    }
}
