# shellcheck shell=bash
# A machine without the libraries, which CMake is told to look for in an empty folder.

mkdir empty
put CMakeLists.txt 'cmake_minimum_required(VERSION 3.25)' 'project(bare C)' \
    'include(cmake/libraries.cmake)'

names_the_cure() {
    fails env PKG_CONFIG_LIBDIR="$PWD/empty" cmake -S . -B "build-$1" -G Ninja "${@:2}" &&
        said "$1 is missing; 'make setup' installs it"
}

check 'a missing library says to run make setup' names_the_cure libcsv \
    -DCMAKE_FIND_ROOT_PATH="$PWD/empty" -DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY
check 'so does one that pkg-config lacks' names_the_cure jansson
