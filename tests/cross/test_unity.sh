# shellcheck shell=bash disable=SC2154
# The Unity package, as far as it can be tried without Unity.

package=$build/unity
binding=$package/Runtime/Bogatyri.cs
dll=$package/Plugins/Windows/x86_64/bogatyri.dll
linux=$package/Plugins/Linux/x86_64

declared() {
    sed -n 's/^BOGATYRI_API [^(]*\(bogatyri_[a-z_]*\)(.*/\1/p' "$project/include/bogatyri/bogatyri.h" | sort
}

dll_stands_alone() {
    x86_64-w64-mingw32-objdump -p "$dll" >headers &&
        succeeds diff <(printf '%s\n' KERNEL32.dll msvcrt.dll) <(sed -n 's/.*DLL Name: //p' headers | sort) &&
        succeeds diff <(declared) <(sed -n '/Name Pointer\] Table/,/^$/s/^\t\[ *[0-9]*\] //p' headers | sort)
}

# stands_alone FOLDER
stands_alone() {
    local library=$package/Plugins/Linux/$1/libbogatyri.so
    succeeds diff <(declared) <(nm --dynamic --defined-only --format=just-symbols "$library" | sort) &&
        succeeds readelf --dynamic "$library" && said 'NEEDED.*libc\.so' &&
        ! grep NEEDED "$scratch/output" | grep -Evq 'libc\.so|ld-linux'
}

every_asset_has_its_own_id() {
    local assets
    assets=$(find "$package" -mindepth 1 -name '*~' -prune -o ! -name '*.meta' -print | wc -l)
    succeeds node -p "require('$package/package.json').version" && said '^[0-9]+\.[0-9]+\.[0-9]+$' &&
        (($(grep -rh --include='*.meta' '^guid: ' "$package" | sort -u | wc -l) == assets))
}

sample_plays() {
    succeeds mcs -langversion:7 -warnaserror -out:Sample.exe "$binding" \
        "$package/Samples~/FirstTown/FirstTown.cs" "$project/tests/cross/UnityEngine.cs" &&
        succeeds env LD_LIBRARY_PATH="$linux" mono Sample.exe &&
        said '^building_placed: ' && said '"housing_cap":827' &&
        succeeds env LD_LIBRARY_PATH="$linux" mono Sample.exe && said '^\{"now":30,'
}

plays_on_dotnet() {
    cp "$project"/examples/csharp/FirstDay.* . &&
        succeeds cc "$project/examples/c/first_day.c" -I"$project/include" -L"$linux" -lbogatyri -o first_day &&
        succeeds env DOTNET_CLI_TELEMETRY_OPTOUT=1 dotnet build FirstDay.csproj --source "$PWD" \
            --disable-build-servers -warnaserror -p:Binding="$binding" -o out &&
        succeeds diff <(LD_LIBRARY_PATH=$linux ./first_day) <(LD_LIBRARY_PATH=$linux dotnet out/FirstDay.dll 2>&1) &&
        succeeds env LD_LIBRARY_PATH="$linux" dotnet out/FirstDay.dll && said '^loaded: '
}

check "the DLL exports the header, and needs only Windows' own" dll_stands_alone
check 'the library for x86-64 exports the header, and needs only libc' stands_alone x86_64
check 'so does that for ARM64' stands_alone ARM64
check 'the package has a version, and each asset an id of its own' every_asset_has_its_own_id
check 'the sample plays with a balance given as text, and goes on from its save' sample_plays
if command -v dotnet >/dev/null; then
    check 'the C# example prints on .NET what the C example does' plays_on_dotnet
else
    echo "skip $suite: the C# example on .NET, as there is no dotnet on the PATH"
fi
