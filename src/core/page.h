// A page of a list whose items may be long. It is bounded in bytes as well as in items.
#pragma once

#include "core/shape.h"

#define BG_PAGE_BYTES (512 * 1024)

typedef struct {
    BgList items;
    bool more; // the list goes on after the last of them
} BgListPage;

// The start of `list`: at most `limit` items, and no more than fit BG_PAGE_BYTES of JSON, but at
// least one. False, after refusing, if memory is short.
bool bg_take_page(BgRealm *realm, const BgShape *item, BgList list, int32_t limit,
                  BgListPage *page);
