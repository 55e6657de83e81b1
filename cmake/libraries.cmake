# System libraries. scripts/setup.sh names the Debian package of each.
macro(bg_need_modules name)
    pkg_check_modules(${name} IMPORTED_TARGET ${ARGN})
    bg_need(${name}_FOUND "${ARGN}")
endmacro()

function(bg_need found what)
    if(NOT ${found})
        list(JOIN what " or " what)
        message(FATAL_ERROR "${what} is missing; 'make setup' installs it.")
    endif()
endfunction()

find_package(PkgConfig)
bg_need(PKG_CONFIG_FOUND pkg-config)
find_library(CSV_LIBRARY csv)
bg_need(CSV_LIBRARY libcsv)
bg_need_modules(JANSSON jansson)
bg_need_modules(ICU icu-uc icu-i18n)
if(NOT BOGATYRI_SERVER)
    return()
endif()

find_package(Threads REQUIRED)
bg_need_modules(SQLITE sqlite3)
bg_need_modules(PQ libpq)
bg_need_modules(EVENT libevent libevent_pthreads)
bg_need_modules(SODIUM libsodium)
bg_need_modules(ZLIB zlib)

# Only the tests need cmocka; the game builds without it.
pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)
