// Loading the open game's save with a part missing or spoilt.
#pragma once

#include "support/driver.h"

// `keys` is as in "army world".
void load_without(const char *keys);

typedef struct {
    const char *section;
    const char *table;
    size_t row;
    const char *members; // put into the row; NULL deletes it
    const char *blamed;  // the section named, if another
} Damage;

// Each, alone, must be refused by its section's name and change nothing.
void assert_damages_refused(const Damage *damages, int count);
