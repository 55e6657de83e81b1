#!/usr/bin/env bash
# unity-package.sh BUILD SOURCES: lays the libraries that build-for.sh made out as the package BUILD/unity.
set -euo pipefail
cd "$(dirname "$0")/.."

build=$1 sources=$2 package=$1/unity
rm -rf "$package"
cp -R bindings/unity "$package"
cp bindings/csharp/Bogatyri.cs "$package/Runtime"
cp LICENSE "$package/LICENSE.md"
cp CHANGELOG.md "$package"
install -D -m 644 -t "$package/Documentation~" docs/{embedding.md,openapi.yaml} include/bogatyri/bogatyri.h
sed -i "s/RELEASE/$(sed -n 's/^project(Bogatyri VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)/" \
    "$package/package.json"
{
    printf 'The libraries in Plugins have Jansson and libcsv inside them.\n\n# Jansson\n\n'
    cat "$sources/jansson/LICENSE"
    printf '\n# libcsv\n\n'
    cat "$sources/libcsv/COPYING.LESSER"
} >"$package/Third Party Notices.md"

# Unity reads no file of a package that has no .meta. An id follows from the path, so it never changes.
meta() {
    printf 'fileFormatVersion: 2\nguid: %s\n' "$(printf 'bogatyri/%s' "$1" | md5sum | cut -c1-32)"
}

# platform GROUP NAME ENABLED [SETTING...]
platform() {
    printf '  - first:\n      %s: %s\n    second:\n      enabled: %s\n      settings:\n' "$1" "$2" "$3"
    printf '        %s\n' "${@:4}"
}

# plugin FILE FOLDER GROUP NAME CPU [EDITOR_OS]
plugin() {
    local path=Plugins/$2/${1##*/}
    install -D -m 644 "$build/$1" "$package/$path"
    {
        meta "$path"
        printf 'PluginImporter:\n  serializedVersion: 2\n  platformData:\n'
        platform Any '' 0 "CPU: $5"
        platform "$3" "$4" 1 "CPU: $5"
        [[ -z ${6:-} ]] || platform Editor Editor 1 "CPU: $5" "OS: $6" 'DefaultValueInitialized: true'
    } >"$package/$path.meta"
}

plugin windows/bogatyri.dll Windows/x86_64 Standalone Win64 x86_64 Windows
plugin linux/libbogatyri.so Linux/x86_64 Standalone Linux64 x86_64 Linux
plugin arm64/libbogatyri.so Linux/ARM64 EmbeddedLinux EmbeddedLinux ARM64
plugin wasm/libbogatyri.a WebGL WebGL WebGL AnyCPU

cd "$package"
mapfile -t paths < <(find . -mindepth 1 -name '*~' -prune -o ! -name '*.meta' -printf '%P\n')
for path in "${paths[@]}"; do
    [[ ! -e $path.meta ]] || continue
    meta "$path" >"$path.meta"
    [[ ! -d $path ]] || echo 'folderAsset: yes' >>"$path.meta"
done
echo "Wrote $package"
