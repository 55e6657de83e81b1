#include "core/random.h"

#define GOLDEN_GAMMA 0x9e3779b97f4a7c15U

uint64_t bg_mix(uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31);
}

BgRandom bg_random(uint64_t seed, int purpose, uint64_t subject) {
    uint64_t stream = bg_mix(seed + GOLDEN_GAMMA * (uint64_t)purpose);
    return (BgRandom){bg_mix(stream ^ bg_mix(subject))};
}

uint64_t bg_random_next(BgRandom *random) {
    random->state += GOLDEN_GAMMA;
    return bg_mix(random->state);
}

int64_t bg_random_between(BgRandom *random, int64_t low, int64_t high) {
    uint64_t choices = (uint64_t)(high - low) + 1;
    uint64_t draw = bg_random_next(random);
    // Draws below that remainder would make the first choices a little likelier than the rest.
    while (draw < choices && draw < -choices % choices) {
        draw = bg_random_next(random);
    }
    return low + (int64_t)(draw % choices);
}
