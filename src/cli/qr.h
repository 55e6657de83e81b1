#pragma once

// Draws `text` as a QR code on standard output, for a phone's camera. A terminal gets black on
// white; anything else gets bare characters, which read best as light on dark.
void bg_print_qr(const char *text);
