# Each tests/LAYER/**/test_*.c is one cmocka program, named after its path: core_test_tables.
if(NOT CMOCKA_FOUND)
    return()
endif()
enable_testing()
add_custom_target(tests)

add_library(bg_test_settings INTERFACE)
target_include_directories(bg_test_settings INTERFACE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(bg_test_settings INTERFACE
    _GNU_SOURCE
    PROJECT_DIR="${PROJECT_SOURCE_DIR}"
    TEST_DATA_DIR="${PROJECT_SOURCE_DIR}/tests/data"
    BOGATYRI_BINARY="${PROJECT_BINARY_DIR}/bogatyri")
# Without optimisation, GCC fears for the compound literals around assert_faults.
if(BOGATYRI_OPTIMISE STREQUAL "-O0")
    target_compile_options(bg_test_settings INTERFACE $<$<C_COMPILER_ID:GNU>:-Wno-clobbered>)
endif()
target_link_libraries(bg_test_settings INTERFACE PkgConfig::CMOCKA m)

# The libraries are static, so a test takes from bg_game only the files that it calls.
bg_add_library(bg_test_support tests/support LINKS bg_test_settings bg_sheets)
set_target_properties(bg_test_support PROPERTIES EXCLUDE_FROM_ALL ON)

# Sets `result` to a library of the helper code in tests/`folder` and in the folders above it.
function(bg_test_helpers result folder layer)
    if(folder STREQUAL "")
        set(${result} bg_test_support bg_${layer} PARENT_SCOPE)
        return()
    endif()
    cmake_path(GET folder PARENT_PATH parent)
    bg_test_helpers(libraries "${parent}" ${layer})
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/${folder}/*.c)
    list(FILTER sources EXCLUDE REGEX "/test_[^/]*\\.c$")
    if(sources)
        string(REPLACE "/" "_" name ${folder}_helpers)
        if(NOT TARGET ${name})
            add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources})
            target_link_libraries(${name} PUBLIC ${libraries})
        endif()
        set(libraries ${name})
    endif()
    set(${result} ${libraries} PARENT_SCOPE)
endfunction()

function(bg_add_tests top_folder layer)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/tests
        ${PROJECT_SOURCE_DIR}/tests/${top_folder}/test_*.c)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        string(REGEX REPLACE "\\.c$" "" name ${source})
        string(REPLACE "/" "_" name ${name})
        bg_test_helpers(libraries ${folder} ${layer})
        add_executable(${name} EXCLUDE_FROM_ALL tests/${source})
        target_link_libraries(${name} PRIVATE ${libraries})
        set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY tests)
        if(layer MATCHES "server|cli" AND TARGET bogatyri)
            add_dependencies(${name} bogatyri)
        endif()
        add_dependencies(tests ${name})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES
            TIMEOUT 300
            ENVIRONMENT UBSAN_OPTIONS=print_stacktrace=1)
    endforeach()
endfunction()

bg_add_tests(core core)
bg_add_tests(modules core)
bg_add_tests(game game)
bg_add_tests(store store)
bg_add_tests(server server)
bg_add_tests(cli cli)
bg_add_tests(library library)
bg_add_tests(solo solo)

# It holds the library to the binary.
if(TARGET cli_test_library)
    target_link_libraries(cli_test_library PRIVATE bg_library)
endif()

# These are built against the installed library, or for other systems; this is how clang-tidy
# knows them.
file(GLOB sources CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/examples/c/*.c ${PROJECT_SOURCE_DIR}/tests/cross/*.c)
if(sources)
    add_library(bg_examples OBJECT EXCLUDE_FROM_ALL ${sources})
    target_link_libraries(bg_examples PRIVATE bg_library bg_test_settings)
endif()
