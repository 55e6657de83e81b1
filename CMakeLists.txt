cmake_minimum_required(VERSION 3.25)
project(Bogatyri VERSION 0.1.0 LANGUAGES C)

option(BOGATYRI_SERVER "Build the program; OFF builds only libbogatyri" ON)
option(BOGATYRI_CLIENT "Build the browser client into the binary (needs Node)" ON)
option(BOGATYRI_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(BOGATYRI_FUZZ "Build tests/fuzz with libFuzzer (needs clang and BOGATYRI_SANITIZE)" OFF)
set(BOGATYRI_OPTIMISE -O2 CACHE STRING "The level of a build without sanitizers")
set(BOGATYRI_SOLO "" CACHE PATH "The site of `make solo`, for the server to offer; or none")
set(BOGATYRI_SOURCES "" CACHE PATH
    "A folder with jansson/ and libcsv/. With it the library is built whole, for any system")

include(cmake/compiler.cmake)
include(cmake/targets.cmake)
include(cmake/embed.cmake)
if(BOGATYRI_SOURCES)
    include(cmake/portable.cmake)
    return()
endif()
include(cmake/libraries.cmake)
include(cmake/guard.cmake)

# The layers, lowest first. Each links only the one beneath it.
bg_add_rules(bg_core src/core)
bg_add_rules(bg_contracts src/contracts LINKS bg_core)

bg_list_folders(modules src/modules)
foreach(module IN LISTS modules)
    bg_add_rules(bg_module_${module} src/modules/${module} LINKS bg_contracts)
    list(APPEND module_libraries bg_module_${module})
endforeach()

bg_embed_tables(balance_source balance)
bg_add_library(bg_game src/game
    GENERATED ${balance_source}
    LINKS ${module_libraries} bg_contracts PkgConfig::JANSSON ${CSV_LIBRARY})

include(cmake/whole_game.cmake)

bg_add_library(bg_sheets src/sheets DEFINES _POSIX_C_SOURCE=200809L LINKS bg_game PkgConfig::ICU)

bg_add_library(bg_library src/library
    INCLUDES include
    DEFINES BG_RELEASE="${PROJECT_VERSION}" BG_READS_FOLDERS
    LINKS bg_sheets)

if(BOGATYRI_SERVER)
    include(cmake/program.cmake)
    include(cmake/tests.cmake)
    include(cmake/fuzz.cmake)
    include(cmake/benchmarks.cmake)
endif()

# A sanitized build is for tests alone, and the build's own tests have no src/library.
if(NOT BOGATYRI_SANITIZE AND EXISTS ${PROJECT_SOURCE_DIR}/src/library)
    include(cmake/library.cmake)
    include(cmake/install.cmake)
endif()
