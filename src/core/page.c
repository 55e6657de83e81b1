#include "core/page.h"

#include "core/json.h"
#include "core/transaction.h"

bool bg_take_page(BgRealm *realm, const BgShape *item, BgList list, int32_t limit,
                  BgListPage *page) {
    BgBuffer json = {0};
    size_t bytes = 0;
    int32_t count = 0;
    for (; count < list.count && count < limit && !json.failed; count++) {
        bg_buffer_clear(&json);
        bg_json_object(&json, item, (const char *)list.items + (size_t)count * item->size);
        bytes += json.size + 1;
        if (bytes > BG_PAGE_BYTES && count > 0) {
            break;
        }
    }
    bool measured = !json.failed;
    bg_buffer_free(&json);
    *page = (BgListPage){{list.items, count}, count < list.count};
    return measured || bg_refuse(realm, BG_INTERNAL, "Memory ran out.");
}
