# shellcheck shell=bash disable=SC2016
# The binary here lists its embedded files, or prints one. npm is a fake that copies client/src.

new_tree 'a folder with spaces' || exit
put src/game/embedded.h '#include <stddef.h>' \
    'typedef struct { const char *name; const unsigned char *bytes; size_t size; } BgEmbedded;' \
    'extern const BgEmbedded bg_balance_files[], bg_client_files[];'
put src/core/core.c 'int core(void); int core(void) { return 0; }'
put src/modules/one/one.c 'int core(void), one(void); int one(void) { return core(); }'
put src/game/game.c 'typedef int Nothing;'
put src/server/server.c 'typedef int Nothing;'
put src/cli/main.c '#include <stdio.h>
#include <string.h>
#include "game/embedded.h"
static void show(const BgEmbedded *file, const char *name) {
    for (; file->name; file++) {
        if (!name) { printf("%s ", file->name); }
        else if (strcmp(name, file->name) == 0) { fwrite(file->bytes, 1, file->size, stdout); }
    }
}
int main(int count, char **words) {
    show(bg_balance_files, words[count > 0]);
    show(bg_client_files, words[count > 0]);
}'
put balance/units.csv 'name,cost' 'ратник,5'
put balance/notes.txt 'not a table'
put client/src/index.html '<p>Богатыри</p>'
head -c 1000000 /dev/urandom >client/src/font.woff2
put client/test/town.spec.ts ''
put client/node_modules/.installed-lock.json ''
put docs/openapi.yaml 'openapi: 3.1.0'
put_program bin/npm '[ ! -e src/broken ] && cp src/*.* "$OUT_DIR"'
PATH=$PWD/bin:$PATH

lists() {
    succeeds make "${@:2}" && succeeds build/bogatyri && said "^$1 \$"
}

holds() {
    succeeds make && build/bogatyri "$(basename "$1")" | cmp --silent - "$1"
}

holds_packed() {
    build/bogatyri "$(basename "$1").gz" | gzip --decompress | cmp --silent - "$1"
}

builds_nothing() {
    succeeds make && said 'no work to do'
}

embeds_only() {
    succeeds make && said "Embedding the $1" && ! said "Embedding the $2"
}

check 'tables and the bundle are listed, text with a gzip twin' \
    lists 'units.csv font.woff2 index.html index.html.gz'
check 'a table is embedded byte for byte' holds balance/units.csv
check 'so is a megabyte of binary' holds client/src/font.woff2
check 'a twin unpacks to its file' holds_packed client/src/index.html
check 'a second build does nothing' builds_nothing

put client/test/town.spec.ts 'changed'
put client/src/base/api/schema.d.ts 'generated'
check "the client's tests and generated types are not inputs" builds_nothing

put balance/units.csv 'name,cost' 'ратник,6'
check 'an edited table leaves the client alone' embeds_only balance client
check 'an edit of the same length reaches the binary' holds balance/units.csv
put docs/openapi.yaml 'openapi: 3.1.1'
check 'an edited contract rebuilds the client' embeds_only client balance

put balance/walls.csv 'level'
check 'a new table appears' lists 'units.csv walls.csv font.woff2 index.html index.html.gz'
rm balance/walls.csv client/src/font.woff2
check 'deleted files disappear' lists 'units.csv index.html index.html.gz'

put client/src/broken ''
check 'a broken client fails the build' fails make
check 'CLIENT=OFF builds without it' lists 'units.csv' CLIENT=OFF
