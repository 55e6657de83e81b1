// Follows evhttp through the lines of a request, for two things that evhttp 2.1 does not do: it
// counts the lines, and it hides chunk extensions, which evhttp takes for a body that is too large.
#pragma once

#include <event2/buffer.h>
#include <stdbool.h>
#include <stdint.h>

// A header of two bytes takes fifty times that in memory, so their number is bounded too.
#define BG_MAX_LINES 1000

// All zero at the start of a request.
typedef struct {
    int32_t bites;       // how many times evhttp has taken from the input
    int32_t body_at;     // the bites before the body, or 0 while that is not known
    bool bad_chunk_size; // the last line that should be a chunk's size is not one
} BgRequestLines;

// Called after each change of the input: `bitten` if evhttp took from it, or else it has grown.
void bg_request_lines_follow(BgRequestLines *lines, struct evbuffer *input, bool bitten);

bool bg_has_too_many_lines(const BgRequestLines *lines);

// For a body that evhttp has refused: whether it stopped at a line that is no chunk's size.
bool bg_has_bad_chunk(const BgRequestLines *lines);
