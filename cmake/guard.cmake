# A library of rules: the core, the contracts or a module. The guard checks each source as it is compiled and the
# objects before they are archived, so code that it refuses never reaches a binary.
set(guard_dir ${PROJECT_SOURCE_DIR}/scripts/guard)
file(GLOB guard_files ${guard_dir}/*)

function(bg_add_rules name folder)
    bg_add_library(${name} ${folder} ${ARGN})
    get_target_property(sources ${name} SOURCES)
    if(NOT sources)
        return()
    endif()

    set_property(SOURCE ${sources} PROPERTY OBJECT_DEPENDS ${guard_files})
    set_property(TARGET ${name} PROPERTY
        C_COMPILER_LAUNCHER ${guard_dir}/compile.sh ${PROJECT_SOURCE_DIR} ${folder})

    # Sanitizers add calls and writable data of their own to every object.
    if(BOGATYRI_SANITIZE)
        # For scripts/coverage.sh.
        if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
            target_compile_options(${name} PRIVATE --coverage)
            target_link_options(${name} INTERFACE --coverage)
        endif()
        return()
    endif()
    set(beneath)
    foreach(layer IN ITEMS bg_core bg_contracts)
        if(layer STREQUAL name)
            break()
        endif()
        get_target_property(layer_sources ${layer} SOURCES)
        if(layer_sources)
            list(APPEND beneath $<TARGET_FILE:${layer}>)
        endif()
    endforeach()
    add_custom_command(TARGET ${name} PRE_LINK
        COMMAND ${guard_dir}/link.sh ${PROJECT_SOURCE_DIR} ${folder} ${beneath} --
            $<TARGET_OBJECTS:${name}>
        COMMAND_EXPAND_LISTS
        VERBATIM)
endfunction()
