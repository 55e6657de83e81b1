# The game that is played alone: src/solo as a WebAssembly module, and the site around it.
file(GLOB sources CONFIGURE_DEPENDS src/solo/*.c)
add_executable(solo_rules EXCLUDE_FROM_ALL ${sources} src/store/batch.c ${objects})
set_target_properties(solo_rules PROPERTIES OUTPUT_NAME rules SUFFIX .js)
target_compile_definitions(solo_rules PRIVATE _GNU_SOURCE)

# The module exports what the header declares.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/solo/solo.h)
file(READ src/solo/solo.h header)
string(REGEX MATCHALL "bg_solo_[a-z_]+\\(" exports "${header}")
list(TRANSFORM exports REPLACE "(.+)\\(" "_\\1")
list(JOIN exports "," exports)
target_link_options(solo_rules PRIVATE -sEXPORTED_FUNCTIONS=${exports},_malloc,_free
    -sMODULARIZE -sENVIRONMENT=worker -sFILESYSTEM=0 --no-entry)

if(BOGATYRI_SOLO)
    bg_list_client_inputs(inputs)
    bg_track_inputs(inputs solo)
    add_custom_command(OUTPUT ${BOGATYRI_SOLO}/build.txt
        COMMAND ${CMAKE_COMMAND} -E env OUT_DIR=${BOGATYRI_SOLO} RULES_DIR=${PROJECT_BINARY_DIR}
            npm run --silent build
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/client
        DEPENDS ${inputs} solo_rules NOTICE.md
        COMMENT "Writing the solo site"
        VERBATIM)
    add_custom_target(site DEPENDS ${BOGATYRI_SOLO}/build.txt)
endif()
