// requests PORT TOKENS commands|views: keeps 100 connections to a local server busy for five
// seconds, each time as another player, and prints the rate and the waits.
#include <event2/buffer.h>
#include <event2/event.h>
#include <event2/http.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "cli/files.h"
#include "core/random.h"
#include "server/host/accounts.h"

#define CONNECTIONS 100
#define SECONDS 5
#define MOST_REPLIES 2000000

typedef struct {
    struct evhttp_connection *http;
    int64_t asked_at;
} Line;

static BgBuffer tokens; // a line of BG_TOKEN_SIZE bytes each
static bool commands;
static int64_t waits[MOST_REPLIES];
static size_t replies;
static size_t failures;

static int64_t microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

static void on_reply(struct evhttp_request *request, void *context);

static void ask(Line *line) {
    static uint64_t turn;
    size_t player = bg_mix(++turn) % (tokens.size / BG_TOKEN_SIZE);
    struct evhttp_request *request = evhttp_request_new(on_reply, line);
    struct evkeyvalq *headers = evhttp_request_get_output_headers(request);
    char text[80];
    snprintf(text, sizeof text, "Bearer %.*s", BG_TOKEN_SIZE - 1,
             tokens.bytes + player * BG_TOKEN_SIZE);
    evhttp_add_header(headers, "Authorization", text);
    line->asked_at = microseconds();
    if (!commands) {
        evhttp_make_request(line->http, request, EVHTTP_REQ_GET, "/api/v1/views/city");
        return;
    }
    snprintf(text, sizeof text, "%llu", (unsigned long long)turn);
    evhttp_add_header(headers, "Idempotency-Key", text);
    evbuffer_add_printf(evhttp_request_get_output_buffer(request),
                        "{\"job\":\"farmer\",\"count\":%d}", (int)(turn % 40));
    evhttp_make_request(line->http, request, EVHTTP_REQ_POST, "/api/v1/commands/set_workers");
}

static void on_reply(struct evhttp_request *request, void *context) {
    Line *line = context;
    if (!request || evhttp_request_get_response_code(request) != HTTP_OK) {
        failures++;
    } else if (replies < MOST_REPLIES) {
        waits[replies++] = microseconds() - line->asked_at;
        ask(line);
    }
}

static int compare(const void *left, const void *right) {
    int64_t difference = *(const int64_t *)left - *(const int64_t *)right;
    return (difference > 0) - (difference < 0);
}

int main(int count, char **words) {
    BgRefusal why;
    if (count != 4 || !bg_read_whole(words[2], SIZE_MAX, &tokens, &why) ||
        tokens.size < BG_TOKEN_SIZE) {
        fputs("Usage: requests PORT TOKENS commands|views\n", stderr);
        return 2;
    }
    commands = strcmp(words[3], "commands") == 0;
    struct event_base *loop = event_base_new();
    static Line lines[CONNECTIONS];
    for (int i = 0; i < CONNECTIONS; i++) {
        lines[i].http =
            evhttp_connection_base_new(loop, NULL, "127.0.0.1", strtol(words[1], NULL, 10));
        ask(&lines[i]);
    }
    event_base_loopexit(loop, &(struct timeval){SECONDS});
    event_base_dispatch(loop);
    qsort(waits, replies, sizeof waits[0], compare);
    size_t median = replies / 2;
    size_t slow = replies * 99 / 100;
    printf("%s: %zu a second, median wait %.1f ms, 99th percentile %.1f ms, %zu failed\n", words[3],
           replies / SECONDS, (double)waits[median] / 1000, (double)waits[slow] / 1000, failures);
    return failures > 0;
}
