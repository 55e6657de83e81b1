#!/usr/bin/env bash
# build-for.sh SYSTEM TARGET...: builds targets of cmake/portable.cmake in $BUILD/SYSTEM, with the
# libraries' sources in $SOURCES. SYSTEM has a file in cmake/toolchains.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/fetch-sources.sh "$SOURCES"
cmake -S . -B "$BUILD/$1" -G Ninja --log-level=WARNING --toolchain "cmake/toolchains/$1.cmake" \
    -DBOGATYRI_SOURCES="$(realpath "$SOURCES")" -DBOGATYRI_SOLO="$(realpath -m "$BUILD/solo")" \
    --no-warn-unused-cli >/dev/null
cmake --build "$BUILD/$1" --target "${@:2}"
