#include "core/internal/squeeze.h"

#include <stdint.h>
#include <string.h>

#include "core/fixed.h"
#include "core/ids.h"

// Trades the two commonest long words, a factor of one and BG_NONE, for short ones, and back.
static uint32_t trade(uint32_t word) {
    if (word == BG_ONE || word == 126) {
        return word ^ (uint32_t)BG_ONE ^ 126;
    }
    return word == (uint32_t)BG_NONE || word == 127 ? word ^ (uint32_t)BG_NONE ^ 127 : word;
}

size_t bg_squeeze(const void *bytes, size_t size, void *squeezed) {
    uint8_t *at = squeezed;
    size_t words = size / sizeof(uint32_t);
    *at++ = (uint8_t)words;
    for (size_t first = 0; first < words; first += 8) {
        uint8_t *marks_at = at++;
        unsigned marks = 0;
        for (size_t i = first; i < first + 8 && i < words; i++) {
            uint32_t word = 0;
            memcpy(&word, (const char *)bytes + i * sizeof word, sizeof word);
            if (word == 0) {
                continue;
            }
            marks |= 1U << (i - first);
            for (word = trade(word); word >= 0x80; word >>= 7) {
                *at++ = (uint8_t)(word | 0x80);
            }
            *at++ = (uint8_t)word;
        }
        *marks_at = (uint8_t)marks;
    }
    return (size_t)(at - (uint8_t *)squeezed);
}

void bg_expand(const void *squeezed, void *bytes) {
    const uint8_t *at = squeezed;
    size_t words = *at++;
    memset(bytes, 0, words * sizeof(uint32_t));
    for (size_t first = 0; first < words; first += 8) {
        for (unsigned marks = *at++; marks != 0; marks &= marks - 1) {
            uint32_t word = 0;
            int shift = 0;
            do {
                word |= (uint32_t)(*at & 0x7F) << shift;
                shift += 7;
            } while (*at++ >= 0x80);
            word = trade(word);
            size_t i = first + (size_t)__builtin_ctz(marks);
            memcpy((char *)bytes + i * sizeof word, &word, sizeof word);
        }
    }
}
