#include "core/clock.h"
#include "core/internal/rows.h"

// A timer's id is its place in the order of scheduling.
static bool is_earlier(const BgWaiting *a, const BgWaiting *b) {
    return a->due != b->due ? a->due < b->due : a->id < b->id;
}

static void place(BgHeap *heap, size_t slot, BgWaiting timer) {
    heap->items[slot] = timer;
    memcpy(timer.row->value + sizeof(BgTimer), &(BgHeapSlot){(BgHeapSlot)slot}, sizeof(BgHeapSlot));
}

// Moves the hole at `slot` up or down to where `timer` belongs.
static void settle(BgHeap *heap, size_t slot, BgWaiting timer) {
    const BgWaiting *items = heap->items;
    for (; slot > 0 && is_earlier(&timer, &items[(slot - 1) / 2]); slot = (slot - 1) / 2) {
        place(heap, slot, items[(slot - 1) / 2]);
    }
    for (size_t child = 2 * slot + 1; child < heap->count; child = 2 * slot + 1) {
        child += child + 1 < heap->count && is_earlier(&items[child + 1], &items[child]);
        if (!is_earlier(&items[child], &timer)) {
            break;
        }
        place(heap, slot, items[child]);
        slot = child;
    }
    place(heap, slot, timer);
}

void bg_heap_add(BgHeap *heap, BgRow *timer) {
    BgTime due = ((const BgTimer *)(const void *)timer->value)->due;
    settle(heap, heap->count++, (BgWaiting){due, bg_key_id(timer->key), timer});
}

void bg_heap_remove(BgHeap *heap, const BgRow *timer) {
    BgWaiting last = heap->items[--heap->count];
    if (last.row != timer) {
        BgHeapSlot slot = 0;
        memcpy(&slot, timer->value + sizeof(BgTimer), sizeof slot);
        settle(heap, slot, last);
    }
}
