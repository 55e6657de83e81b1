// The little that the core needs to know of UTF-8.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// The bytes before the NUL, or `limit` if there is none within it.
size_t bg_text_size(const char *text, size_t limit);

// The size of the well-formed character that starts `text`, or 0. `size` is above 0.
size_t bg_character_size(const char *text, size_t size);

// Whether these bytes are UTF-8 with no NUL among them.
bool bg_text_is_valid(const char *text, size_t size);

// The greatest size up to `limit` that does not end inside a character.
size_t bg_text_cut(const char *text, size_t size, size_t limit);

// Copies as much of `text` as fits, in whole characters, and ends it.
void bg_text_copy(char *to, size_t room, const char *text);
