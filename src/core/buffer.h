// A growing string of bytes. A zeroed buffer is empty. When memory runs out it sets `failed` and
// ignores further writes, so a writer checks once, at the end.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char *bytes;
    size_t size;
    size_t capacity;
    bool failed;
} BgBuffer;

// The slow half of bg_buffer_room.
char *bg_buffer_grow(BgBuffer *buffer, size_t size);

// The buffer's end, with room for `size` bytes and the NUL of bg_buffer_text; NULL if it has
// failed. Whoever writes there says how far, by bg_buffer_reach.
static inline char *bg_buffer_room(BgBuffer *buffer, size_t size) {
    return buffer->size + size < buffer->capacity && !buffer->failed ? buffer->bytes + buffer->size
                                                                     : bg_buffer_grow(buffer, size);
}

static inline void bg_buffer_reach(BgBuffer *buffer, const char *end) {
    buffer->size = (size_t)(end - buffer->bytes);
}

void bg_buffer_add(BgBuffer *buffer, const void *bytes, size_t size);
void bg_buffer_add_text(BgBuffer *buffer, const char *text);

static inline void bg_buffer_add_byte(BgBuffer *buffer, char byte) {
    if (buffer->size + 1 < buffer->capacity && !buffer->failed) {
        buffer->bytes[buffer->size++] = byte;
    } else {
        bg_buffer_add(buffer, &byte, 1);
    }
}

// The bytes with a NUL after them; valid until the next write.
const char *bg_buffer_text(BgBuffer *buffer);

// Empties the buffer and keeps its memory.
void bg_buffer_clear(BgBuffer *buffer);
void bg_buffer_free(BgBuffer *buffer);
