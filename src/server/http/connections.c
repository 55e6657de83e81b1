#include "server/http/connections.h"

#include <errno.h>
#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <event2/http_struct.h>
#include <event2/listener.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/fixed.h"
#include "server/http/request_lines.h"
#include "server/log.h"
#include "server/loop.h"
#include "server/problem.h"
#include "server/stopwatch.h"

#define DEFAULT_MOST 20000

// Descriptors for the database, the loop and the standard streams; and for connections that are
// accepted only to be told why they are not served.
#define SPARE_SOCKETS 32
#define SURPLUS_SOCKETS 32

// How long the rest of a refused request is read and dropped, and for how many at once. Closing on
// unread input would reset the connection, and the client might never see why.
#define LINGER_SECONDS 2
#define MOST_LINGERING (SURPLUS_SOCKETS / 2)

#define MAX_UNREAD_INPUT (2 * BG_MAX_BODY)

// The system would otherwise take megabytes for each reader that has stopped, and hide them from
// the count of a player's unsent replies.
#define MAX_UNSENT_IN_SYSTEM (32 * 1024)

struct BgConnection {
    LIST_ENTRY(BgConnection) link;
    BgConnections *owner;
    struct bufferevent *wire;
    struct evhttp_connection *http; // NULL until adopted
    int socket;
    BgAddress peer;
    struct event *deadline;
    struct event *deferred; // runs once evhttp has returned to the loop
    // evhttp stops waiting for input during each request. While this waits on, the system need not
    // be told of that, which would take two calls a request.
    struct event *readable;
    bool just_read;
    bool admitted;
    bool reading; // no request of its is with the server
    bool lingering;
    BgRequestLines lines; // of the request being read
    int64_t asked_at;
    BgPlayerId asker; // of the request in hand, once that is known
    int32_t unsent;   // bytes of its reply that are counted against that player
    void (*closed)(void *context);
    void *closed_context;
};

static void set_door(BgConnections *connections) {
    bool open = !connections->door_closed &&
                connections->count < connections->admission.most + SURPLUS_SOCKETS;
    (open ? evconnlistener_enable : evconnlistener_disable)(connections->door);
}

static void count_unsent(BgConnection *connection, size_t bytes) {
    int32_t counted = connection->asker.n != 0 ? (int32_t)bytes : 0;
    connection->owner->unsent[connection->asker.n] += counted - connection->unsent;
    connection->unsent = counted;
}

static void forget(BgConnection *connection) {
    BgConnections *connections = connection->owner;
    count_unsent(connection, 0);
    if (connection->admitted) {
        bg_admission_leave(&connections->admission, &connection->peer);
    }
    connections->lingering -= connection->lingering;
    LIST_REMOVE(connection, link);
    event_free(connection->deadline);
    event_free(connection->deferred);
    event_free(connection->readable);
    free(connection);
    connections->count--;
    if (connections->door) {
        set_door(connections);
    }
}

static void on_input(struct evbuffer *input, const struct evbuffer_cb_info *change, void *context) {
    BgConnection *connection = context;
    bool grown = change->n_added > 0;
    connection->just_read |= grown;
    bg_request_lines_follow(&connection->lines, input, !grown);
    if (grown ? evbuffer_get_length(input) >= MAX_UNREAD_INPUT
              : bg_has_too_many_lines(&connection->lines)) {
        event_active(connection->deferred, 0, 0);
    }
}

static void on_output(struct evbuffer *output, const struct evbuffer_cb_info *change,
                      void *context) {
    (void)output;
    BgConnection *connection = context;
    if (connection->reading && change->n_added > 0) {
        event_active(connection->deferred, 0, 0);
    }
}

static void on_close(struct evhttp_connection *http, void *context) {
    (void)http;
    BgConnection *connection = context;
    if (connection->closed) {
        connection->closed(connection->closed_context);
    }
    evbuffer_remove_cb(bufferevent_get_input(connection->wire), on_input, connection);
    evbuffer_remove_cb(bufferevent_get_output(connection->wire), on_output, connection);
    forget(connection);
}

static void end(BgConnection *connection) {
    if (connection->http) {
        evhttp_connection_free(connection->http);
    } else {
        bufferevent_decref(connection->wire);
        forget(connection);
    }
}

static void on_deadline(evutil_socket_t socket, short what, void *connection) {
    (void)socket;
    (void)what;
    end(connection);
}

// False once the client has closed its side.
static bool drop_input(int socket) {
    char dropped[16384];
    ssize_t size = recv(socket, dropped, sizeof dropped, 0);
    return size > 0 || (size < 0 && (errno == EAGAIN || errno == EINTR));
}

static void on_readable(evutil_socket_t socket, short what, void *context) {
    (void)what;
    BgConnection *connection = context;
    if (connection->lingering) {
        if (!drop_input(socket)) {
            end(connection);
        }
    } else if (connection->just_read) {
        connection->just_read = false;
    } else {
        // Nobody takes the input for now, so this would be called without end.
        event_del(connection->readable);
    }
}

// Answers past evhttp, which hears no more from this connection.
static void turn_away(BgConnection *connection, const BgRefusal *why) {
    BgConnections *connections = connection->owner;
    bufferevent_disable(connection->wire, EV_READ | EV_WRITE);
    bufferevent_setcb(connection->wire, NULL, NULL, NULL, NULL);
    int status = bg_code_status(why->code);
    BgBuffer body = {0};
    bg_problem_json(&body, why);
    dprintf(connection->socket,
            "HTTP/1.1 %d %s\r\nContent-Type: application/problem+json\r\nContent-Length: %zu\r\n"
            "%sConnection: close\r\n\r\n%s",
            status, bg_status_title(status), body.size,
            connection->admitted ? "" : "Retry-After: 1\r\n", bg_buffer_text(&body));
    bg_buffer_free(&body);
    shutdown(connection->socket, SHUT_WR);
    if (!connection->admitted && connections->lingering >= MOST_LINGERING) {
        drop_input(connection->socket);
        end(connection);
        return;
    }
    connection->lingering = true;
    connections->lingering++;
    event_add(connection->readable, NULL);
    evtimer_add(connection->deadline, &(struct timeval){LINGER_SECONDS});
}

// evhttp 2.1 has no hook for its own error pages, so one is caught before it leaves. And it would
// spin on a line of a chunked body that fills the input without ending.
static void refuse_if_unfit(BgConnection *connection) {
    struct evbuffer *output = bufferevent_get_output(connection->wire);
    const char *line = (const char *)evbuffer_pullup(output, strlen("HTTP/1.1 400 "));
    int status = line ? (int)strtol(line + strlen("HTTP/1.1 "), NULL, 10) : 0;
    bool stuck = evbuffer_get_length(bufferevent_get_input(connection->wire)) >= MAX_UNREAD_INPUT;
    BgRefusal why;
    if (status == HTTP_ENTITYTOOLARGE && bg_has_bad_chunk(&connection->lines)) {
        bg_refusal_set(&why, BG_MALFORMED, "A chunk must start with its size, in hexadecimal.");
        turn_away(connection, &why);
    } else if (status == HTTP_ENTITYTOOLARGE || (status == 0 && stuck)) {
        bg_refusal_set(&why, BG_TOO_LARGE, "A request's body may have %d bytes.", BG_MAX_BODY);
        turn_away(connection, &why);
    } else if (bg_has_too_many_lines(&connection->lines)) {
        bg_refusal_set(&why, BG_MALFORMED, "A request may have %d lines of headers and chunks.",
                       BG_MAX_LINES);
        turn_away(connection, &why);
    } else if (status >= 400) {
        bg_refusal_set(&why, BG_MALFORMED,
                       "The request is not HTTP that this server knows, or its address and headers "
                       "pass %d bytes.",
                       BG_MAX_HEADERS);
        turn_away(connection, &why);
    }
}

static bool make_room(BgConnections *connections, int socket) {
    if (socket < connections->sockets) {
        return true;
    }
    // Only the places of adopted connections are ever read.
    BgConnection **grown =
        reallocarray(connections->by_socket, 2 * (size_t)socket + 1, sizeof(BgConnection *));
    if (grown) {
        connections->by_socket = grown;
        connections->sockets = 2 * socket + 1;
    }
    return grown != NULL;
}

// evhttp has no hook for a new connection; but it makes that the context of the wire's callbacks.
static void adopt(BgConnection *connection) {
    BgConnections *connections = connection->owner;
    void *http = NULL;
    bufferevent_getcb(connection->wire, NULL, NULL, NULL, &http);
    int socket = bufferevent_getfd(connection->wire);
    if (!http || socket < 0 || !make_room(connections, socket)) {
        if (http) {
            evhttp_connection_free(http);
        }
        end(connection);
        return;
    }
    bufferevent_decref(connection->wire);
    connection->http = http;
    connection->socket = socket;
    connection->peer = bg_address_of(evhttp_connection_get_addr(http));
    connections->by_socket[socket] = connection;
    evhttp_connection_set_closecb(http, on_close, connection);
    evbuffer_add_cb(bufferevent_get_input(connection->wire), on_input, connection);
    evbuffer_add_cb(bufferevent_get_output(connection->wire), on_output, connection);
    event_assign(connection->readable, connections->loop, socket, EV_READ | EV_PERSIST, on_readable,
                 connection);
    evtimer_add(connection->deadline, connections->deadline);
    BgRefusal why;
    connection->admitted = bg_admission_enter(&connections->admission, &connection->peer, &why);
    if (!connection->admitted) {
        turn_away(connection, &why);
    }
}

static void on_deferred(evutil_socket_t socket, short what, void *context) {
    (void)socket;
    (void)what;
    BgConnection *connection = context;
    if (!connection->http) {
        adopt(connection);
    } else if (connection->reading && !connection->lingering) {
        refuse_if_unfit(connection);
    }
}

static struct bufferevent *on_accept(struct event_base *loop, void *context) {
    BgConnections *connections = context;
    struct bufferevent *wire = bufferevent_socket_new(loop, -1, BEV_OPT_CLOSE_ON_FREE);
    BgConnection *connection = calloc(1, sizeof *connection);
    struct event *deadline = evtimer_new(loop, on_deadline, connection);
    struct event *deferred = event_new(loop, -1, 0, on_deferred, connection);
    struct event *readable = event_new(loop, -1, 0, on_readable, connection);
    if (!wire || !connection || !deadline || !deferred || !readable) {
        // evhttp cannot be told to turn a connection away, and a restart loses nothing answered.
        bg_log("Memory ran out for a connection.");
        abort();
    }
    *connection = (BgConnection){.owner = connections,
                                 .wire = wire,
                                 .deadline = deadline,
                                 .deferred = deferred,
                                 .readable = readable,
                                 .reading = true};
    LIST_INSERT_HEAD(&connections->all, connection, link);
    connections->count++;
    set_door(connections);
    bufferevent_setwatermark(wire, EV_READ, 0, MAX_UNREAD_INPUT);
    bufferevent_incref(wire);
    event_active(deferred, 0, 0);
    return wire;
}

// Accepting would fail again at once, for ever; the tick opens the door again.
static void on_accept_error(struct evconnlistener *door, void *http) {
    (void)http;
    evconnlistener_disable(door);
}

static BgConnection *connection_of(BgConnections *connections, struct evhttp_request *request) {
    struct evhttp_connection *http = evhttp_request_get_connection(request);
    return http ? connections->by_socket[bufferevent_getfd(evhttp_connection_get_bufferevent(http))]
                : NULL;
}

// evhttp leaves the body of these unread, and would take it for a request that no proxy has seen.
static void close_after_stray_body(struct evhttp_request *request) {
    const struct evkeyvalq *headers = evhttp_request_get_input_headers(request);
    if ((evhttp_request_get_command(request) & (EVHTTP_REQ_HEAD | EVHTTP_REQ_TRACE)) &&
        (evhttp_find_header(headers, "Content-Length") ||
         evhttp_find_header(headers, "Transfer-Encoding"))) {
        evhttp_add_header(evhttp_request_get_output_headers(request), "Connection", "close");
    }
}

static void on_request(struct evhttp_request *request, void *context) {
    BgConnections *connections = context;
    BgConnection *connection = connection_of(connections, request);
    // A request that came in one piece is here before its count has been looked at.
    if (bg_has_too_many_lines(&connection->lines)) {
        refuse_if_unfit(connection);
        return;
    }
    connection->reading = false;
    connection->lines = (BgRequestLines){0};
    connection->asked_at = bg_microseconds();
    evtimer_del(connection->deadline);
    event_add(connection->readable, NULL);
    close_after_stray_body(request);
    connections->handle(request, connections->context);
}

static void on_reply_taken(struct evhttp_request *request, void *context) {
    (void)request;
    BgConnection *connection = context;
    connection->reading = true;
    count_unsent(connection, 0);
    connection->asker = BG_REALM;
}

static void expect_next(BgConnection *connection, struct evhttp_request *request) {
    evhttp_request_set_on_complete_cb(request, on_reply_taken, connection);
    evtimer_add(connection->deadline, connection->owner->deadline);
}

void bg_connections_expect_next(BgConnections *connections, struct evhttp_request *request) {
    BgConnection *connection = connection_of(connections, request);
    if (connection) {
        expect_next(connection, request);
    }
}

// Tries the socket at once, as it nearly always has room. What is left, after an error too, the
// wire sees to in its own time. False if memory is short for that.
static bool put(const BgConnection *connection, struct iovec parts[2], struct evbuffer *more) {
    struct evbuffer *output = bufferevent_get_output(connection->wire);
    struct msghdr message = {.msg_iov = parts, .msg_iovlen = 2};
    int64_t sent = evbuffer_get_length(output) == 0
                       ? bg_max(0, sendmsg(connection->socket, &message, MSG_NOSIGNAL))
                       : 0;
    for (int i = 0; i < 2; i++) {
        size_t taken = (size_t)bg_min(sent, (int64_t)parts[i].iov_len);
        sent -= (int64_t)taken;
        if (taken < parts[i].iov_len && evbuffer_add(output, (char *)parts[i].iov_base + taken,
                                                     parts[i].iov_len - taken) != 0) {
            return false;
        }
    }
    return evbuffer_add_buffer(output, more) == 0 &&
           (evbuffer_get_length(output) == 0 ||
            bufferevent_enable(connection->wire, EV_WRITE) == 0);
}

int64_t bg_connections_reply(BgConnections *connections, struct evhttp_request *request,
                             const BgBuffer *head, const char *body, size_t size) {
    BgConnection *connection = connection_of(connections, request);
    if (!connection) {
        evhttp_send_reply_end(request);
        return BG_NONE;
    }
    int64_t took = bg_microseconds() - connection->asked_at;
    struct iovec parts[] = {{head->bytes, head->size}, {(char *)body, size}};
    if (head->failed || !put(connection, parts, evhttp_request_get_output_buffer(request))) {
        end(connection);
        return BG_NONE;
    }
    // The system has its own copy of the rest.
    count_unsent(connection, evbuffer_get_length(bufferevent_get_output(connection->wire)));
    expect_next(connection, request);
    // It says that the request came in chunks, and would have the reply end like one.
    request->chunked = 0;
    evhttp_send_reply_end(request);
    return took;
}

bool bg_connections_assign(BgConnections *connections, struct evhttp_request *request,
                           BgPlayerId player) {
    BgConnection *connection = connection_of(connections, request);
    if (connection) {
        connection->asker = player;
    }
    return connections->unsent[player.n] < BG_MAX_UNSENT;
}

void bg_connections_hold(BgConnections *connections, struct evhttp_request *request, size_t size) {
    BgConnection *connection = connection_of(connections, request);
    if (connection) {
        count_unsent(connection, size);
    }
}

bool bg_connections_watch(BgConnections *connections, struct evhttp_request *request,
                          void (*closed)(void *context), void *context) {
    BgConnection *connection = connection_of(connections, request);
    if (connection) {
        connection->closed = closed;
        connection->closed_context = context;
    }
    return connection != NULL;
}

bool bg_connections_start(BgConnections *connections, struct event_base *loop,
                          const BgServerOptions *options, BgRequestHandler *handle, void *context) {
    int most = options->max_connections ? options->max_connections : DEFAULT_MOST;
    int sockets = bg_claim_sockets(most + SPARE_SOCKETS + SURPLUS_SOCKETS);
    struct timeval deadline = {options->deadline_ms / 1000, options->deadline_ms % 1000 * 1000};
    *connections = (BgConnections){
        .loop = loop,
        .http = evhttp_new(loop),
        .handle = handle,
        .context = context,
        .deadline = event_base_init_common_timeout(loop, &deadline),
        // Only the pages that are written to take memory.
        .unsent = calloc(BG_MAX_PLAYER + 1, sizeof(int32_t)),
    };
    // Accepted sockets inherit it.
    setsockopt(options->listener, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &(int){MAX_UNSENT_IN_SYSTEM},
               sizeof(int));
    struct evhttp *http = connections->http;
    most = (int)bg_max(1, sockets - SPARE_SOCKETS - SURPLUS_SOCKETS);
    bool ready = http && connections->deadline && connections->unsent &&
                 bg_admission_start(&connections->admission, options, most);
    struct evhttp_bound_socket *bound =
        ready ? evhttp_accept_socket_with_handle(http, options->listener) : NULL;
    if (!bound) {
        return false;
    }
    connections->door = evhttp_bound_socket_get_listener(bound);
    evconnlistener_set_error_cb(connections->door, on_accept_error);
    evhttp_set_bevcb(http, on_accept, connections);
    evhttp_set_gencb(http, on_request, connections);
    evhttp_set_allowed_methods(http, UINT16_MAX);
    evhttp_set_max_body_size(http, BG_MAX_BODY);
    evhttp_set_max_headers_size(http, BG_MAX_HEADERS);
    return true;
}

void bg_connections_stop(BgConnections *connections, int listener) {
    if (!connections->door) {
        close(listener);
    }
    connections->door = NULL;
    for (BgConnection *next = LIST_FIRST(&connections->all); next;) {
        BgConnection *connection = next;
        next = LIST_NEXT(connection, link);
        end(connection);
    }
    if (connections->http) {
        evhttp_free(connections->http);
    }
    free(connections->by_socket);
    free(connections->unsent);
    bg_admission_stop(&connections->admission);
}

void bg_connections_tick(BgConnections *connections) {
    set_door(connections);
}

void bg_connections_close_door(BgConnections *connections) {
    connections->door_closed = true;
    set_door(connections);
}

bool bg_connections_are_writing(const BgConnections *connections) {
    const BgConnection *connection = NULL;
    LIST_FOREACH(connection, &connections->all, link) {
        if (!connection->lingering &&
            evbuffer_get_length(bufferevent_get_output(connection->wire)) > 0) {
            return true;
        }
    }
    return false;
}
