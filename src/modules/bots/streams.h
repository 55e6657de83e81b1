// The purposes of the module's random streams. What a seed gives follows from these numbers.
#pragma once

enum {
    BG_STREAM_NEIGHBOURS = 5,
    BG_STREAM_MINDS
};
