# Files built into the binary, as the lists that src/game/embedded.h declares.
set(generated_dir ${PROJECT_BINARY_DIR}/generated)
set(embed_script ${CMAKE_CURRENT_LIST_DIR}/write_embedded.cmake)

# A deleted input has no timestamp to compare, so the list of inputs is an input too.
function(bg_track_inputs variable name)
    set(list_file ${generated_dir}/${name}.inputs)
    file(CONFIGURE OUTPUT ${list_file} CONTENT "@${variable}@" @ONLY)
    set(${variable} ${${variable}} ${list_file} ${embed_script} PARENT_SCOPE)
endfunction()

# The tables in `folder`, as the list bg_NAME_files, where NAME is the folder's own.
function(bg_embed_tables result folder)
    cmake_path(GET folder FILENAME name)
    set(output ${generated_dir}/${name}_files.c)
    file(GLOB inputs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.csv)
    bg_track_inputs(inputs ${name})
    add_custom_command(OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DLIST=bg_${name}_files -DOUTPUT=${output}
            -DPATTERN=${PROJECT_SOURCE_DIR}/${folder}/*.csv -P ${embed_script}
        DEPENDS ${inputs}
        COMMENT "Embedding the ${name}"
        VERBATIM)
    set(${result} ${output} PARENT_SCOPE)
endfunction()

# All of client/ but its tests and what its tools write, and the contract its types come from.
function(bg_list_client_inputs result)
    set(client ${PROJECT_SOURCE_DIR}/client)
    file(GLOB inputs CONFIGURE_DEPENDS LIST_DIRECTORIES false
        ${client}/* ${PROJECT_SOURCE_DIR}/docs/openapi.yaml)
    bg_list_folders(folders client)
    list(REMOVE_ITEM folders node_modules dist test test-results)
    foreach(folder IN LISTS folders)
        file(GLOB_RECURSE files CONFIGURE_DEPENDS ${client}/${folder}/*)
        list(APPEND inputs ${files})
    endforeach()
    list(REMOVE_ITEM inputs ${client}/src/base/api/schema.d.ts ${client}/src/base/api/schema-lists.ts)
    set(${result} ${inputs} PARENT_SCOPE)
endfunction()

function(bg_embed_client result)
    set(output ${generated_dir}/client_files.c)
    set(bundle ${generated_dir}/client)
    set(inputs)
    set(build_bundle)
    if(BOGATYRI_CLIENT)
        bg_list_client_inputs(inputs)
        list(APPEND inputs ${PROJECT_SOURCE_DIR}/scripts/bundle-client.sh)
        if(BOGATYRI_SOLO)
            list(APPEND inputs ${BOGATYRI_SOLO}/build.txt)
        endif()
        set(build_bundle
            COMMAND ${PROJECT_SOURCE_DIR}/scripts/bundle-client.sh ${bundle} ${BOGATYRI_SOLO})
    endif()
    bg_track_inputs(inputs client)
    add_custom_command(OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -E rm -rf ${bundle}
        ${build_bundle}
        COMMAND ${CMAKE_COMMAND} -DLIST=bg_client_files -DINCBIN=ON -DOUTPUT=${output}
            -DPATTERN=${bundle}/* -DSUBFOLDER=${bundle}/solo -P ${embed_script}
        DEPENDS ${inputs}
        COMMENT "Embedding the client"
        VERBATIM)
    set(${result} ${output} PARENT_SCOPE)
endfunction()
