#include "server/client.h"

#include <arpa/inet.h>
#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "server/served.h"

#define PATIENCE_SECONDS 30

char heard[65536];
char signature[128];
const char *caller;

static bool open_lines[1024];

int dial(void) {
    int line = socket(AF_INET, SOCK_STREAM, 0);
    assert_that(line >= 0 && line < BG_COUNT_OF(open_lines));
    open_lines[line] = true;
    struct timeval patience = {PATIENCE_SECONDS};
    setsockopt(line, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    if (caller) {
        struct sockaddr_in own = {AF_INET, 0, {inet_addr(caller)}};
        assert_equal(bind(line, (struct sockaddr *)&own, sizeof own), 0);
    }
    struct sockaddr_in address = {AF_INET, htons(served.port), {htonl(INADDR_LOOPBACK)}};
    assert_equal(connect(line, (struct sockaddr *)&address, sizeof address), 0);
    return line;
}

void hang_up(int line) {
    open_lines[line] = false;
    close(line);
}

void hang_up_all(void) {
    for (int line = 0; line < BG_COUNT_OF(open_lines); line++) {
        if (open_lines[line]) {
            hang_up(line);
        }
    }
    signature[0] = '\0';
    caller = NULL;
}

void say(int line, const char *format, ...) {
    char *text = NULL;
    va_list values;
    va_start(values, format);
    int size = vasprintf(&text, format, values);
    va_end(values);
    // The server may have closed the line, which the next hearing tells.
    send(line, text, (size_t)size, MSG_NOSIGNAL);
    free(text);
}

static bool receive(int line, char *to, size_t size) {
    ssize_t got = size > 0 ? recv(line, to, size, MSG_WAITALL) : 0;
    assert_that(got >= 0 || errno == ECONNRESET);
    to[got > 0 ? got : 0] = '\0';
    return got == (ssize_t)size;
}

bool hear_until(int line, const char *text) {
    size_t wanted = strlen(text);
    for (size_t size = 0; size < wanted || strcmp(heard + size - wanted, text) != 0; size++) {
        assert_that(size + 1 < sizeof heard);
        if (!receive(line, heard + size, 1)) {
            return false;
        }
    }
    return true;
}

int hear(int line) {
    if (!hear_until(line, "\r\n\r\n")) {
        return 0;
    }
    size_t size = (size_t)number_after("Content-Length: ");
    assert_that(strlen(heard) + size < sizeof heard && receive(line, strchr(heard, '\0'), size));
    return (int)strtol(heard + strlen("HTTP/1.1 "), NULL, 10);
}

bool is_silent(int line) {
    return poll(&(struct pollfd){line, POLLIN}, 1, 50) == 0;
}

int begin(const char *path, const char *headers, const char *body) {
    char json[2048];
    snprintf(json, sizeof json, "%s", body ? body : "");
    for (char *quote = strchr(json, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    int line = dial();
    say(line, "%s %s%s HTTP/1.1\r\nHost: localhost\r\n%s%sContent-Length: %zu\r\n\r\n%s",
        body ? "POST" : "GET", path[0] == '/' ? "" : "/api/v1/", path, signature, headers,
        strlen(json), json);
    return line;
}

int ask(const char *path, const char *headers, const char *body) {
    int line = begin(path, headers, body);
    int status = hear(line);
    hang_up(line);
    return status;
}

void assert_problem(int line, int status, const char *part) {
    assert_equal(hear(line), status);
    assert_contains(heard, "application/problem+json");
    assert_contains(heard, part);
}

void sign_up(const char *name) {
    char body[256];
    snprintf(body, sizeof body, "{'name':'%s','password':'kladenets'}", name);
    assert_equal(ask("register", "", body), 200);
    const char *token = strstr(heard, "\"token\":\"") + strlen("\"token\":\"");
    snprintf(signature, sizeof signature, "Authorization: Bearer %.*s\r\n",
             (int)strcspn(token, "\""), token);
}

int open_stream(void) {
    int line = begin("events", "", NULL);
    assert_that(hear_until(line, ":\n\n\r\n"));
    assert_contains(heard, "text/event-stream");
    return line;
}

int64_t number_after(const char *before) {
    assert_contains(heard, before);
    const char *last = heard;
    for (const char *at = strstr(heard, before); at; at = strstr(at + 1, before)) {
        last = at;
    }
    return strtoll(last + strlen(before), NULL, 10);
}

int64_t metric(const char *name) {
    char before[96];
    snprintf(before, sizeof before, "\nbogatyri_%s ", name);
    assert_equal(ask("/metrics", "", NULL), 200);
    return number_after(before);
}

int64_t game_time(void) {
    assert_equal(ask("views/city", "", NULL), 200);
    return number_after("{\"now\":");
}
