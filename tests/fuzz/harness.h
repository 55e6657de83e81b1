// What the fuzz targets share: a realm that has been played in, and what must hold after an input.
#pragma once

#include "game/balance/table.h"
#include "support/driver.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

// A packed row as an input: its owner, its table, six bytes of id from the lowest, then its bytes.
#define ROW_HEAD_SIZE 8

// The played realm's rows. The first call plays it, in `game`.
Stored *played_rows(void);

// Puts the played realm into `game`, unless it is there untouched. Returns a human of it.
BgPlayerId open_played_realm(void);

// A call may be refused, but not by a fault, and must leave the realm sound.
void assert_call_is_safe(GameEntry *entry, const BgCall *call);

// A realm that has been accepted must run, be seen, stay sound and load again.
void assert_plays_on(void);

// A draft of the built-in balance.
void open_draft(BgDraft *draft);

// Lays the bytes over that file, as a designer's. False if they are refused.
bool read_sheet(BgDraft *draft, BgFile file, const uint8_t *bytes, size_t size);

// Opens a new game with the draft's balance, unless that is refused.
bool open_drafted_game(BgDraft *draft);

// An input of stories is these files, with a form feed after each but the last.
#define STORY_FILES ((const char *[]){"journeys", "scenes", "choices"})
