// The event loop, and the descriptors that it may watch.
#pragma once

#include <event2/event.h>

// As many descriptors as the system lets this process have, up to `wanted`.
int bg_claim_sockets(int wanted);

// A loop that tells the system only of the net change to what it waits for. NULL if it cannot be
// made. No descriptor that it watches may be duplicated.
struct event_base *bg_loop_create(void);
