// Writing a file whole or not at all, by way of a draft, and what must not be written over.
#pragma once

#include "store/store.h"

// Whether the file is an SQLite database, ours or another program's.
bool bg_is_database(const char *path);

// Whether both can be read, and have the same bytes.
bool bg_files_are_equal(const char *path, const char *other_path);

// Refuses the store's own files, a realm that is in use, and what is not a regular file.
// `store` may be NULL.
bool bg_may_replace(const char *path, BgStore *store, BgRefusal *why);

// A draft has its file's name, and this after it.
#define BG_DRAFT_PATTERN ".draft-??????"

// Fills the empty, private file at `draft`.
typedef bool BgFileWriter(const char *draft, void *context, BgRefusal *why);

// A BgFileWriter whose context is the path of a file to copy. It reads the copy back.
bool bg_copy_bytes(const char *draft, void *path, BgRefusal *why);

// Replaces the file at `path` whole and durably, or leaves it as it was.
bool bg_write_whole(const char *path, BgFileWriter *write, void *context, BgRefusal *why);

// The same, but it follows a symbolic link, and first refuses as bg_may_replace does.
bool bg_replace_file(const char *path, BgStore *store, BgFileWriter *write, void *context,
                     BgRefusal *why);
