# shellcheck shell=bash disable=SC2154
# From nothing but a git URL of the last commit. It compiles everything, so `make test` leaves it out.

git clone --quiet "file://$project" clone || exit

builds_the_library_alone() {
    succeeds cmake -S clone -B alone -G Ninja -DBOGATYRI_SERVER=OFF && succeeds cmake --build alone &&
        succeeds cmake --install alone --prefix "$PWD/rules" && [[ ! -e rules/bin ]] &&
        [[ ! -e clone/client/node_modules ]] &&
        succeeds cmake -S clone/examples/c -B example -G Ninja -DCMAKE_PREFIX_PATH="$PWD/rules" &&
        succeeds cmake --build example && succeeds example/first_day
}

installs_and_serves() {
    succeeds make -C clone install PREFIX="$PWD/game" && rm -rf clone &&
        serve game/bin/bogatyri serve --db realm.db && plays_a_turn
}

check 'the library builds and installs alone' builds_the_library_alone
check 'the game installs, and serves once the clone is gone' installs_and_serves
