// The host of a game that one person plays alone, in a browser's worker, which brings the clock and
// the store. Game times fit 32 bits here, so that they are plain numbers in JavaScript.
//
// A call that returns a bool leaves its answer in bg_solo_answer: what its comment says if it is
// true, and else a refusal as JSON, with its `status`. A refusal changes nothing.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct BgSolo BgSolo;

// One that has no game yet; NULL if memory ran out.
BgSolo *bg_solo_create(void);
void bg_solo_destroy(BgSolo *solo);

// The bytes last until the next call.
const char *bg_solo_answer(const BgSolo *solo);
size_t bg_solo_answer_size(const BgSolo *solo);

// Each of these three gives a game to one that has none, and after a refusal it is good only for
// bg_solo_destroy. They answer {"player":1,"name":"Ilya","speed":20}.
// A new game, from an object of `name`, `seed`, `speed`, `season_days` and perhaps `difficulty`,
// and 16 random bytes.
bool bg_solo_begin(BgSolo *solo, const char *wishes, const uint8_t *secret);
// The game in a save.json that has one person in it. A server's sections are carried along.
bool bg_solo_import(BgSolo *solo, const char *save, size_t size);
// The game in what bg_solo_rows gave, followed by all that bg_solo_changes has given since.
bool bg_solo_open(BgSolo *solo, const char *rows, size_t size);

// Answers with a save.json.
bool bg_solo_export(BgSolo *solo);
// They answer with packed rows: all of them, or those changed since this was last asked.
bool bg_solo_rows(BgSolo *solo);
bool bg_solo_changes(BgSolo *solo);

// They answer with the reply. `arguments` is a JSON object; a view's has strings, as a URL's query.
bool bg_solo_command(BgSolo *solo, const char *name, const char *arguments);
bool bg_solo_view(BgSolo *solo, const char *name, const char *arguments);
bool bg_solo_next_season(BgSolo *solo);

int32_t bg_solo_now(const BgSolo *solo);
// When the next timer is due, or INT32_MAX.
int32_t bg_solo_next_due(const BgSolo *solo);
// Moves the clock towards `to`, and stops after `most` timers.
bool bg_solo_advance(BgSolo *solo, int32_t to, int32_t most);
// Answers with the events since this was last asked, as [["building_placed",{"at":5}]].
bool bg_solo_events(BgSolo *solo);
