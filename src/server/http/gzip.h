// Compresses replies for the clients that take gzip.
#pragma once

#include <event2/http.h>
#include <stdbool.h>
#include <stddef.h>

// Zero is ready for use. Its memory is taken at the first use, and serves every reply.
typedef struct {
    struct z_stream_s *stream;
    char *bytes;
    size_t capacity;
} BgGzip;

bool bg_takes_gzip(struct evhttp_request *request);

// Gives the size of what is then in `bytes`, or 0 if that would save nothing or memory ran out.
size_t bg_gzip(BgGzip *gzip, const char *bytes, size_t size);

void bg_gzip_free(BgGzip *gzip);
