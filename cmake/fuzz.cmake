# Each tests/fuzz/fuzz_NAME.c is the libFuzzer program fuzz/NAME of the build folder. Without
# BOGATYRI_FUZZ they cannot be linked, but are still known to clang-tidy.
file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/fuzz/fuzz_*.c)
if(NOT CMOCKA_FOUND OR NOT sources)
    return()
endif()

add_library(bg_fuzz_harness STATIC EXCLUDE_FROM_ALL tests/fuzz/harness.c)
target_link_libraries(bg_fuzz_harness PUBLIC game_war_faults_helpers bg_server)

function(bg_add_fuzz_program name)
    add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${ARGN})
    target_link_libraries(fuzz_${name} PRIVATE bg_fuzz_harness)
    set_target_properties(fuzz_${name} PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY fuzz)
endfunction()

bg_add_fuzz_program(seeds tests/fuzz/seeds.c)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    string(REGEX REPLACE "^fuzz_" "" name ${name})
    bg_add_fuzz_program(${name} ${source})
    if(BOGATYRI_FUZZ)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    endif()
endforeach()
