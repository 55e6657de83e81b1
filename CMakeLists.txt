cmake_minimum_required(VERSION 3.25)
project(Bogatyri VERSION 0.1.0 LANGUAGES C)

option(BOGATYRI_CLIENT "Build the browser client into the binary (needs Node)" ON)
option(BOGATYRI_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(BOGATYRI_FUZZ "Build tests/fuzz with libFuzzer (needs clang and BOGATYRI_SANITIZE)" OFF)
set(BOGATYRI_OPTIMISE -O2 CACHE STRING "The level of a build without sanitizers")

include(cmake/compiler.cmake)
include(cmake/libraries.cmake)
include(cmake/targets.cmake)
include(cmake/guard.cmake)
include(cmake/embed.cmake)

# The layers, lowest first. Each links only the one beneath it.
bg_add_rules(bg_core src/core)

bg_list_folders(modules src/modules)
foreach(module IN LISTS modules)
    bg_add_rules(bg_module_${module} src/modules/${module} LINKS bg_core)
    list(APPEND module_libraries bg_module_${module})
endforeach()

bg_embed_balance(balance_source)
bg_add_library(bg_game src/game
    GENERATED ${balance_source}
    DEFINES _POSIX_C_SOURCE=200809L
    LINKS ${module_libraries} bg_core PkgConfig::JANSSON ${CSV_LIBRARY} Iconv::Iconv)

bg_add_library(bg_store src/store
    DEFINES _GNU_SOURCE
    LINKS bg_game PkgConfig::SQLITE PkgConfig::PQ Threads::Threads)

bg_embed_client(client_source)
bg_add_library(bg_server src/server
    GENERATED ${client_source}
    DEFINES _GNU_SOURCE
    LINKS bg_store PkgConfig::EVENT PkgConfig::SODIUM PkgConfig::ICU PkgConfig::ZLIB)

bg_add_library(bg_cli src/cli
    EXCLUDE "/src/cli/main\\.c$"
    DEFINES _GNU_SOURCE
    LINKS bg_server)

file(GLOB main_source CONFIGURE_DEPENDS src/cli/main.c)
if(main_source)
    add_executable(bogatyri ${main_source})
    target_compile_definitions(bogatyri PRIVATE _GNU_SOURCE BG_RELEASE="${PROJECT_VERSION}")
    target_link_libraries(bogatyri PRIVATE bg_cli)
endif()

include(cmake/tests.cmake)
include(cmake/fuzz.cmake)
include(cmake/benchmarks.cmake)
