// What the document says of the server's own routes, but for moderation's.
#pragma once

#include "core/shape.h"

typedef enum {
    BG_FOR_PLAYERS,
    BG_FOR_ANYONE,
    BG_FOR_EITHER
} BgAudience;

typedef struct {
    const char *path;
    const char *id;
    const char *about;
    const BgShape *arguments; // NULL if it reads none
    const BgShape *reply;
    BgAudience audience;
    bool post;
    const char *text_type; // of a reply that is not JSON, in place of `reply`
} BgOperation;

// Ended by one with no path.
extern const BgOperation bg_operations[];

// What every event and every problem document has.
extern const BgShape bg_event_heading_shape;
extern const BgShape bg_problem_shape;
