#!/usr/bin/env bash
# run.sh BUILD_DIR [NAME...]: runs tests/install/test_NAME.sh against what BUILD_DIR installs.
# Nothing is put outside a temporary folder, and servers listen only on loopback.
# shellcheck source=tests/build/harness.bash
source "$(dirname "$0")/../build/harness.bash"

build=$(realpath "$1")
shift
(($#)) || set -- package library nginx caddy
unset "${!BOGATYRI_@}"
PATH=$PATH:/usr/sbin

prefix=$scratch/prefix
cmake --install "$build" --prefix "$prefix" >/dev/null || exit

# Enters a suite's own folder. What the suite leaves running is stopped with it.
enter() {
    trap 'jobs -pr | xargs -r kill; wait' EXIT
    mkdir "$scratch/$1" && cd "$scratch/$1" || return
}

# soon COMMAND...: waits up to half a minute for it to succeed.
soon() {
    local deadline=$((SECONDS + 30))
    until succeeds "$@"; do
        ((SECONDS < deadline)) || return
        sleep 0.05
    done
}

# serve COMMAND...: starts a server on a free port, and sets `server` and `url`.
serve() {
    : >server.log
    BOGATYRI_LISTEN=127.0.0.1:0 "$@" >server.log 2>&1 &
    server=$!
    soon grep -q '^Bogatyri is at ' server.log || ! succeeds cat server.log || return
    url=$(sed -n 's/^Bogatyri is at //p' server.log)
}

stop() {
    kill "$server" && wait "$server"
}

# ask PATH [CURL_ARGUMENT...]: a request to `url`, whose headers and body are kept for `said`.
ask() {
    succeeds curl --silent --show-error --include --noproxy '*' --max-time 30 "${@:2}" "$url$1"
}

register() {
    ask /api/v1/register --json '{"name":"Илья","password":"three roads"}' "$@" &&
        token=$(sed -n 's/.*"token":"\([^"]*\)".*/\1/p' "$scratch/output") && [[ $token ]]
}

HOUSE='{"type":"house","x":2,"y":2}'

has_the_house() {
    ask /api/v1/views/city --oauth2-bearer "$token" && said '"name":"Илья"' &&
        said '"type":"house","level":1,"x":2,"y":2'
}

plays_a_turn() {
    ask / && said '^HTTP/1.1 200' && said '<script' && register &&
        ask /api/v1/commands/build --oauth2-bearer "$token" --json "$HOUSE" &&
        said '"building":[0-9]+' && has_the_house
}

suites=("${@/#/$project/tests/install/test_}")
run_suites install enter "${suites[@]/%/.sh}"
