// Files of the balance in the scratch folder, and what is read from them.
#pragma once

#include "contracts/balance.h"
#include "support/scratch.h"

extern BgBalance built_in;
extern BgBalance as_read;
extern BgRefusal why;

void write_bytes(const char *path, const char *bytes, size_t size);

// Reads the scratch folder into `as_read`, and fills `built_in`.
bool read_folder(void);

// The same with one more file, which it then removes.
bool read_with(const char *name, const char *text);

#define assert_read(name, text) check_outcome(HERE, read_with(name, text), &why, BG_OK)
#define assert_refused(name, text, part) \
    (check_outcome(HERE, read_with(name, text), &why, BG_BAD_BALANCE), \
     assert_contains(why.detail, part))
