# shellcheck shell=bash disable=SC2016
# The set-up script sees only bin/: a few real tools, and fakes that note their calls in $CALLS.

export CALLS=$PWD/calls FAKES=$PWD/bin
put client/package-lock.json '{"version": 1}'

# machine USER_ID: a Debian with everything installed but the client's packages.
machine() {
    rm -rf bin client/node_modules
    mkdir bin
    local tool
    for tool in bash env dirname cmp cp mkdir; do
        ln -s "$(command -v "$tool")" bin/
    done
    put_program bin/cc
    for tool in nm cmake ninja pkg-config clang-format clang-tidy chromium initdb dpkg-shlibdeps mcs \
        nginx caddy zbarimg curl openssl man faketime firefox-esr WebKitWebDriver Xvfb; do
        cp bin/cc "bin/$tool"
    done
    put_program bin/id "echo $1"
    put_program bin/node 'echo v18.19.0'
    put_program bin/npm 'echo "npm $1" >>"$CALLS"; mkdir -p node_modules'
    put_program bin/sudo 'printf "sudo " >>"$CALLS"; exec "$@"'
    put_program bin/apt-get 'shift 3; echo "apt-get $*" >>"$CALLS"'
    lacks_library none
}

lacks_library() {
    put_program bin/dpkg-query "[ \"\$3\" = $1 ] && echo not-installed || echo installed"
}

setup() {
    : >"$CALLS"
    PATH=$FAKES scripts/setup.sh "$1"
}

# called CALL...: these were the calls, and no others.
called() {
    diff <(printf '%s\n' "$@" | sed '/^$/d') "$CALLS" >>"$scratch/output"
}

INSTALL='apt-get install --yes --no-install-recommends'

installs_what_running_lacks() {
    machine 0 && rm bin/{ninja,chromium,clang-tidy} && lacks_library libcsv-dev &&
        succeeds setup run && said 'Installing with apt: ninja-build libcsv-dev$' &&
        called 'apt-get update' "$INSTALL ninja-build libcsv-dev" 'npm ci'
}

installs_what_testing_lacks() {
    machine 0 && rm bin/{chromium,clang-tidy} && lacks_library libcmocka-dev && succeeds setup test &&
        called 'apt-get update' "$INSTALL libcmocka-dev clang-tidy chromium" 'npm ci'
}

installs_postgresql_without_a_cluster() {
    machine 0 && rm bin/initdb && put_program bin/install 'read -r line; echo "$line" >>"$CALLS"' &&
        put_program bin/rm 'echo "rm ${2##*/}" >>"$CALLS"' && POSTGRESQL_BIN=$FAKES succeeds setup test &&
        called 'apt-get update' 'create_main_cluster = false' "$INSTALL postgresql" \
            'rm bogatyri-setup.conf' 'npm ci'
}

# The copy of the script is kept from finding a real nginx in /usr/sbin.
installs_proxies_without_starting_them() {
    machine 0 && rm bin/{nginx,caddy} && ln -s "$(command -v install)" "$(command -v rm)" bin/ &&
        sed -i 's|PATH=$PATH:/usr/sbin ||' scripts/setup.sh &&
        put_program bin/sh 'echo "$2" >>"$CALLS"' &&
        put_program bin/apt-get '[ "$4" = update ] || for each in nginx caddy; do
            ./policy $each start; echo "$?" >>"$CALLS"; done' &&
        SERVICE_POLICY=$PWD/policy succeeds setup test && [[ ! -e policy ]] &&
        called 101 101 'invoke-rc.d nginx stop; update-rc.d nginx disable' \
            '! command -v systemctl >/dev/null || systemctl disable --now caddy' 'npm ci'
}

uses_sudo() {
    machine 1000 && rm bin/cmake && succeeds setup run &&
        called 'sudo apt-get update' "sudo $INSTALL cmake" 'npm ci'
}

explains_without_sudo() {
    machine 1000 && rm bin/{cmake,sudo} && fails setup run && said 'apt-get install cmake$' && called
}

keeps_an_npm_from_elsewhere() {
    machine 0 && lacks_library npm && succeeds setup run && called 'npm ci'
}

installs_npm_where_there_is_none() {
    machine 0 && mv bin/npm bin/packaged-npm &&
        put_program bin/apt-get 'cp "$FAKES/packaged-npm" "$FAKES/npm"' &&
        succeeds setup run && said 'Installing with apt: npm$' && called 'npm ci'
}

is_silent_the_second_time() {
    machine 1000 && succeeds setup test && succeeds setup test && ! said . && called
}

follows_the_lock_file() {
    machine 0 && succeeds setup run && put client/package-lock.json '{"version": 2}' &&
        succeeds setup run && called 'npm ci'
}

retries_a_failed_npm() {
    machine 0 && put_program bin/npm 'mkdir -p node_modules; exit 1' &&
        fails setup run && fails setup run && said 'npm could not install'
}

stops_when_apt_fails() {
    machine 0 && rm bin/cmake && put_program bin/apt-get 'exit 100' &&
        fails setup run && said 'apt could not install: cmake' && called
}

refuses_an_old_node() {
    machine 0 && put_program bin/node 'echo v16.20.0' &&
        fails setup run && said 'needs Node 18 or newer.*v16.20.0' && called
}

lists_needs_elsewhere() {
    machine 0 && rm bin/{apt-get,dpkg-query,ninja} &&
        put_program bin/cc 'read -r line; [ "$line" != "#include <sodium.h>" ]' &&
        fails setup run && said '  ninja ' && said '  sodium.h ' && ! said 'cmake|zlib' && called
}

goes_on_elsewhere() {
    machine 0 && rm bin/{apt-get,dpkg-query} && succeeds setup test && called 'npm ci'
}

installs_what_fuzzing_lacks() {
    machine 0 && rm bin/{node,npm} && lacks_library libclang-rt-14-dev && succeeds setup soak && called &&
        succeeds setup clang && called 'apt-get update' "$INSTALL clang libclang-rt-14-dev"
}

check 'running installs only what it lacks, and says so' installs_what_running_lacks
check 'testing adds its own tools' installs_what_testing_lacks
check 'PostgreSQL is installed without a cluster' installs_postgresql_without_a_cluster
check 'nginx and Caddy are installed, and never started' installs_proxies_without_starting_them
check 'fuzzing adds clang, and needs no Node' installs_what_fuzzing_lacks
check 'a user who is not root goes through sudo' uses_sudo
check 'without sudo it gives the command for root' explains_without_sudo
check "an npm from elsewhere is not replaced by Debian's" keeps_an_npm_from_elsewhere
check "Debian's npm is installed where there is none" installs_npm_where_there_is_none
check 'a second run is silent and calls nothing' is_silent_the_second_time
check 'a changed lock file is installed again' follows_the_lock_file
check 'a failed npm install is not taken for done' retries_a_failed_npm
check "apt's failure stops the set-up" stops_when_apt_fails
check 'an old Node is named' refuses_an_old_node
check 'another system gets a list of what it lacks' lists_needs_elsewhere
check 'another system that lacks nothing goes on' goes_on_elsewhere
