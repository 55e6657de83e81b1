# shellcheck shell=bash disable=SC2154,SC2046
# libbogatyri as an engineer gets it, from an installed tree that has since been moved.

cp -a "$prefix" moved
lib=$(dirname "$(find "$PWD/moved" -name libbogatyri.so)")
header=moved/include/bogatyri/bogatyri.h
binding=moved/share/bogatyri/csharp/Bogatyri.cs
examples=moved/share/doc/bogatyri/examples
export PKG_CONFIG_PATH=$lib/pkgconfig

declared() {
    sed -n 's/^BOGATYRI_API [^(]*\(bogatyri_[a-z_]*\)(.*/\1/p' $header | sort
}

# exports_only_the_api FILE NM_FLAG
exports_only_the_api() {
    succeeds diff <(declared) <(nm "$2" --defined-only --format=just-symbols "$lib/$1" | sort)
}

needs_little() {
    succeeds readelf --dynamic "$lib/libbogatyri.so" && said 'soname: \[libbogatyri\.so\.1\]' &&
        ! said 'RUNPATH|RPATH' &&
        succeeds diff <(printf '%s\n' libc libcsv libicui18n libicuuc libjansson) \
            <(objdump -p "$lib/libbogatyri.so" | awk -F'[ .]+' '/NEEDED/ { print $3 }' | sort) &&
        succeeds nm --dynamic --undefined-only "$lib/libbogatyri.so" &&
        ! said ' (socket|connect|getaddrinfo|getenv|time|clock_gettime|exit|pthread_create)@'
}

has_no_globals() {
    succeeds size -A "$lib/libbogatyri.a" && said '^\.text' && ! said '^\.t?(data|bss)(\.rel|\.rel\.local)? +[1-9]'
}

builds_by_pkg_config() {
    succeeds cc -std=c99 -Wall -Wextra -Wpedantic -Werror $examples/c/first_day.c \
        $(pkg-config --cflags --libs bogatyri) -o first_day &&
        succeeds env LD_LIBRARY_PATH="$lib" ./first_day && cp "$scratch/output" expected &&
        said '^refused: cells_taken: ' && said '^building_placed: ' &&
        said '^city: \{"now":86400,.*"name":"Илья Муромец"' && said '^battle: \{"winner"' &&
        said "^loaded: $(sed -n 's/^saved: //p' expected)$"
}

prints_the_same() {
    succeeds diff expected <("$@" 2>&1)
}

builds_by_find_package() {
    succeeds cmake -S $examples/c -B found -G Ninja -DCMAKE_PREFIX_PATH="$PWD/moved" &&
        succeeds cmake --build found && prints_the_same found/first_day &&
        prints_the_same found/first_day_static &&
        succeeds ldd found/first_day_static && ! said libbogatyri
}

builds_in_csharp() {
    succeeds mcs -langversion:7 -warnaserror -out:"$1.exe" "$2" $binding
}

plays_in_csharp() {
    builds_in_csharp FirstDay $examples/csharp/FirstDay.cs &&
        prints_the_same env LC_ALL=C LD_LIBRARY_PATH="$lib" mono FirstDay.exe
}

binding_holds() {
    succeeds diff <(declared) <(sed -n 's/.* extern .* \(bogatyri_[a-z_]*\)(.*/\1/p' $binding | sort) &&
        builds_in_csharp Binding "$project/tests/install/Binding.cs" &&
        succeeds env LD_LIBRARY_PATH="$lib" mono Binding.exe "$(pkg-config --modversion bogatyri)"
}

# The tests from a clone compile it; here it is enough that the build asks for nothing more.
configures_alone() {
    mkdir only && pkg-config --path jansson icu-uc icu-i18n | xargs cp -t only &&
        succeeds env PKG_CONFIG_PATH= PKG_CONFIG_LIBDIR="$PWD/only" \
            cmake -S "$project" -B alone -G Ninja -DBOGATYRI_SERVER=OFF &&
        succeeds ninja -C alone -t commands && said 'libbogatyri\.so' &&
        ! said 'src/(server|store|cli)/|bundle-client'
}

check 'the shared library exports the header and nothing else' \
    exports_only_the_api libbogatyri.so --dynamic
check 'so does the static one' exports_only_the_api libbogatyri.a --extern-only
check 'it needs no network, database or clock' needs_little
check 'it has no writable globals' has_no_globals
check 'the C example builds by pkg-config, and plays' builds_by_pkg_config
check 'and by find_package, shared and static' builds_by_find_package
check 'the C# example prints the same' plays_in_csharp
check 'the C# binding has every call, and is safe to misuse' binding_holds
check "the library's build needs none of the server's libraries, nor Node" configures_alone
