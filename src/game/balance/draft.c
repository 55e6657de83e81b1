#include "game/balance/draft.h"

#include <stdalign.h>
#include <stdlib.h>

struct BgPiece {
    BgPiece *older;
    alignas(max_align_t) char bytes[];
};

bool bg_refuse_for_memory(BgRefusal *why) {
    return bg_refusal_set(why, BG_INTERNAL, "Memory ran out.");
}

void *bg_draft_take(BgDraft *draft, size_t size) {
    BgPiece *piece = calloc(1, sizeof *piece + size);
    if (!piece) {
        return NULL;
    }
    piece->older = draft->pieces;
    draft->pieces = piece;
    return piece->bytes;
}

void bg_draft_close(BgDraft *draft) {
    while (draft->pieces) {
        BgPiece *older = draft->pieces->older;
        free(draft->pieces);
        draft->pieces = older;
    }
}

// An empty list keeps room for one line, which its header is read from.
static size_t size_of_lines(const BgBalancePart *part) {
    return part->table->shared ? 0 : (size_t)bg_max(part->count, 1) * part->table->shape->size;
}

bool bg_draft_blank(BgDraft *draft, const BgModule *const *modules, const BgEmbedded *built_in) {
    *draft = (BgDraft){.balance = {.modules = modules, .built_in = built_in}};
    BgBalance *balance = &draft->balance;
    while (bg_extension_at(modules, &bg_balance_tables, balance->part_count)) {
        balance->part_count++;
    }
    balance->parts = bg_draft_take(draft, (size_t)balance->part_count * sizeof(BgBalancePart));
    bool whole = balance->parts != NULL;
    for (int i = 0; whole && i < balance->part_count; i++) {
        const BgBalanceTable *table = bg_extension_at(modules, &bg_balance_tables, i);
        BgBalancePart *part = &balance->parts[i];
        part->table = table;
        part->count =
            table->kind == BG_KEYED_TABLE ? table->keys->count : table->kind == BG_CONSTANTS;
        part->lines = bg_draft_take(draft, size_of_lines(part));
        whole = part->lines != NULL;
    }
    // From the last, so that of two tables with one hint the earlier has it.
    for (int i = balance->part_count - 1; whole && i >= 0; i--) {
        balance->part_hints[bg_part_hint(balance->parts[i].table)] = (uint8_t)bg_min(i, UINT8_MAX);
    }
    return whole;
}

static size_t aligned(size_t size) {
    return (size + alignof(max_align_t) - 1) / alignof(max_align_t) * alignof(max_align_t);
}

// The size of a balance with its lines.
static size_t size_without_text(const BgBalance *balance) {
    size_t size =
        aligned(sizeof *balance) + aligned((size_t)balance->part_count * sizeof(BgBalancePart));
    for (int i = 0; i < balance->part_count; i++) {
        size += aligned(size_of_lines(&balance->parts[i]));
    }
    return size;
}

static BgBalance *copy_without_text(const BgBalance *balance, void *block) {
    BgBalance *copy = memcpy(block, balance, sizeof *balance);
    char *next = (char *)block + aligned(sizeof *balance);
    copy->parts = (void *)next;
    next += aligned((size_t)balance->part_count * sizeof(BgBalancePart));
    for (int i = 0; i < balance->part_count; i++) {
        const BgBalancePart *part = &balance->parts[i];
        copy->parts[i] = *part;
        copy->parts[i].lines = memcpy(next, part->lines, size_of_lines(part));
        next += aligned(size_of_lines(part));
    }
    return copy;
}

bool bg_draft_open(BgDraft *draft, const BgBalance *from) {
    *draft = (BgDraft){0};
    void *block = bg_draft_take(draft, size_without_text(from));
    if (block) {
        draft->balance = *copy_without_text(from, block);
    }
    return block != NULL;
}

// Returns the size of all the text that the lines point to. With `to`, moves it there.
static size_t gather_text(const BgBalance *balance, char *to) {
    size_t size = 0;
    BG_EACH_FILE (file, balance) {
        int columns = bg_file_columns(&file);
        int cells = bg_file_lines(&file) * columns;
        for (int cell = 0; cell < cells; cell++) {
            BgValue value = bg_file_value(&file, cell / columns, cell % columns);
            if (value.field->kind != BG_KIND_TEXT_POINTER) {
                continue;
            }
            size_t length = strlen(bg_value_text(value)) + 1;
            if (to) {
                const char *moved = memcpy(to + size, bg_value_text(value), length);
                memcpy(value.at, (const void *)&moved, sizeof moved);
            }
            size += length;
        }
    }
    return size;
}

BgBalance *bg_balance_copy(const BgBalance *balance) {
    size_t size = size_without_text(balance);
    char *block = malloc(size + gather_text(balance, NULL));
    if (!block) {
        return NULL;
    }
    BgBalance *copy = copy_without_text(balance, block);
    gather_text(copy, block + size);
    return copy;
}
