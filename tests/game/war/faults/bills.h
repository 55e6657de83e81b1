// What each command should bring into a city or take out of it, for the books.
#pragma once

#include "game/war/faults/requests.h"

// Whether the command leaves a city that the books can only take as it stands.
bool defies_the_books(const Request *request);

// Enters a command that has just been done; its reply is the game's last.
void book_command(const Request *request);
