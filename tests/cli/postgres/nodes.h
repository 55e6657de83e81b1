// Servers of the real binary on the test's cluster, and bare HTTP to them from any thread.
#pragma once

#include <stdatomic.h>

#include "cli/program.h"
#include "support/cluster.h"

typedef struct {
    const char *log; // the file that takes its standard error
    Program program;
    atomic_int port;
} Node;

typedef struct {
    int status; // 0 if no whole reply came in time
    char text[8192];
} Reply;

// `arguments` with --db and --realm after them; valid until the next call.
const char *on_realm(const char *realm, const char *arguments);

// Returns once it has greeted. Its clock is manual, and dev_* are allowed.
void node_start(Node *node, const char *realm);

// Both check that nothing that it wrote holds the password. A stop returns the exit status.
int node_stop(Node *node);
void node_kill(Node *node);

// Sends a request and returns its line, or -1. With a `body` it is a POST. `headers` end in CRLF.
int send_to(const Node *node, const char *path, const char *headers, const char *body);

// Waits up to `seconds` for the reply, and closes the line.
Reply reply_on(int line, int seconds);

int health_of(const Node *node);

// Pauses, and fails the test when the minute that began at `since` is over.
void pause_within_a_minute(double since);
double seconds_now(void);
