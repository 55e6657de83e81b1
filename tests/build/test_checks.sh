# shellcheck shell=bash disable=SC2016
# The checks themselves can fail, and their counts are true.

cp "$project"/.clang-{format,tidy} .
put src/core/core.c 'int core(void);'
put tests/support/support.c 'int support(void);' 'int support(void) { return 1; }'
put tests/modules/one/fake.c 'int fake(void), support(void);' 'int fake(void) { return support(); }'

# one_test BODY: a test program with a case that passes and a case with this body.
one_test() {
    put tests/modules/one/test_case.c '#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <cmocka.h>
int fake(void);
static void good(void **state) { (void)state; assert_int_equal(fake(), 1); }' \
        "static void other(void **state) { (void)state; $1 }" 'int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(good), cmocka_unit_test(other)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}'
}

coverage_has_a_floor() {
    put src/core/core.c 'int core(void);' 'int core(void) { return 1; }'
    one_test 'extern int core(void); assert_true(core());' && succeeds make quick &&
        succeeds make coverage && said '^coverage: 100.0% of 1 ' &&
        one_test '' && succeeds make quick && fails make coverage && said '^coverage: 0.0% of 1 '
}

# quick succeeds|fails BODY MESSAGE COUNTS
quick() {
    one_test "$2" && "$1" make quick && said "$3" && said "^C: $4"
}

# lint succeeds|fails MESSAGE LINE...
lint() {
    put src/core/core.c 'int core(int n);' "${@:3}" && "$1" make lint-c ONLY=src/ && said "$2"
}

# sums_up [+]
sums_up() {
    put_program fake-make 'case $1 in
        c) echo "C: 5 passed, 1 failed, 0 skipped"; exit 1 ;;
        client) printf "  1 skipped\n  7 passed (1.2s)\n" ;;
    esac'
    fails env MAKE=./fake-make scripts/test-all.sh build "${1:-}c" client &&
        said '^c +FAILED' && said '^client +ok' && said '^12 passed, 1 failed, 1 skipped$' &&
        succeeds env MAKE=./fake-make scripts/test-all.sh build "${1:-}client"
}

check 'cases are counted one by one' \
    quick succeeds 'assert_true(fake());' modules_one_test_case '2 passed, 0 failed'
check 'a rule that no test reaches fails the coverage' coverage_has_a_floor
check 'a failed assertion fails' quick fails 'assert_false(fake());' FAILED '1 passed, 1 failed'
check 'a leak fails' quick fails 'for (int i = 0; i < 9; i++) { assert_non_null(malloc(99)); }' \
    LeakSanitizer '2 passed, 1 failed'
check 'an overflow fails' quick fails 'assert_int_not_equal(fake() + INT32_MAX, fake());' \
    'signed integer overflow' '1 passed, 1 failed'
check 'a filter that matches no test fails' fails make quick ONLY=nothing
check 'clean C passes lint' lint succeeds 'are clean' 'int core(int n) {' '    return n;' '}'
check 'a slip of format fails lint' lint fails clang-format-violations 'int core(int n) { return n; }'
check 'a finding of clang-tidy fails lint' lint fails readability-braces-around-statements \
    'int core(int n) {' '    if (n)' '        return 1;' '    return n;' '}'
check 'a failed stage fails the whole, and the rest still run' sums_up
check 'so does one that runs beside the rest' sums_up +
