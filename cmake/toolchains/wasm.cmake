# WebAssembly, by Emscripten. Its clang compiles with the flags that emcc would give it, since
# starting emcc for each file takes longer than the file does. emcc links.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

if(NOT CMAKE_C_COMPILER)
    set(answer OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET OUTPUT_VARIABLE)
    execute_process(COMMAND em-config LLVM_ROOT ${answer} llvm_root)
    execute_process(COMMAND em-config CLANG_ADD_VERSION ${answer} llvm_version)
    execute_process(COMMAND emcc --cflags ${answer} CMAKE_C_FLAGS_INIT)
    find_program(CMAKE_C_COMPILER NAMES clang-${llvm_version} clang
        PATHS ${llvm_root} NO_DEFAULT_PATH REQUIRED)
    find_program(CMAKE_AR emar REQUIRED)
    find_program(CMAKE_RANLIB emranlib REQUIRED)
endif()
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CMAKE_C_COMPILER)
