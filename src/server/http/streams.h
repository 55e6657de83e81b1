// Players' open streams of Server-Sent Events.
#pragma once

#include "server/host/accounts.h"
#include "server/http/connections.h"

typedef struct BgEventStream BgEventStream;

// Zeroed, it has none.
typedef struct {
    LIST_HEAD(, BgEventStream) all;
    BgEventStream **by_player; // each player's newest
    int32_t players;
    int32_t count;
    int32_t online; // players with one
    int64_t opened;
    int64_t ticks;
    // A message to everyone goes out a slice at a time, with requests answered in between.
    struct event *crier;
    BgBuffer cry;
    BgEventStream *uncried; // the next to hear it
} BgStreams;

// Turns a request into a stream. If the player then has more than `most`, the oldest ends. False if
// memory is short, with the request still to be answered.
bool bg_streams_open(BgStreams *streams, BgConnections *connections, struct evhttp_request *request,
                     BgPlayerId player, const BgTokenHash *token, int most);

// For both, BG_REALM stands for everyone.
bool bg_streams_listen(const BgStreams *streams, BgPlayerId player);
void bg_streams_send(BgStreams *streams, BgPlayerId player, const char *bytes, size_t size);

// Ends those of a player's streams whose token is no more.
void bg_streams_end_revoked(BgStreams *streams, const BgRealm *realm, BgPlayerId player);
void bg_streams_end_all(BgStreams *streams);

// Once a second: sends the heartbeats that are due.
void bg_streams_tick(BgStreams *streams);

// Once every connection has closed, and before the loop is freed.
void bg_streams_free(BgStreams *streams);
