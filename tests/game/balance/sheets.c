#include "game/balance/sheets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sheets/folder.h"
#include "support/balances.h"

BgBalance built_in;
BgBalance as_read;
BgRefusal why;

void write_bytes(const char *path, const char *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    assert_that(file);
    bool written = fwrite(bytes, 1, size, file) == size;
    assert_that(fclose(file) == 0 && written);
}

static bool take(BgBalance *balance, BgBalance *to) {
    if (!balance) {
        return false;
    }
    *to = kept_balance(balance);
    return true;
}

bool read_folder(void) {
    built_in = shipped_balance();
    return take(bg_read_balance(".", &why), &as_read);
}

bool read_with(const char *name, const char *text) {
    write_file(name, text);
    bool read = read_folder();
    assert_equal(remove(name), 0);
    return read;
}
