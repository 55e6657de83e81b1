# The layers above the game, and the binary.
# libpq is loaded on first use, so only its header is wanted here.
bg_add_library(bg_store src/store
    INCLUDES ${PQ_INCLUDE_DIRS}
    DEFINES _GNU_SOURCE
    LINKS bg_game PkgConfig::SQLITE Threads::Threads ${CMAKE_DL_LIBS})

# `make solo` compiles this to WebAssembly. Here it is for the tests and the linter.
bg_add_library(bg_solo src/solo LINKS bg_library bg_store)

bg_embed_client(client_source)
bg_add_library(bg_server src/server
    GENERATED ${client_source}
    DEFINES _GNU_SOURCE
    LINKS bg_store PkgConfig::EVENT PkgConfig::SODIUM PkgConfig::ICU PkgConfig::ZLIB
        PkgConfig::CURL PkgConfig::CRYPTO PkgConfig::QRENCODE)

bg_add_library(bg_cli src/cli
    EXCLUDE "/src/cli/main\\.c$"
    DEFINES _GNU_SOURCE
    LINKS bg_server bg_sheets)

file(GLOB main_source CONFIGURE_DEPENDS src/cli/main.c)
if(main_source)
    add_executable(bogatyri ${main_source})
    target_compile_definitions(bogatyri PRIVATE _GNU_SOURCE BG_RELEASE="${PROJECT_VERSION}")
    target_link_libraries(bogatyri PRIVATE bg_whole_game bg_cli)
    # A building or troop type without its row fails the build, and not the first start.
    if(NOT CMAKE_CROSSCOMPILING AND EXISTS ${PROJECT_SOURCE_DIR}/src/game/balance)
        add_custom_command(TARGET bogatyri POST_BUILD
            COMMAND bogatyri balance check ${PROJECT_SOURCE_DIR}/balance > balance.txt
            VERBATIM)
    endif()
endif()
