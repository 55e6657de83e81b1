# The layers from bg_game down as one object, optimised across files, for the rules are mostly calls
# of the core's small functions. Whatever links bg_whole_game first takes nothing from their archives.
# Those keep their machine code for the guard and the tests.
set(game_layers bg_game ${module_libraries} bg_contracts bg_core)
add_library(bg_whole_game INTERFACE)
if(BOGATYRI_SANITIZE OR BOGATYRI_OPTIMISE STREQUAL "-O0" OR NOT CMAKE_C_COMPILER_ID STREQUAL "GNU"
   OR NOT EXISTS ${PROJECT_SOURCE_DIR}/src/game/balance)
    return()
endif()

foreach(layer IN LISTS game_layers)
    target_compile_options(${layer} PRIVATE -flto -ffat-lto-objects)
endforeach()
add_link_options(-fno-lto)

set(whole_game ${generated_dir}/whole_game.o)
list(TRANSFORM game_layers REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)
add_custom_command(OUTPUT ${whole_game}
    COMMAND ${CMAKE_C_COMPILER} -r -flto=auto -flinker-output=nolto-rel -o ${whole_game}
        -Wl,--whole-archive ${archives} -Wl,--no-whole-archive
    DEPENDS ${game_layers}
    COMMENT "Optimising the game as a whole"
    VERBATIM)
add_custom_target(bg_whole_game_object DEPENDS ${whole_game})
add_dependencies(bg_whole_game bg_whole_game_object)
target_link_libraries(bg_whole_game INTERFACE ${whole_game})
