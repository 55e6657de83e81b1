// Names that the client shows, and that are on no roster. No town may look like one of them.
#pragma once

#include "core/players.h"

// What stands in place of a player's name when the realm speaks, in each language, as letters
// alone. NULL after the last.
extern const char *const bg_realm_voices[];

// The letters and digits of a name: "[Announcement]" and "Announce ment:" read as that word.
void bg_bare_name(const char *name, char bare[BG_NAME_SIZE]);

// A neighbour's Russian name as the English client spells it, but for letter case.
void bg_latin_name(const char *name, char latin[2 * BG_NAME_SIZE]);
