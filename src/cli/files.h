// The files that subcommands are given. "-" or NULL is the standard stream.
#pragma once

#include <limits.h>
#include <stdio.h>

#include "core/buffer.h"
#include "core/refusal.h"

bool bg_is_standard_stream(const char *path);

// The path of `name` in the user's folder for the game's data. A refusal says to give `flag`.
bool bg_data_path(const char *name, const char *flag, char path[PATH_MAX], BgRefusal *why);

// A folder that cannot be made shows when the file in it cannot be opened.
void bg_make_folders_above(char *path, unsigned mode);

// Refuses with the cause in errno.
bool bg_cannot_write(const char *path, BgRefusal *why);

// NULL after filling `why`.
FILE *bg_input_open(const char *path, BgRefusal *why);

// Closes it. Refuses if reading it has failed.
bool bg_input_close(FILE *input, const char *path, BgRefusal *why);

// Refuses UTF-16, which some Windows programs write, with the way out.
bool bg_input_is_narrow(const BgBuffer *start, BgRefusal *why);

// Refuses more than `limit` bytes.
bool bg_read_whole(const char *path, size_t limit, BgBuffer *text, BgRefusal *why);
