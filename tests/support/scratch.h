// A temporary folder as the working directory, and whole files in it.
#pragma once

#include "support/testing.h"

// For cmocka.
int scratch_set_up(void **state);
int scratch_tear_down(void **state);

#define IN_SCRATCH(test) cmocka_unit_test_setup_teardown(test, scratch_set_up, scratch_tear_down)

void write_file(const char *path, const char *text);

void copy_file(const char *from, const char *to);

// Valid until the next call.
const char *read_file(const char *path);

// Equal for equal contents.
uint64_t file_hash(const char *path);

// The permission bits, or -1 if there is no such file.
int file_mode(const char *path);

// The names in the folder, sorted, each followed by a space. Valid until the next call.
const char *scratch_names(void);
