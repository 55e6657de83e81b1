// A balance that is being read. Its lists grow, so it lies in many pieces until it is copied.
#pragma once

#include "game/balance/values.h"
#include "game/embedded.h"

typedef struct BgPiece BgPiece;

typedef struct {
    BgBalance balance;
    BgPiece *pieces;
} BgDraft;

// Each is false if memory ran out, and needs bg_draft_close even then.
// The tables of those modules, all zeros; `built_in` are the files that will fill them.
bool bg_draft_blank(BgDraft *draft, const BgModule *const *modules, const BgEmbedded *built_in);
// `from` must outlive the draft.
bool bg_draft_open(BgDraft *draft, const BgBalance *from);
void bg_draft_close(BgDraft *draft);

// Zeroed memory that lasts as long as the draft, or NULL.
void *bg_draft_take(BgDraft *draft, size_t size);

// The balance with all its lines and text in one block, to be released with free; or NULL.
BgBalance *bg_balance_copy(const BgBalance *balance);

bool bg_refuse_for_memory(BgRefusal *why);
