#include "store/postgres_link.h"

#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "core/fixed.h"

#define HEARTBEAT_MS 1000
#define SLOW_SECONDS 3600

struct BgLink {
    const char *url;
    const char *name;
    int patience;
    bool beats;
    pthread_t heart;
    pthread_mutex_t lock; // over the rest
    pthread_cond_t wake;
    bool stopping;
    PGconn *connection;
    int64_t spoke_at;
    BgRefusal trouble; // why there is no connection
};

static int64_t steady_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

// libpq gives a line to each address that it has tried, and indents its advice.
static void join_causes(const char *lines, char *joined, size_t room) {
    static const char opening[] = "connection to server at ";
    for (const char *line = lines; *line; line += strspn(line, "\n")) {
        line += strncmp(line, opening, sizeof opening - 1) == 0 ? sizeof opening - 1 : 0;
        size_t size = strcspn(line, "\n");
        size_t kept = size - (size > 0 && line[size - 1] == '.');
        size_t used = strlen(joined);
        if (*line != '\t' && !memmem(joined, used, line, kept)) {
            snprintf(joined + used, room - used, "%s%.*s", used > 0 ? "; " : "", (int)kept, line);
        }
        line += size;
    }
}

static bool fail(BgLink *link, const char *cause) {
    char causes[sizeof link->trouble.detail] = "";
    join_causes(cause, causes, sizeof causes);
    bg_refusal_set(&link->trouble, BG_CANNOT_STORE, "Cannot use %s: %s.", link->name, causes);
    bg_pq.PQfinish(link->connection);
    link->connection = NULL;
    return false;
}

static bool send_query(PGconn *connection, const BgQuery *query) {
    const char *values[BG_QUERY_VALUES + BG_QUERY_ARRAYS];
    int sizes[BG_COUNT_OF(values)] = {0};
    int binary[BG_COUNT_OF(values)] = {0};
    int count = 0;
    for (; count < BG_QUERY_VALUES && query->values[count]; count++) {
        values[count] = query->values[count];
    }
    for (int i = 0; query->arrays && i < BG_QUERY_ARRAYS; i++, count++) {
        values[count] = query->arrays[i].bytes;
        sizes[count] = (int)query->arrays[i].size;
        binary[count] = 1;
    }
    if (query->prepared) {
        return bg_pq.PQsendQueryPrepared(connection, query->prepared, count, values, sizes, binary,
                                         query->binary);
    }
    return count == 0 && !query->binary
               ? bg_pq.PQsendQuery(connection, query->sql)
               : bg_pq.PQsendQueryParams(connection, query->sql, count, NULL, values, sizes, binary,
                                         query->binary);
}

// Waits until PQgetResult would not.
static bool await_result(BgLink *link, int64_t deadline) {
    PGconn *connection = link->connection;
    int unsent = bg_pq.PQflush(connection);
    while (unsent > 0 || (unsent == 0 && bg_pq.PQisBusy(connection))) {
        struct pollfd socket = {bg_pq.PQsocket(connection), POLLIN | (unsent ? POLLOUT : 0)};
        if (poll(&socket, 1, (int)bg_max(0, deadline - steady_ms())) == 0) {
            return fail(link, "it has stopped answering");
        }
        unsent = bg_pq.PQconsumeInput(connection) ? bg_pq.PQflush(connection) : -1;
    }
    return unsent == 0 || fail(link, bg_pq.PQerrorMessage(connection));
}

// A prepared statement that is missing, or is there twice, means that the session is not our own.
static bool fail_by_result(BgLink *link, const PGresult *result) {
    const char *cause = bg_pq.PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
    const char *state = bg_pq.PQresultErrorField(result, PG_DIAG_SQLSTATE);
    bool pooled = state && (strcmp(state, "26000") == 0 || strcmp(state, "42P05") == 0);
    return fail(link, pooled  ? "its sessions are shared, as by PgBouncer in transaction mode. "
                                "Connect directly, or set pool_mode = session"
                      : cause ? cause
                              : bg_pq.PQresultErrorMessage(result));
}

static PGresult *exchange(BgLink *link, const BgQuery *query) {
    int64_t deadline = steady_ms() + (query->slow ? SLOW_SECONDS : link->patience) * 1000;
    bool well = link->connection && (send_query(link->connection, query) ||
                                     fail(link, bg_pq.PQerrorMessage(link->connection)));
    PGresult *last = NULL;
    while (well && await_result(link, deadline)) {
        PGresult *next = bg_pq.PQgetResult(link->connection);
        if (!next) {
            link->spoke_at = steady_ms();
            return last;
        }
        bg_pq.PQclear(last);
        last = next;
        if (bg_pq.PQresultStatus(last) == PGRES_FATAL_ERROR) {
            well = fail_by_result(link, last);
        }
    }
    bg_pq.PQclear(last);
    return NULL;
}

PGresult *bg_link_ask(BgLink *link, const BgQuery *query, BgRefusal *why) {
    pthread_mutex_lock(&link->lock);
    PGresult *result = exchange(link, query);
    if (!result) {
        *why = link->trouble;
    }
    pthread_mutex_unlock(&link->lock);
    return result;
}

bool bg_link_run(BgLink *link, const BgQuery *query, BgRefusal *why) {
    int64_t number = 0;
    return bg_link_number(link, query, &number, why);
}

bool bg_link_number(BgLink *link, const BgQuery *query, int64_t *number, BgRefusal *why) {
    PGresult *result = bg_link_ask(link, query, why);
    if (!result) {
        return false;
    }
    bool has_one = bg_pq.PQntuples(result) > 0 && bg_pq.PQnfields(result) > 0 &&
                   !bg_pq.PQgetisnull(result, 0, 0);
    *number = has_one ? strtoll(bg_pq.PQgetvalue(result, 0, 0), NULL, 10) : BG_NONE;
    bg_pq.PQclear(result);
    return true;
}

static void ignore_notice(void *context, const char *notice) {
    (void)context;
    (void)notice;
}

static PGconn *dial(const BgLink *link, bool to_write) {
    // The URL overrides what stands before it, and not what follows.
    const char *keywords[] = {"connect_timeout",           "target_session_attrs",
                              "fallback_application_name", "dbname",
                              "client_encoding",           NULL};
    const char *values[] = {"5", to_write ? "read-write" : "any", "bogatyri", link->url, "UTF8",
                            NULL};
    return bg_pq.PQconnectdbParams(keywords, values, true);
}

// A replica may be behind, and takes nothing for the inbox, so a reader settles for one only if no
// host can be written.
static PGconn *prefer_primary(const BgLink *link, PGconn *first) {
    const char *replica = bg_pq.PQparameterStatus(first, "in_hot_standby");
    if (!replica || strcmp(replica, "on") != 0) {
        return first;
    }
    PGconn *primary = dial(link, true);
    bool found = bg_pq.PQstatus(primary) == CONNECTION_OK;
    bg_pq.PQfinish(found ? first : primary);
    return found ? primary : first;
}

bool bg_link_connect(BgLink *link, bool to_write, BgRefusal *why) {
    PGconn *connection = to_write ? dial(link, true) : prefer_primary(link, dial(link, false));
    pthread_mutex_lock(&link->lock);
    bg_pq.PQfinish(link->connection);
    link->connection = connection;
    bg_pq.PQsetNoticeProcessor(connection, ignore_notice, NULL);
    bool up = (bg_pq.PQstatus(connection) == CONNECTION_OK &&
               bg_pq.PQsetnonblocking(connection, 1) == 0) ||
              fail(link, bg_pq.PQerrorMessage(connection));
    if (!up) {
        *why = link->trouble;
    }
    pthread_mutex_unlock(&link->lock);
    return up;
}

bool bg_link_is_up(BgLink *link) {
    pthread_mutex_lock(&link->lock);
    bool up = link->connection != NULL;
    pthread_mutex_unlock(&link->lock);
    return up;
}

void bg_link_drop(BgLink *link) {
    pthread_mutex_lock(&link->lock);
    fail(link, "the connection was closed");
    pthread_mutex_unlock(&link->lock);
}

static void *beat(void *context) {
    BgLink *link = context;
    pthread_mutex_lock(&link->lock);
    while (!link->stopping) {
        if (steady_ms() >= link->spoke_at + HEARTBEAT_MS) {
            bg_pq.PQclear(exchange(link, &(BgQuery){"SELECT 'heartbeat'"}));
            link->spoke_at = steady_ms();
        }
        int64_t next = link->spoke_at + HEARTBEAT_MS;
        pthread_cond_clockwait(&link->wake, &link->lock, CLOCK_MONOTONIC,
                               &(struct timespec){next / 1000, next % 1000 * 1000000});
    }
    pthread_mutex_unlock(&link->lock);
    return NULL;
}

bool bg_link_start_heartbeat(BgLink *link, BgRefusal *why) {
    link->beats = link->beats || pthread_create(&link->heart, NULL, beat, link) == 0;
    return link->beats || bg_refusal_set(why, BG_INTERNAL, "The heartbeat's thread cannot start.");
}

BgLink *bg_link_create(const char *url, const char *name, int patience) {
    BgLink *link = malloc(sizeof *link);
    if (link) {
        *link = (BgLink){url, name, patience, .lock = PTHREAD_MUTEX_INITIALIZER,
                         .wake = PTHREAD_COND_INITIALIZER};
    }
    return link;
}

void bg_link_destroy(BgLink *link) {
    if (!link) {
        return;
    }
    if (link->beats) {
        pthread_mutex_lock(&link->lock);
        link->stopping = true;
        pthread_cond_signal(&link->wake);
        pthread_mutex_unlock(&link->lock);
        pthread_join(link->heart, NULL);
    }
    bg_pq.PQfinish(link->connection);
    free(link);
}
