// The purposes of the module's random streams. What a seed gives follows from these numbers.
#pragma once

enum {
    BG_STREAM_SITES = 1,
    BG_STREAM_TERRAIN,
    BG_STREAM_LANDMARKS
};
