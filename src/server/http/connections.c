#include "server/http/connections.h"

#include <errno.h>
#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <event2/listener.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "core/fixed.h"
#include "server/problem.h"

#define DEFAULT_MOST 20000

// Left for the database, the loop and the standard streams.
#define SPARE_SOCKETS 64

// How long the rest of a refused request is read and dropped. Closing on unread input would reset
// the connection, and the client might never see why.
#define LINGER_SECONDS 2

struct BgConnection {
    LIST_ENTRY(BgConnection) link;
    BgConnections *owner;
    struct bufferevent *wire;       // NULL while lingering
    struct evhttp_connection *http; // NULL until adopted, and while lingering
    int socket;
    struct event *deadline;
    struct event *errand; // runs once evhttp has returned to the loop
    bool reading;         // no request of its is with the server
    void (*closed)(void *context);
    void *closed_context;
};

static void set_door(BgConnections *connections) {
    bool open = !connections->door_closed && connections->count < connections->most;
    (open ? evconnlistener_enable : evconnlistener_disable)(connections->door);
}

static void forget(BgConnection *connection) {
    BgConnections *connections = connection->owner;
    LIST_REMOVE(connection, link);
    event_free(connection->deadline);
    event_free(connection->errand);
    free(connection);
    connections->count--;
    if (connections->door) {
        set_door(connections);
    }
}

static void on_output(struct evbuffer *output, const struct evbuffer_cb_info *change,
                      void *context) {
    (void)output;
    BgConnection *connection = context;
    if (connection->reading && change->n_added > 0) {
        event_active(connection->errand, 0, 0);
    }
}

static void let_go(BgConnection *connection) {
    evbuffer_remove_cb(bufferevent_get_output(connection->wire), on_output, connection);
    connection->owner->by_socket[connection->socket] = NULL;
    connection->wire = NULL;
    connection->http = NULL;
}

static void on_close(struct evhttp_connection *http, void *context) {
    (void)http;
    BgConnection *connection = context;
    if (connection->closed) {
        connection->closed(connection->closed_context);
    }
    let_go(connection);
    forget(connection);
}

static void end(BgConnection *connection) {
    if (connection->http) {
        evhttp_connection_free(connection->http);
        return;
    }
    int socket = connection->socket;
    if (connection->wire) {
        bufferevent_decref(connection->wire);
    }
    forget(connection);
    if (socket >= 0) {
        close(socket);
    }
}

static void on_deadline(evutil_socket_t socket, short what, void *connection) {
    (void)socket;
    (void)what;
    end(connection);
}

static void on_leftovers(evutil_socket_t socket, short what, void *connection) {
    (void)what;
    char dropped[16384];
    ssize_t size = recv(socket, dropped, sizeof dropped, 0);
    if (size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR)) {
        end(connection);
    }
}

static void send_own_problem(int socket, int status) {
    BgRefusal why;
    if (status == HTTP_ENTITYTOOLARGE) {
        bg_refusal_set(&why, BG_TOO_LARGE, "A request's body may have %d bytes.", BG_MAX_BODY);
    } else {
        bg_refusal_set(&why, BG_MALFORMED,
                       "The request is not HTTP that this server knows, or its address and headers "
                       "pass %d bytes.",
                       BG_MAX_HEADERS);
    }
    status = bg_code_status(why.code);
    BgBuffer body = {0};
    bg_problem_json(&body, &why);
    dprintf(socket,
            "HTTP/1.1 %d %s\r\nContent-Type: application/problem+json\r\nContent-Length: %zu\r\n"
            "Connection: close\r\n\r\n%s",
            status, bg_status_title(status), body.size, bg_buffer_text(&body));
    bg_buffer_free(&body);
}

// evhttp 2.1 has no hook for its own error pages, so one is caught before it leaves.
static void replace_error_page(BgConnection *connection) {
    struct evbuffer *output = bufferevent_get_output(connection->wire);
    const char *line = (const char *)evbuffer_pullup(output, strlen("HTTP/1.1 400 "));
    int status = line ? (int)strtol(line + strlen("HTTP/1.1 "), NULL, 10) : 0;
    int socket = status >= 400 ? fcntl(connection->socket, F_DUPFD_CLOEXEC, 0) : -1;
    if (socket < 0) {
        return;
    }
    send_own_problem(socket, status);
    struct evhttp_connection *http = connection->http;
    let_go(connection);
    evhttp_connection_set_closecb(http, NULL, NULL);
    evhttp_connection_free(http);
    connection->socket = socket;
    event_del(connection->errand);
    event_assign(connection->errand, connection->owner->loop, socket, EV_READ | EV_PERSIST,
                 on_leftovers, connection);
    event_add(connection->errand, NULL);
    evtimer_add(connection->deadline, &(struct timeval){LINGER_SECONDS});
}

// Nor has it one for a new connection; but it makes that the context of the wire's callbacks.
static void adopt(BgConnection *connection) {
    BgConnections *connections = connection->owner;
    void *http = NULL;
    bufferevent_getcb(connection->wire, NULL, NULL, NULL, &http);
    int socket = bufferevent_getfd(connection->wire);
    if (!http || socket < 0 || socket >= connections->sockets) {
        if (http) {
            evhttp_connection_free(http);
        }
        end(connection);
        return;
    }
    bufferevent_decref(connection->wire);
    connection->http = http;
    connection->socket = socket;
    connections->by_socket[socket] = connection;
    evhttp_connection_set_closecb(http, on_close, connection);
    evbuffer_add_cb(bufferevent_get_output(connection->wire), on_output, connection);
    evtimer_add(connection->deadline, &connections->deadline);
}

static void on_errand(evutil_socket_t socket, short what, void *context) {
    (void)socket;
    (void)what;
    BgConnection *connection = context;
    if (!connection->http) {
        adopt(connection);
    } else if (connection->reading) {
        replace_error_page(connection);
    }
}

static struct bufferevent *on_accept(struct event_base *loop, void *context) {
    BgConnections *connections = context;
    struct bufferevent *wire = bufferevent_socket_new(loop, -1, BEV_OPT_CLOSE_ON_FREE);
    BgConnection *connection = calloc(1, sizeof *connection);
    struct event *deadline = evtimer_new(loop, on_deadline, connection);
    struct event *errand = event_new(loop, -1, 0, on_errand, connection);
    if (!wire || !connection || !deadline || !errand) {
        // evhttp cannot be told to turn a connection away, and a restart loses nothing answered.
        fputs("Memory ran out for a connection.\n", stderr);
        abort();
    }
    *connection = (BgConnection){.owner = connections,
                                 .wire = wire,
                                 .socket = -1,
                                 .deadline = deadline,
                                 .errand = errand,
                                 .reading = true};
    LIST_INSERT_HEAD(&connections->all, connection, link);
    connections->count++;
    set_door(connections);
    bufferevent_setwatermark(wire, EV_READ, 0, 2 * BG_MAX_BODY);
    bufferevent_incref(wire);
    event_active(errand, 0, 0);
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

static void on_request(struct evhttp_request *request, void *context) {
    BgConnections *connections = context;
    BgConnection *connection = connection_of(connections, request);
    connection->reading = false;
    evtimer_del(connection->deadline);
    connections->handle(request, connections->context);
}

static void on_reply_taken(struct evhttp_request *request, void *connection) {
    (void)request;
    ((BgConnection *)connection)->reading = true;
}

void bg_connections_expect_next(BgConnections *connections, struct evhttp_request *request) {
    BgConnection *connection = connection_of(connections, request);
    if (connection) {
        evhttp_request_set_on_complete_cb(request, on_reply_taken, connection);
        evtimer_add(connection->deadline, &connections->deadline);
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

// As many descriptors as the system lets this process have, up to `wanted`.
static int claim_sockets(int wanted) {
    struct rlimit limit = {0};
    getrlimit(RLIMIT_NOFILE, &limit);
    if (limit.rlim_cur < (rlim_t)wanted) {
        limit.rlim_cur = limit.rlim_max < (rlim_t)wanted ? limit.rlim_max : (rlim_t)wanted;
        setrlimit(RLIMIT_NOFILE, &limit);
        getrlimit(RLIMIT_NOFILE, &limit);
    }
    return limit.rlim_cur < (rlim_t)wanted ? (int)limit.rlim_cur : wanted;
}

bool bg_connections_start(BgConnections *connections, struct event_base *loop,
                          const BgServerOptions *options, BgRequestHandler *handle, void *context) {
    int most = options->max_connections ? options->max_connections : DEFAULT_MOST;
    int sockets = claim_sockets(most + SPARE_SOCKETS);
    *connections = (BgConnections){
        .loop = loop,
        .http = evhttp_new(loop),
        .handle = handle,
        .context = context,
        .deadline = {options->deadline_ms / 1000, options->deadline_ms % 1000 * 1000},
        .most = (int32_t)bg_max(1, sockets - SPARE_SOCKETS),
        .by_socket = calloc((size_t)sockets, sizeof(BgConnection *)),
        .sockets = sockets,
    };
    struct evhttp *http = connections->http;
    struct evhttp_bound_socket *bound =
        http && connections->by_socket ? evhttp_accept_socket_with_handle(http, options->listener)
                                       : NULL;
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
        if (connection->wire && evbuffer_get_length(bufferevent_get_output(connection->wire)) > 0) {
            return true;
        }
    }
    return false;
}
