// Words and spaces as spreadsheets write them.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// The size of the space of any kind that starts `text`, or 0.
size_t bg_space_size(const char *text, size_t size);

// Longer than any name in the balance, so that a word that is cut short matches none.
#define BG_WORD_SIZE 64

#define BG_NAME_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789_"

// In small letters, Latin and Russian, and with an underscore for each space. Returns `word`.
const char *bg_fold(const char *text, char word[BG_WORD_SIZE]);

// False if the folded word is neither a yes nor a no.
bool bg_read_yes_or_no(const char *word, bool *yes);
