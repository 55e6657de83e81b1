// The balance that the build put into the binary.
#pragma once

#include "game/balance/draft.h"

// As bg_default_balance, for any list of modules and any files. Both must outlive the balance.
BgBalance *bg_balance_for(const BgModule *const *modules, const BgEmbedded *files, BgRefusal *why);

// A draft with the tables of `like`, holding their built-in values. It needs bg_draft_close.
bool bg_draft_built_in(BgDraft *draft, const BgBalance *like, BgRefusal *why);

// The file as it stands in balance/, notes and all. NULL after filling `why`.
const BgEmbedded *bg_built_in_text(const BgFile *file, BgRefusal *why);
