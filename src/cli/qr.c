#include "cli/qr.h"

#include <qrencode.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

#define MARGIN 2

static bool is_light(const QRcode *code, int x, int y) {
    return x < 0 || y < 0 || x >= code->width || y >= code->width ||
           !(code->data[y * code->width + x] & 1);
}

void bg_print_qr(const char *text) {
    static const char *const halves[] = {" ", "▀", "▄", "█"};
    QRcode *code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_L);
    bool coloured = isatty(STDOUT_FILENO);
    for (int y = -MARGIN; code && y < code->width + MARGIN; y += 2) {
        fputs(coloured ? "\033[97;40m" : "", stdout);
        for (int x = -MARGIN; x < code->width + MARGIN; x++) {
            fputs(halves[is_light(code, x, y) + 2 * is_light(code, x, y + 1)], stdout);
        }
        puts(coloured ? "\033[0m" : "");
    }
    QRcode_free(code);
}
