#include "modules/quests/claims.h"

#include <string.h>

#include "contracts/balance.h"

// Names with a space between them: a row for each would take four times the memory.
typedef struct {
    char quests[512];
} Claims;

static const BgField fields[] = {{BG_TEXT(Claims, quests)}};
static const BgShape shape = BG_SHAPE(Claims, fields);

const BgTable bg_claims_table = {112, "paid", &shape, BG_MANY_PER_PLAYER};

bool bg_has_claimed(BgRealm *realm, BgPlayerId player, const char *quest) {
    size_t size = strlen(quest);
    BG_SCAN (Claims, claims, realm, &bg_claims_table, player) {
        for (const char *at = strstr(claims->quests, quest); at; at = strstr(at + 1, quest)) {
            if ((at == claims->quests || at[-1] == ' ') && (at[size] == ' ' || at[size] == '\0')) {
                return true;
            }
        }
    }
    return false;
}

void bg_note_claim(BgRealm *realm, BgPlayerId player, const char *quest) {
    const Claims *last = bg_last(realm, &bg_claims_table, player);
    Claims row;
    size_t used = last ? strlen(last->quests) + 1 : 0;
    bool fits = last && used + strlen(quest) < sizeof row.quests;
    if (fits) {
        bg_copy_row(last, &row);
        row.quests[used - 1] = ' ';
    }
    memcpy(row.quests + (fits ? used : 0), quest, strlen(quest) + 1);
    bg_put(realm, &bg_claims_table, player, last ? bg_id_of(last) + !fits : 1, &row);
}
