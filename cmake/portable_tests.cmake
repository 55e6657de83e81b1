# What scripts/same-everywhere.sh runs on another system: the test of the pinned hash, on the very
# objects of the library; and the C example, on the library itself.
add_library(bg_cmocka OBJECT EXCLUDE_FROM_ALL ${BOGATYRI_SOURCES}/cmocka/src/cmocka.c)
set_target_properties(bg_cmocka PROPERTIES C_EXTENSIONS ON COMPILE_OPTIONS -w)
target_compile_definitions(bg_cmocka PUBLIC CMOCKA_STATIC PRIVATE HAVE_SIGNAL_H HAVE_INTTYPES_H)
target_include_directories(bg_cmocka SYSTEM PUBLIC ${BOGATYRI_SOURCES}/cmocka/include)

file(GLOB helpers CONFIGURE_DEPENDS tests/game/*.c tests/game/war/*.c tests/game/war/faults/*.c)
list(FILTER helpers EXCLUDE REGEX "/test_[^/]*\\.c$")
foreach(name IN ITEMS balances driver reply stored testing watch)
    list(APPEND helpers tests/support/${name}.c)
endforeach()
bg_embed_tables(fixed_source tests/data/fixed_balance)
add_executable(pinned_hash EXCLUDE_FROM_ALL tests/game/war/faults/test_same_everywhere.c
    tests/cross/fixed_balance.c ${fixed_source} ${helpers} src/sheets/comparison.c ${objects})
target_include_directories(pinned_hash PRIVATE tests)
target_compile_definitions(pinned_hash PRIVATE _GNU_SOURCE TEST_DATA_DIR="tests/data")
target_compile_options(pinned_hash PRIVATE $<$<C_COMPILER_ID:GNU>:-Wno-clobbered>)
target_link_libraries(pinned_hash PRIVATE bg_cmocka m)

add_executable(first_day EXCLUDE_FROM_ALL examples/c/first_day.c)
target_link_libraries(first_day PRIVATE bogatyri)

if(wasm)
    # Otherwise cmocka defines uintptr_t a second time.
    target_compile_definitions(bg_cmocka PUBLIC _UINTPTR_T)
    set_target_properties(pinned_hash first_day PROPERTIES SUFFIX .cjs)
    # One file, as this loader would ask `fetch` for a second. Optimising the whole is the slow part.
    foreach(program IN ITEMS pinned_hash first_day)
        target_link_options(${program} PRIVATE -O1 -sSINGLE_FILE -sEXIT_RUNTIME -sENVIRONMENT=node)
    endforeach()
endif()
