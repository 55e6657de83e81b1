// Players of a server on this machine, who hold streams open and ask at a steady pace whether or
// not it keeps up. wrk cannot: it waits for each reply before the next, which hides a stall. A wait
// here counts from when the request was due. Every reply is checked.
//
//   crowd PORT CITIES STREAMS VIEWS COMMANDS CHATS SECONDS [DUE]
//
// CITIES is a file with a line of "token player x y" for each; the three rates are a second. For
// each message in the chat, ten of the streams' holders get a letter. With DUE, a game time at
// which every city fights, it ends once each stream has told of that. It prints "figure value"
// lines.
#include <arpa/inet.h>
#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <time.h>
#include <unistd.h>

#include "core/fixed.h"
#include "core/random.h"
#include "core/refusal.h"

#define LINES 512
#define MOST_CITIES 1000000
#define REPLY_SIZE 16384
#define SECOND 1000000

// Waits are counted in steps of 0.1 ms, up to a minute.
#define STEP 100
#define STEPS (60 * SECOND / STEP)

typedef struct {
    char token[48];
    int player;
} City;

typedef enum {
    VIEW,
    COMMAND,
    CHAT,
    LETTER,
    STREAM
} Kind;

typedef struct {
    int socket;
    Kind kind;
    int64_t due;
    int64_t sent;
    char expected[48]; // somewhere in the reply
    size_t size;
    char *reply;
} Line;

static City cities[MOST_CITIES];
// Since neighbours share pages of memory and of the database.
static const City *shuffled[MOST_CITIES];
static int64_t city_count;
static int64_t stream_count;
static int port;
static int poller;

static Line *idle[LINES];
static int idle_count;

static int64_t waits[STEPS];
static int64_t wait_count;
static int64_t chats_heard;

static struct {
    int64_t game_time;
    int64_t due; // by this program's clock; 0 until a view has shown the second before
    int64_t heard;
    int64_t last_heard;
} battles;

static _Noreturn void fail(const char *what, const char *detail) {
    fprintf(stderr, "crowd: %s: %s\n", what, detail);
    exit(1);
}

static int64_t microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * SECOND + now.tv_nsec / 1000;
}

static int64_t number_after(const char *text, const char *before) {
    const char *found = strstr(text, before);
    return found ? strtoll(found + strlen(before), NULL, 10) : -1;
}

static void read_cities(const char *path) {
    FILE *file = fopen(path, "r");
    char text[128];
    while (file && city_count < MOST_CITIES && fgets(text, sizeof text, file)) {
        City *city = &cities[city_count++];
        snprintf(city->token, sizeof city->token, "%.*s", (int)strcspn(text, " "), text);
        city->player = (int)number_after(text, " ");
        size_t place = bg_mix((uint64_t)city_count) % (uint64_t)city_count;
        shuffled[city_count - 1] = shuffled[place];
        shuffled[place] = city;
    }
    if (city_count == 0) {
        fail(path, "it lists no city");
    }
    fclose(file);
}

static void dial(Line *line) {
    struct sockaddr_in address = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    line->socket = socket(AF_INET, SOCK_STREAM, 0);
    // Or rounds of 10,000 closed connections would use up the machine's ports.
    setsockopt(line->socket, SOL_SOCKET, SO_LINGER, &(struct linger){1, 0}, sizeof(struct linger));
    if (connect(line->socket, (struct sockaddr *)&address, sizeof address) != 0 ||
        epoll_ctl(poller, EPOLL_CTL_ADD, line->socket, &(struct epoll_event){EPOLLIN, {line}})) {
        fail("connecting", strerror(errno));
    }
}

// A GET if `body` is empty.
static void say(const Line *line, const City *city, const char *path, const char *body) {
    char key[96] = "";
    if (*body) {
        snprintf(key, sizeof key, "Idempotency-Key: %lld-%d\r\nContent-Length: %zu\r\n",
                 (long long)line->due, line->socket, strlen(body));
    }
    char text[512];
    int size =
        snprintf(text, sizeof text,
                 "%s /api/v1/%s HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer %s\r\n%s\r\n%s",
                 *body ? "POST" : "GET", path, city->token, key, body);
    if (send(line->socket, text, (size_t)size, MSG_NOSIGNAL) != size) {
        fail("sending", strerror(errno));
    }
}

static const City *holder(int64_t stream) {
    return &cities[(stream + 1) * (city_count / stream_count) - 1];
}

static void ask(Kind kind, int64_t turn, int64_t due) {
    Line *line = idle[--idle_count];
    const City *city = shuffled[(turn + kind * city_count / 3) % city_count];
    *line = (Line){line->socket, kind, due, microseconds(), .reply = line->reply};
    if (kind == VIEW) {
        snprintf(line->expected, sizeof line->expected, ",\"player\":%d,", city->player);
        say(line, city, "views/city", "");
    } else if (kind == COMMAND) {
        int count = (int)((getpid() + turn / city_count) % 39) + 1;
        char body[64];
        snprintf(body, sizeof body, "{\"job\":\"stonecutter\",\"count\":%d}", count);
        snprintf(line->expected, sizeof line->expected, "{\"count\":%d}", count);
        say(line, city, "commands/set_workers", body);
    } else if (kind == LETTER) {
        const City *reader = holder(turn % stream_count);
        reader = reader == city ? holder((turn + 1) % stream_count) : reader;
        char body[64];
        snprintf(body, sizeof body, "{\"player\":%d,\"text\":\"Hail\"}", reader->player);
        snprintf(line->expected, sizeof line->expected, "{\"letter\":");
        say(line, city, "commands/letter_send", body);
    } else {
        snprintf(line->expected, sizeof line->expected, "{\"message\":");
        say(line, city, "commands/chat_send", "{\"channel\":\"world\",\"text\":\"Hail to all\"}");
    }
}

// With battles, only the waits that they could have lengthened count.
static void count_wait(int64_t due, int64_t now) {
    if (battles.game_time == 0 || (battles.due > 0 && due >= battles.due)) {
        waits[bg_min((now - due) / STEP, STEPS - 1)]++;
        wait_count++;
    }
}

// The first view to show the second before the battles was sent about as that second began.
static void watch_clock(const Line *line) {
    int64_t now = number_after(line->reply, "{\"now\":");
    if (battles.game_time > 0 && battles.due == 0 && now >= battles.game_time - 1) {
        if (now >= battles.game_time) {
            fail("battles", "they began before the streams were open");
        }
        battles.due = line->sent + SECOND;
    }
}

static size_t receive(int socket, char *to, size_t room) {
    ssize_t size = recv(socket, to, room - 1, 0);
    if (size <= 0) {
        fail("receiving", size == 0 ? "the server closed a connection" : strerror(errno));
    }
    to[size] = '\0';
    return (size_t)size;
}

static void hear_reply(Line *line) {
    line->size += receive(line->socket, line->reply + line->size, REPLY_SIZE - line->size);
    const char *body = strstr(line->reply, "\r\n\r\n");
    if (!body || (int64_t)strlen(body + 4) < number_after(line->reply, "Content-Length: ")) {
        return;
    }
    if (number_after(line->reply, "HTTP/1.1 ") != 200 || !strstr(body, line->expected)) {
        fail("a wrong reply", line->reply);
    }
    watch_clock(line);
    count_wait(line->due, microseconds());
    idle[idle_count++] = line;
}

static void hear_events(const Line *line) {
    char text[REPLY_SIZE];
    receive(line->socket, text, sizeof text);
    chats_heard += strstr(text, "event: chat_message") != NULL;
    if (strstr(text, "event: battle_fought")) {
        battles.heard++;
        battles.last_heard = microseconds();
    }
}

static void listen_briefly(void) {
    struct epoll_event ready[256];
    int count = epoll_wait(poller, ready, BG_COUNT_OF(ready), 1);
    for (int i = 0; i < count; i++) {
        Line *line = ready[i].data.ptr;
        if (line->kind == STREAM) {
            hear_events(line);
        } else {
            hear_reply(line);
        }
    }
}

// Evenly spread, and with the last city, whose battle is the last of a wave.
static void open_streams(void) {
    static Line streams[MOST_CITIES / 10];
    if (stream_count > bg_min(city_count, BG_COUNT_OF(streams))) {
        fail("streams", "there are too many");
    }
    for (int64_t first = 0; first < stream_count; first += LINES) {
        int64_t end = bg_min(first + LINES, stream_count);
        for (int64_t i = first; i < end; i++) {
            streams[i].kind = STREAM;
            dial(&streams[i]);
            say(&streams[i], holder(i), "events", "");
        }
        for (int64_t i = first; i < end; i++) {
            char head[1024];
            receive(streams[i].socket, head, sizeof head);
            if (!strstr(head, "text/event-stream")) {
                fail("a stream was refused", head);
            }
        }
    }
}

static void open_lines(void) {
    static Line lines[LINES];
    static char replies[LINES][REPLY_SIZE];
    for (; idle_count < LINES; idle_count++) {
        idle[idle_count] = &lines[idle_count];
        lines[idle_count].reply = replies[idle_count];
        dial(&lines[idle_count]);
    }
}

// Lines are taken from the end of `idle`, so a server that keeps up leaves the first ones quiet
// until it closes them.
static void rotate_lines(void) {
    if (idle_count > 1) {
        Line *first = idle[0];
        memmove(idle, idle + 1, (size_t)(idle_count - 1) * sizeof(Line *));
        idle[idle_count - 1] = first;
    }
}

// Sends what is due, as far as there are free lines. Returns whether any due by `end` is left.
static bool ask_what_is_due(const int64_t rates[STREAM], int64_t start, int64_t end) {
    static int64_t turns[STREAM];
    int64_t now = microseconds();
    bool left = false;
    for (int kind = LETTER; kind >= VIEW; kind--) {
        for (; rates[kind] > 0; turns[kind]++) {
            int64_t due = start + turns[kind] * SECOND / rates[kind];
            if (due >= end || due > now || idle_count == 0) {
                left |= due < end;
                break;
            }
            ask(kind, turns[kind], due);
        }
    }
    return left;
}

static void play(const int64_t rates[STREAM], int64_t seconds) {
    int64_t start = microseconds();
    int64_t end = start + seconds * SECOND;
    while (ask_what_is_due(rates, start, end) || idle_count < LINES) {
        listen_briefly();
        rotate_lines();
        if (battles.game_time > 0 && battles.heard >= stream_count) {
            end = bg_min(end, battles.last_heard);
        }
        if (microseconds() > end + 120 * SECOND) {
            fail("waiting", "the server is two minutes behind");
        }
    }
}

static void print_wait(const char *name, int64_t percent) {
    int64_t step = 0;
    for (int64_t seen = waits[0]; seen * 100 < wait_count * percent; seen += waits[step]) {
        step++;
    }
    printf("%s %.1f\n", name, (double)(step + 1) * STEP / 1000);
}

int main(int count, char **words) {
    int64_t given[9] = {0};
    if (count != 8 && count != 9) {
        fputs("Usage: crowd PORT CITIES STREAMS VIEWS COMMANDS CHATS SECONDS [DUE]\n", stderr);
        return 2;
    }
    for (int i = 1; i < count; i++) {
        given[i] = strtoll(words[i], NULL, 10);
    }
    stream_count = given[3];
    port = (int)given[1];
    battles.game_time = given[8];
    poller = epoll_create1(0);
    read_cities(words[2]);
    open_streams();
    open_lines();
    play((int64_t[]){given[4], given[5], given[6], 10 * given[6]}, given[7]);

    if (given[6] > 0 && chats_heard < stream_count) {
        fail("chat", "the streams did not hear of it");
    }
    if (battles.game_time > 0) {
        if (battles.heard != stream_count || battles.due == 0) {
            fprintf(stderr, "crowd: %lld streams heard of a battle\n", (long long)battles.heard);
            return 1;
        }
        printf("rate %lld\n",
               (long long)(city_count * SECOND / (battles.last_heard - battles.due)));
    }
    printf("replies %lld\nchats_heard %lld\n", (long long)wait_count, (long long)chats_heard);
    print_wait("p50", 50);
    print_wait("p99", 99);
    print_wait("longest", 100);
    return 0;
}
