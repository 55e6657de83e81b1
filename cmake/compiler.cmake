set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include_directories(${PROJECT_SOURCE_DIR}/src)

add_compile_options(
    -g -Werror -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes
    -Wold-style-definition -Wvla -Wformat=2 -Wundef -Wpointer-arith -Wimplicit-fallthrough
    -Wdate-time
    # An initialiser that leaves fields out means zero.
    -Wno-missing-field-initializers
    # Schemas and help pages are long literals.
    -Wno-overlength-strings
    # __FILE__ names a file of the project, not a folder of the builder's machine.
    -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)

# NDEBUG is never defined: the binary that ships keeps the assertions it was tested with.
if(BOGATYRI_SANITIZE)
    add_compile_options(
        -O1 -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
elseif(BOGATYRI_SOURCES)
    # The hardening below needs glibc and ELF.
    add_compile_options(${BOGATYRI_OPTIMISE} -g0)
else()
    add_compile_options(${BOGATYRI_OPTIMISE} -fstack-protector-strong)
    # libc checks buffers' sizes only in optimised code. Some compilers define their own level.
    if(NOT BOGATYRI_OPTIMISE STREQUAL "-O0")
        add_compile_options(-U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2)
    endif()
    add_link_options(LINKER:-z,relro,-z,now LINKER:--as-needed)
endif()
if(BOGATYRI_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
