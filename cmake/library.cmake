# libbogatyri, shared and static: the layers from src/library down, with only the public API in view.
file(STRINGS include/bogatyri/bogatyri.h api_version REGEX "^#define BOGATYRI_API_VERSION ")
string(REGEX MATCH "[0-9]+$" api_version "${api_version}")

set(layers bg_library bg_sheets ${game_layers})
set_target_properties(${layers} PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

# An archive hides nothing by itself, so the layers become one object whose hidden names are local.
set(sealed ${generated_dir}/bogatyri.o)
list(TRANSFORM layers REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)
list(POP_FRONT archives api_archive)
add_custom_command(OUTPUT ${sealed}
    COMMAND ${CMAKE_LINKER} -r -o ${sealed} --whole-archive ${api_archive} --no-whole-archive
        ${whole_game} ${archives}
    COMMAND ${CMAKE_OBJCOPY} --localize-hidden ${sealed}
    DEPENDS ${layers} bg_whole_game ${whole_game}
    COMMENT "Sealing libbogatyri"
    VERBATIM)
add_custom_target(bg_sealed DEPENDS ${sealed})

function(bg_add_public_library name kind exported_name)
    add_library(${name} ${kind} ${sealed})
    add_library(Bogatyri::${exported_name} ALIAS ${name})
    add_dependencies(${name} bg_sealed)
    set_target_properties(${name} PROPERTIES
        OUTPUT_NAME bogatyri EXPORT_NAME ${exported_name} LINKER_LANGUAGE C)
    target_include_directories(${name} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    # Installed files name these as the linker does, not by their paths on the builder's machine.
    target_link_libraries(${name} PRIVATE
        $<BUILD_INTERFACE:PkgConfig::JANSSON> $<BUILD_INTERFACE:${CSV_LIBRARY}>
        $<BUILD_INTERFACE:PkgConfig::ICU> $<INSTALL_INTERFACE:-ljansson> $<INSTALL_INTERFACE:-lcsv>
        $<INSTALL_INTERFACE:-licui18n> $<INSTALL_INTERFACE:-licuuc>)
endfunction()

bg_add_public_library(bogatyri_shared SHARED bogatyri)
bg_add_public_library(bogatyri_static STATIC static)
set_target_properties(bogatyri_shared PROPERTIES
    SOVERSION ${api_version} VERSION ${api_version}.${PROJECT_VERSION})
target_link_options(bogatyri_shared PRIVATE LINKER:--no-undefined)
