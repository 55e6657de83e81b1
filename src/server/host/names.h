// What people type to sign in, as Unicode: which names and passwords are fit, and in what form they
// are kept.
#pragma once

#include "core/players.h"
#include "core/refusal.h"

#define BG_PASSWORD_SIZE 801

// The name as it is kept: composed, with single spaces between its words and none around them.
// Refuses one of the wrong length, or with a character that cannot be seen.
bool bg_tidy_name(const char *typed, char name[BG_NAME_SIZE], BgRefusal *why);

// Composed, so that every keyboard gives the same bytes. Refuses one of the wrong length.
bool bg_tidy_password(const char *typed, char password[BG_PASSWORD_SIZE], BgRefusal *why);
