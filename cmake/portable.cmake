# libbogatyri for any system that has a C compiler, with Jansson and libcsv inside it. It reads no
# folder, and so needs neither POSIX nor ICU. The guard is left to the native build.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "wasm32")
    set(wasm ON)
    set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
    # Debian's emcc finds the modules of its own scripts only under Debian's Node.
    set(CMAKE_C_LINK_EXECUTABLE "env NODE_PATH=/usr/share/nodejs emcc ${BOGATYRI_OPTIMISE} \
-sWASM_BIGINT -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=5MB -sDYNAMIC_EXECUTION=0 \
<LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")
elseif(MINGW)
    # The compiler would check formats as Microsoft's printf reads them, but C99's is the one linked.
    add_compile_options(-Wno-format)
    add_compile_definitions(__USE_MINGW_ANSI_STDIO=1)
    add_link_options(-static)
endif()

function(bg_need_source file)
    if(NOT EXISTS ${BOGATYRI_SOURCES}/${file})
        message(FATAL_ERROR "${BOGATYRI_SOURCES}/${file} is missing; scripts/fetch-sources.sh fetches it.")
    endif()
endfunction()

bg_need_source(jansson/src/jansson_config.h.in)
bg_need_source(libcsv/libcsv.c)
set(json_inline inline)
set(json_have_long_long 1)
set(json_have_localeconv 1)
set(json_have_atomic_builtins 1)
set(json_have_sync_builtins 0)
configure_file(${BOGATYRI_SOURCES}/jansson/src/jansson_config.h.in
    ${generated_dir}/jansson/jansson_config.h @ONLY)
file(CONFIGURE OUTPUT ${generated_dir}/jansson/jansson_private_config.h CONTENT "\
#define HAVE_STDINT_H 1
#define HAVE_UNISTD_H 1
#define HAVE_ATOMIC_BUILTINS 1
#define INITIAL_HASHTABLE_ORDER 3
")
file(GLOB sources ${BOGATYRI_SOURCES}/jansson/src/*.c)
add_library(bg_parsers OBJECT ${sources} ${BOGATYRI_SOURCES}/libcsv/libcsv.c)
set_target_properties(bg_parsers PROPERTIES C_EXTENSIONS ON)
target_compile_options(bg_parsers PRIVATE -w -fmacro-prefix-map=${BOGATYRI_SOURCES}/=)
target_compile_definitions(bg_parsers PRIVATE HAVE_CONFIG_H)
include_directories(SYSTEM
    ${BOGATYRI_SOURCES}/jansson/src ${generated_dir}/jansson ${BOGATYRI_SOURCES}/libcsv)
include_directories(include)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS
    src/core/*.c src/contracts/*.c src/modules/*.c src/game/*.c src/library/*.c)
bg_embed_tables(balance_source balance)
add_library(bg_rules OBJECT ${sources} ${balance_source})
target_compile_definitions(bg_rules PRIVATE BG_RELEASE="${PROJECT_VERSION}" BOGATYRI_EXPORTS)
set(objects $<TARGET_OBJECTS:bg_rules> $<TARGET_OBJECTS:bg_parsers>)

# Unity links the library into the program itself on the web and on iOS.
if(wasm OR IOS)
    add_library(bogatyri STATIC ${objects})
else()
    add_library(bogatyri SHARED ${objects})
endif()
if(WIN32)
    set_target_properties(bogatyri PROPERTIES PREFIX "")
endif()

if(wasm)
    include(cmake/solo.cmake)
endif()
if(EXISTS ${BOGATYRI_SOURCES}/cmocka)
    include(cmake/portable_tests.cmake)
endif()
