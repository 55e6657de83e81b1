#!/usr/bin/env bash
# fetch-sources.sh DIR: unpacks Debian's sources of the libraries that a cross-build compiles itself,
# as DIR/jansson, DIR/libcsv and DIR/cmocka. It needs no root, and keeps those that are there.
set -euo pipefail

missing=()
for name in jansson libcsv cmocka; do
    [[ -d $1/$name ]] || missing+=("$name")
done
((${#missing[@]} > 0)) || exit 0

fail() {
    echo "$1 Unpack these into a folder, each under its name, and give that as SOURCES=folder: ${missing[*]}" >&2
    exit 1
}

command -v apt-get >/dev/null || fail "This system has no apt."
mkdir -p "$1"
target=$(realpath "$1")
work=$(mktemp -d "$target/.fetching-XXXXXX")
trap 'rm -rf "$work"' EXIT
cd "$work"

# The machine's own archives, asked for sources. Its lists stay as they are.
mkdir -p parts lists/partial
shopt -s nullglob
for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
    [[ -f $list ]] || continue
    sed -E 's/^Types:.*/Types: deb-src/; s/^deb /deb-src /' "$list" >"parts/${list##*/}"
done
apt=(apt-get -qq -o Dir::Etc::sourcelist=/dev/null -o "Dir::Etc::sourceparts=$work/parts"
    -o "Dir::State::lists=$work/lists" -o "Dir::Cache=$work" -o APT::Sandbox::User="$(id -un)")
echo "Fetching with apt the sources of: ${missing[*]}"
# An archive with no sources fails the update, though another may have all we need.
"${apt[@]}" update 2>update.log || true
"${apt[@]}" source "${missing[@]}" >source.log 2>&1 || {
    cat update.log source.log >&2
    fail "apt could not fetch the sources."
}
for name in "${missing[@]}"; do
    mv "$name"-*/ "$target/$name"
done
