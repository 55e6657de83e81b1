#include "server/http/streams.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <event2/http_struct.h>
#include <event2/keyvalq_struct.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define HEARTBEAT_SECONDS 15

// A reader this far behind is dropped; it will open a new stream and fetch its views again.
#define MAX_UNREAD (256 * 1024)

// About half a millisecond's work.
#define SLICE 64

// To read that a client has left, libevent takes a buffer for its largest read, 8 KB by default,
// and keeps it until the loop's turn ends. Thousands may leave in one turn.
#define QUIET_READ 512

struct BgEventStream {
    LIST_ENTRY(BgEventStream) link;
    BgEventStream *older; // the same player's
    BgStreams *owner;
    BgConnections *connections;
    struct evhttp_request *request;
    BgPlayerId player;
    BgTokenHash token;
    int64_t beat; // at which tick of each fifteen it has its heartbeat
};

static void forget(BgEventStream *stream) {
    BgStreams *streams = stream->owner;
    BgEventStream **place = &streams->by_player[stream->player.n];
    while (*place != stream) {
        place = &(*place)->older;
    }
    *place = stream->older;
    streams->online -= streams->by_player[stream->player.n] == NULL;
    if (streams->uncried == stream) {
        streams->uncried = LIST_NEXT(stream, link);
    }
    LIST_REMOVE(stream, link);
    streams->count--;
    free(stream);
}

static void on_closed(void *context) {
    BgEventStream *stream = context;
    // evhttp lets go of an unfinished request when its client leaves; ending it is what frees it.
    if (!evhttp_request_get_connection(stream->request)) {
        evhttp_send_reply_end(stream->request);
    }
    forget(stream);
}

static struct bufferevent *wire_of(const BgEventStream *stream) {
    return evhttp_connection_get_bufferevent(evhttp_request_get_connection(stream->request));
}

static void end(BgEventStream *stream) {
    bufferevent_set_max_single_read(wire_of(stream), 0);
    bg_connections_watch(stream->connections, stream->request, NULL, NULL);
    bg_connections_expect_next(stream->connections, stream->request);
    evhttp_send_reply_end(stream->request);
    forget(stream);
}

// Without first asking the system whether the socket has room, as it nearly always has. What is
// left, after an error too, the wire sees to in its own time.
static void write_now(struct bufferevent *wire) {
    struct evbuffer *output = bufferevent_get_output(wire);
    evbuffer_unfreeze(output, 1);
    evbuffer_write(output, bufferevent_getfd(wire));
    evbuffer_freeze(output, 1);
    if (evbuffer_get_length(output) == 0) {
        bufferevent_disable(wire, EV_WRITE);
    }
}

static void send_to(BgEventStream *stream, const char *bytes, size_t size) {
    bool behind = evbuffer_get_length(bufferevent_get_output(wire_of(stream))) > MAX_UNREAD;
    struct evbuffer *chunk = evhttp_request_get_output_buffer(stream->request);
    if (behind || evbuffer_add(chunk, bytes, size) != 0) {
        evhttp_connection_free(evhttp_request_get_connection(stream->request));
    } else {
        evhttp_send_reply_chunk(stream->request, chunk);
        write_now(wire_of(stream));
    }
}

// An event with data, since a page's EventSource is told of nothing less.
static void send_heartbeat(BgEventStream *stream) {
    static const char heartbeat[] = "event: heartbeat\ndata: {}\n\n";
    send_to(stream, heartbeat, sizeof heartbeat - 1);
}

static void cry_to(BgStreams *streams, int32_t most) {
    for (; streams->uncried && most > 0; most--) {
        BgEventStream *stream = streams->uncried;
        streams->uncried = LIST_NEXT(stream, link);
        send_to(stream, streams->cry.bytes, streams->cry.size);
    }
}

static void on_cry(evutil_socket_t socket, short what, void *context) {
    (void)socket;
    (void)what;
    BgStreams *streams = context;
    cry_to(streams, SLICE);
    if (streams->uncried) {
        evtimer_add(streams->crier, &(struct timeval){0});
    }
}

static void send_to_all(BgStreams *streams, const char *bytes, size_t size) {
    cry_to(streams, INT32_MAX);
    bg_buffer_clear(&streams->cry);
    bg_buffer_add(&streams->cry, bytes, size);
    streams->uncried = streams->cry.failed ? NULL : LIST_FIRST(&streams->all);
    on_cry(-1, 0, streams);
}

static bool make_room(BgStreams *streams, BgPlayerId player) {
    if (player.n < streams->players) {
        return true;
    }
    int32_t players = 2 * player.n;
    BgEventStream **grown = realloc(streams->by_player, (size_t)players * sizeof(BgEventStream *));
    if (!grown) {
        return false;
    }
    memset(grown + streams->players, 0,
           (size_t)(players - streams->players) * sizeof(BgEventStream *));
    streams->by_player = grown;
    streams->players = players;
    return true;
}

static BgEventStream *newest_of(const BgStreams *streams, BgPlayerId player) {
    return player.n < streams->players ? streams->by_player[player.n] : NULL;
}

// A stream lasts for hours, and at its end evhttp looks at no header but this one.
static void keep_only_connection(struct evkeyvalq *headers) {
    for (struct evkeyval *next = TAILQ_FIRST(headers); next;) {
        struct evkeyval *header = next;
        next = TAILQ_NEXT(header, next);
        if (strcasecmp(header->key, "Connection") != 0) {
            evhttp_remove_header(headers, header->key);
        }
    }
}

// HTTP/1.0 has no chunks, so only the connection's end can end a stream. If the client asked to
// keep it alive, evhttp would announce an empty body instead.
static void close_if_unchunked(struct evhttp_request *request) {
    struct evkeyvalq *headers = evhttp_request_get_input_headers(request);
    while (request->minor == 0 && evhttp_find_header(headers, "Connection")) {
        evhttp_remove_header(headers, "Connection");
    }
}

bool bg_streams_open(BgStreams *streams, BgConnections *connections, struct evhttp_request *request,
                     BgPlayerId player, const BgTokenHash *token, int most) {
    if (!streams->crier) {
        streams->crier = evtimer_new(connections->loop, on_cry, streams);
    }
    BgEventStream *stream =
        streams->crier && make_room(streams, player) ? malloc(sizeof *stream) : NULL;
    if (!stream || !bg_connections_watch(connections, request, on_closed, stream)) {
        free(stream);
        return false;
    }
    BgEventStream *surplus = newest_of(streams, player);
    for (int count = 1; surplus && count < most; count++) {
        surplus = surplus->older;
    }
    if (surplus) {
        end(surplus);
    }
    *stream = (BgEventStream){.older = newest_of(streams, player),
                              .owner = streams,
                              .connections = connections,
                              .request = request,
                              .player = player,
                              .token = *token,
                              // In turn, as all come back in one second after a restart.
                              .beat = streams->opened++ % HEARTBEAT_SECONDS};
    streams->online += stream->older == NULL;
    streams->by_player[player.n] = stream;
    LIST_INSERT_HEAD(&streams->all, stream, link);
    streams->count++;

    struct evkeyvalq *headers = evhttp_request_get_output_headers(request);
    evhttp_add_header(headers, "Content-Type", "text/event-stream");
    evhttp_add_header(headers, "Cache-Control", "no-store");
    evhttp_add_header(headers, "X-Accel-Buffering", "no"); // or nginx holds it back
    close_if_unchunked(request);
    evhttp_send_reply_start(request, HTTP_OK, "OK");
    keep_only_connection(headers);
    keep_only_connection(evhttp_request_get_input_headers(request));
    // Reading is how the client's leaving is noticed.
    bufferevent_set_max_single_read(wire_of(stream), QUIET_READ);
    bufferevent_enable(wire_of(stream), EV_READ);
    // Some proxies and browsers pass the head on only with the body's first bytes.
    send_to(stream, ":\n\n", 3);
    return true;
}

bool bg_streams_listen(const BgStreams *streams, BgPlayerId player) {
    return player.n == 0 ? streams->count > 0 : newest_of(streams, player) != NULL;
}

void bg_streams_send(BgStreams *streams, BgPlayerId player, const char *bytes, size_t size) {
    if (player.n == 0) {
        send_to_all(streams, bytes, size);
        return;
    }
    for (BgEventStream *next = newest_of(streams, player); next;) {
        BgEventStream *stream = next;
        next = stream->older;
        send_to(stream, bytes, size);
    }
}

void bg_streams_end_revoked(BgStreams *streams, const BgRealm *realm, BgPlayerId player) {
    for (BgEventStream *next = newest_of(streams, player); next;) {
        BgEventStream *stream = next;
        next = stream->older;
        if (bg_token_owner(realm, &stream->token).n == 0) {
            end(stream);
        }
    }
}

void bg_streams_end_all(BgStreams *streams) {
    for (BgEventStream *next = LIST_FIRST(&streams->all); next;) {
        BgEventStream *stream = next;
        next = LIST_NEXT(stream, link);
        end(stream);
    }
}

void bg_streams_tick(BgStreams *streams) {
    streams->ticks++;
    for (BgEventStream *next = LIST_FIRST(&streams->all); next;) {
        BgEventStream *stream = next;
        next = LIST_NEXT(stream, link);
        if (streams->ticks % HEARTBEAT_SECONDS == stream->beat) {
            send_heartbeat(stream);
        }
    }
}

void bg_streams_free(BgStreams *streams) {
    if (streams->crier) {
        event_free(streams->crier);
    }
    bg_buffer_free(&streams->cry);
    free(streams->by_player);
}
