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

// One for a player whose own is lost, easy to read out and to type.
void bg_make_password(char password[BG_PASSWORD_SIZE]);

// Whether a reader would see nothing.
bool bg_looks_blank(const char *text);

// Whether it has a character that breaks a line, turns its direction or commands a terminal.
bool bg_has_controls(const char *text);

size_t bg_code_points(const char *text);

typedef struct {
    char text[4 * BG_NAME_SIZE];
} BgFoldedName;

// Without letter case, for searching. False if it is too long to be part of a name.
bool bg_fold_name(const char *name, BgFoldedName *folded);
