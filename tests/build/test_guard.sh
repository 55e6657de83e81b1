# shellcheck shell=bash
# Each violation is valid C that compiles without a warning, so only the guard can refuse it.

put src/core/core.h '#pragma once' 'int bg_core_value(void);'
put src/core/core.c '#include "core/core.h"' 'int bg_core_value(void) { return 1; }'
put src/core/suspect.c 'typedef int Nothing;'
put src/core/leaky.h '#include "modules/sibling/sibling.h"'
put src/contracts/words.h 'int bg_word(void);'
put src/contracts/words.c '#include "contracts/words.h"' 'int bg_word(void) { return 2; }'
put src/core/half.h 'static inline int half(int n) { return (int)(n * 0.5); }'
put src/core/internal/state.h 'int bg_core_secret(void);'
put src/game/game.h 'int game_value(void);'
put src/modules/sibling/sibling.h 'int sibling_value(void);'
put src/modules/sibling/sibling.c '#include "sibling.h"' 'int sibling_value(void) { return 2; }'
put src/modules/suspect/own.h 'int own_value(void);'
put src/modules/suspect/own.c '#include "own.h"' 'int own_value(void) { return 3; }'
put src/modules/suspect/suspect.c 'typedef int Nothing;'
put src/modules/suspect_twin/twin.h 'int twin_value(void);'
ln -s ../sibling/sibling.h src/modules/suspect/linked.h
succeeds make CLIENT=OFF || { cat "$scratch/output"; exit 1; }

# suspect TOP BODY: TOP is line 1 of $folder/suspect.c, and BODY, in a function of n, is line 3.
suspect() {
    put "$folder/suspect.c" "$1" 'long suspect(long n); long suspect(long n) {' "$2" '}'
}

accepts() {
    suspect "$1" "$2"
    succeeds cmake --build build
}

# refuses TOP BODY MESSAGE
refuses() {
    suspect "$1" "$2"
    fails cmake --build build && said "^src/.*$3"
}

folder=src/modules/suspect

check 'a clean module passes' accepts '#include "core/core.h"
#include "modules/suspect/own.h"
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
__extension__ typedef __int128 Wide;
/* A comment may say float, double or 1.5. */
const char *const names[] = {"double \" 0.5", "float"};
const struct { int (*value)(void); int e1, doubled; } contract = {.value = own_value, .e1 = 0x1e5};
static int order(const void *a, const void *b) { return strcmp(a, b); }' '
char text[64] = {0}; memcpy(text, names[n & 1], (size_t)n & 3); qsort(text, 8, 8, order);
long quote = '\''"'\'' + (long)strlen("2.5") + contract.e1;
return (long)((Wide)n * INT64_MAX / (n + 7)) + bg_core_value() + own_value() + text[0] + quote;'

check "a sibling's header" refuses '#include "modules/sibling/sibling.h"' 'return n;' \
    'suspect.c:1: .*includes src/modules/sibling/sibling.h .*see only the core'
check "a sibling's header through .." refuses '#include "../sibling/sibling.h"' 'return n;' \
    'suspect.c:1: .*includes src/modules/sibling/sibling.h'
check "a sibling's header through a link" refuses '#include "linked.h"' 'return n;' \
    'suspect.c:1: .*includes src/modules/sibling/sibling.h'
check "a sibling's header through the core's" refuses '#include "core/leaky.h"' 'return n;' \
    'core/leaky.h:1: .*includes src/modules/sibling/sibling.h'
check "a sibling's source" refuses '#include "core/../modules/sibling/sibling.c"' 'return n;' \
    'suspect.c:1: .*includes src/modules/sibling/sibling.c'
check 'a sibling whose name starts alike' refuses '#include "../suspect_twin/twin.h"' 'return n;' \
    'suspect.c:1: .*includes src/modules/suspect_twin/twin.h'
check "the core's internals" refuses '#include "core/internal/state.h"' 'return n;' \
    'suspect.c:1: .*includes src/core/internal/state.h .*internals are its own'
check 'a higher layer' refuses '#include "game/game.h"' 'return n;' \
    'suspect.c:1: .*includes src/game/game.h'
check "a sibling's function, declared by hand" refuses 'int sibling_value(void);' \
    'return n + sibling_value();' 'suspect.c:3: .*links sibling_value .*no sibling'
check 'a refusal stands at the next build' fails cmake --build build

check 'float' refuses '' 'float x = n; return (long)x;' 'suspect.c:3: .*uses float .*no floating point'
check 'double in a field' refuses 'struct Rate { double per_hour; };' 'return n;' \
    'suspect.c:1: .*uses double'
check 'a floating literal folded at compile time' refuses '' 'return n * (long)(3 * 1.5);' \
    'suspect.c:3: .*uses 1\.5'
check 'a literal with an exponent' refuses '' 'return n * (long)1e6;' 'suspect.c:3: .*uses 1e6'
check 'a hexadecimal floating literal' refuses '' 'return n * (long)0x1p4;' 'suspect.c:3: .*uses 0x1p4'
check 'a literal between strings' refuses '' 'return "a"[n] + (long).5f + "b"[n];' \
    'suspect.c:3: .*uses \.5f'
check 'double built by a macro' refuses '#define GLUE(a, b) a##b' 'return (long)(GLUE(dou, ble))n;' \
    'suspect.c:3: .*uses double'
check 'floating point in a header' refuses '#include "core/half.h"' 'return half((int)n);' \
    'core/half.h:1: .*uses 0\.5'
check 'a floating builtin' refuses '' 'return (long)__builtin_sqrt(n);' \
    'suspect.c:3: .*uses __builtin_sqrt'
check 'math.h' refuses '#include <math.h>' 'return n;' 'suspect.c:1: .*math.h .*pure standard headers'

check 'stdio.h' refuses '#include <stdio.h>' 'return n;' 'suspect.c:1: .*includes .*stdio.h'
check 'output, declared by hand' refuses 'int puts(const char *);' 'return n + puts("a");' \
    'suspect.c:3: .*links puts .*I/O'
check 'the environment' refuses '#include <stdlib.h>' 'return n + !getenv("A");' \
    'suspect.c:3: .*links getenv'
check 'time.h' refuses '#include <time.h>' 'return n;' 'suspect.c:1: .*includes .*time.h'
check 'the wall clock, declared by hand' refuses 'long time(long *);' 'return time(&n);' \
    'suspect.c:3: .*links time .*clock'
check 'assembly' refuses '' '__asm__ volatile("nop"); return n;' 'suspect.c:3: .*no assembly'
check "libc's random numbers" refuses '#include <stdlib.h>' 'return n + rand();' \
    'suspect.c:3: .*links rand'
check 'memory of its own' refuses '#include <stdlib.h>' 'return (long)malloc((size_t)n);' \
    'suspect.c:3: .*links malloc'

check 'a global' refuses 'long total = 1;' 'return total += n;' \
    'suspect.c:1: .*keeps total .*no mutable globals'
check 'a file-static variable' refuses 'static long total;' 'return total += n;' \
    'suspect.c:1: .*keeps total'
check 'a function-static variable' refuses '' 'static long total; return total += n;' \
    'suspect.c.*keeps .*total'
check 'a thread-local variable' refuses '_Thread_local long total;' 'return total += n;' \
    'suspect.c.*keeps total'
check 'a writable table of pointers' refuses 'const char *names[] = {"a", "b"};' 'return *names[n];' \
    'suspect.c:1: .*keeps names'
check 'writable data behind a const pointer' refuses 'long *const cells = (long[]){1, 2};' \
    'return cells[n]++;' 'suspect.c.*keeps .*no mutable globals'
check 'a mended module passes again' accepts '' 'return n;'

check 'a module uses the contracts' accepts '#include "contracts/words.h"' 'return bg_word() + n;'

folder=src/core

check 'the core may allocate, format and jump' accepts '#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>' '
jmp_buf back; if (setjmp(back)) { abort(); }
char *text = malloc(32); if (!text) { longjmp(back, 1); }
snprintf(text, 32, "%ld", n); return (long)text;'
check 'the core includes no contract' refuses '#include "contracts/words.h"' 'return n;' \
    'suspect.c:1: .*includes src/contracts/words.h .*knows nothing of the game'
check 'the core calls no contract' refuses 'int bg_word(void);' 'return bg_word() + n;' \
    'links bg_word '
check 'the core includes no module' refuses '#include "modules/sibling/sibling.h"' 'return n;' \
    'core/suspect.c:1: .*includes src/modules/sibling/sibling.h'
check 'the core prints nothing' refuses '#include <stdio.h>' 'return printf("%ld", n);' \
    'core/suspect.c.*links (__)?printf'
check 'the core has no floating point' refuses '' 'return (long)(n * 0.5);' \
    'core/suspect.c:3: .*uses 0\.5'
check 'the core has no mutable global' refuses 'static long total;' 'return total += n;' \
    'core/suspect.c:1: .*keeps total'

# As clang's preprocessor opens every source.
takes_predefined_macros_for_no_include() {
    printf '%s\n' '# 1 "a.c"' '# 1 "<built-in>" 1' '# 1 "<command line>" 1' '# 1 "<built-in>" 2' \
        '# 1 "a.c" 2' 'int a;' >clang.i
    succeeds awk -v folder=src/core -f scripts/guard/source.awk <(printf 'a.c\tsrc/core/a.c\n') clang.i
}

check "clang's predefined macros are no include" takes_predefined_macros_for_no_include
