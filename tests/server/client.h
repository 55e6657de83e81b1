// Bare HTTP to the test's server. A "line" is one connection.
#pragma once

#include "support/testing.h"

// The head and body of the last reply heard, or the last message of a stream.
extern char heard[65536];

// "Authorization: Bearer …\r\n" for whoever signed up last; sent with each request that follows.
extern char signature[128];

// The loopback address from which lines are dialled, or NULL for 127.0.0.1.
extern const char *caller;

int dial(void);
void hang_up(int line);
void hang_up_all(void);

void say(int line, const char *format, ...) BG_PRINTF(2);

// Reads one reply and returns its status, or 0 if the server closed the line instead.
int hear(int line);

// Reads up to and including `text`. False if the server closed the line first.
bool hear_until(int line, const char *text);

bool is_silent(int line);

// Sends a request on a new line, and returns the line. `path` follows /api/v1/ unless it starts
// with '/'. With a `body`, in which ' stands for ", it is a POST. Each of `headers` ends in CRLF.
int begin(const char *path, const char *headers, const char *body);

// The same, and hears the reply. Returns its status.
int ask(const char *path, const char *headers, const char *body);

// Hears a problem document with this status that holds `part`.
void assert_problem(int line, int status, const char *part);

void sign_up(const char *name);

// Opens the player's stream and reads its head.
int open_stream(void);

// The number after the last `before` in what was heard.
int64_t number_after(const char *before);

int64_t metric(const char *name);
int64_t game_time(void);
