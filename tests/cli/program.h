// Runs the real binary in the scratch folder, which is also its HOME. Arguments are one string,
// split at spaces. As in a shell, they may start with BOGATYRI_NAME=value.
#pragma once

#include <stdio.h>
#include <sys/types.h>

#include "support/scratch.h"

typedef struct {
    pid_t pid;
    FILE *in;
    FILE *out;
} Program;

// What the last program to finish wrote.
extern char out[1 << 18];
extern char err[4096];

Program launch(const char *arguments);

// Closes its input and waits. Returns its exit status.
int finish(Program program);

int run(const char *arguments);
int run_with(const char *arguments, const char *input);

// It must end with that status, name the cause on standard error, and print nothing else.
#define assert_fails(arguments, status, cause) check_failure(HERE, arguments, status, cause)

void check_failure(Place place, const char *arguments, int status, const char *cause);

int count_of(const char *text, const char *part);

// How many files match. The last of them is left in `last_file`.
int count_files(const char *pattern);
extern char last_file[256];

// Exports that realm to save.json.
uint64_t hash_of_export(const char *db);

// Starts a server on a free port. `flags` begin with a space.
Program serve(const char *flags, int *port);

// The same, and stops it once it has greeted.
void serve_briefly(const char *flags);
