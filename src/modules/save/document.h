// save.json: {"format":"bogatyri","version":1,"sections":{KEY:{"version":N,TABLE:[ROW,…],…},…}}.
#pragma once

#include "contracts/save.h"

// Sections that nobody here has registered, kept as pieces of their text.
extern const BgTable bg_carried_table;

bool bg_document_write(BgRealm *realm, BgBuffer *out);
bool bg_document_read(BgRealm *realm, const char *text, size_t size, BgUnknownSections unknown);
