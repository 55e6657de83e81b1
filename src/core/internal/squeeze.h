// The form in memory of a row that is mostly zeros and small numbers: a count of its 32-bit words,
// then for every eight a byte that marks those that are not zero, and those as varints.
#pragma once

#include <stddef.h>

#define BG_MAX_SQUEEZED_SIZE 1020

// The most that squeezing that many bytes can give.
#define BG_SQUEEZE_ROOM (BG_MAX_SQUEEZED_SIZE * 4 / 3)

// `size` is a multiple of 4. Returns the size of the result.
size_t bg_squeeze(const void *bytes, size_t size, void *squeezed);
void bg_expand(const void *squeezed, void *bytes);
