#include "core/clock.h"
#include "core/internal/rows.h"

// A timer's id is its place in the order of scheduling.
static bool is_earlier(const BgRow *a, const BgRow *b) {
    BgTime a_due = ((const BgTimer *)(const void *)a->value)->due;
    BgTime b_due = ((const BgTimer *)(const void *)b->value)->due;
    return a_due != b_due ? a_due < b_due : bg_key_id(a->key) < bg_key_id(b->key);
}

static void place(BgHeap *heap, size_t slot, BgRow *timer) {
    heap->items[slot] = timer;
    timer->heap_slot = (uint32_t)slot;
}

// Moves the hole at `slot` up or down to where `timer` belongs.
static void settle(BgHeap *heap, size_t slot, BgRow *timer) {
    for (; slot > 0 && is_earlier(timer, heap->items[(slot - 1) / 2]); slot = (slot - 1) / 2) {
        place(heap, slot, heap->items[(slot - 1) / 2]);
    }
    for (size_t child = 2 * slot + 1; child < heap->count; child = 2 * slot + 1) {
        child += child + 1 < heap->count && is_earlier(heap->items[child + 1], heap->items[child]);
        if (!is_earlier(heap->items[child], timer)) {
            break;
        }
        place(heap, slot, heap->items[child]);
        slot = child;
    }
    place(heap, slot, timer);
}

void bg_heap_add(BgHeap *heap, BgRow *timer) {
    settle(heap, heap->count++, timer);
}

void bg_heap_remove(BgHeap *heap, const BgRow *timer) {
    BgRow *last = heap->items[--heap->count];
    if (last != timer) {
        settle(heap, timer->heap_slot, last);
    }
}
