#!/usr/bin/env bash
# setup.sh run|test|package|client|soak|clang|bench|solo|cross|same: installs what is missing for
# running the game, for testing it, for making its .deb, only the client's npm packages, for the C tests
# alone, for those under clang and libFuzzer, for the benchmarks, or for the last three of make's
# targets. It is silent when nothing is missing.
set -euo pipefail
cd "$(dirname "$0")/.."

# Debian package, then the command or the header that it is wanted for.
C_NEEDS=(
    gcc:cc binutils:nm libc6-dev:stdio.h cmake:cmake ninja-build:ninja pkg-config:pkg-config
    libevent-dev:event2/http.h libjansson-dev:jansson.h libsqlite3-dev:sqlite3.h
    libsodium-dev:sodium.h libicu-dev:unicode/uspoof.h libcsv-dev:csv.h zlib1g-dev:zlib.h
    libpq-dev:libpq-fe.h libcurl4-openssl-dev:curl/curl.h libssl-dev:openssl/evp.h
    libqrencode-dev:qrencode.h
)
# Debian's npm conflicts with Node from elsewhere, which brings an npm of its own.
RUN_NEEDS=("${C_NEEDS[@]}" nodejs:node npm:npm)
PACKAGE_NEEDS=(dpkg-dev:dpkg-shlibdeps)
TEST_NEEDS=(
    libcmocka-dev:cmocka.h clang-format:clang-format clang-tidy:clang-tidy chromium:chromium
    postgresql:initdb "${PACKAGE_NEEDS[@]}" mono-mcs:mcs nginx:nginx curl:curl openssl:openssl man-db:man
    faketime:faketime caddy:caddy zbar-tools:zbarimg
    firefox-esr:firefox-esr webkit2gtk-driver:WebKitWebDriver xvfb:Xvfb
)
SOAK_NEEDS=("${C_NEEDS[@]}" libcmocka-dev:cmocka.h faketime:faketime)
CLANG_NEEDS=(clang:clang libclang-rt-14-dev:sanitizer/asan_interface.h)
BENCH_NEEDS=("${RUN_NEEDS[@]}" chromium:chromium wrk:wrk nginx:nginx curl:curl)
# dpkg-source unpacks the sources of Jansson and libcsv.
WASM_NEEDS=(cmake:cmake ninja-build:ninja dpkg-dev:dpkg-source nodejs:node emscripten:emcc)
CROSS_NEEDS=(
    "${WASM_NEEDS[@]}" gcc:cc libc6-dev:stdio.h gcc-mingw-w64-x86-64-win32:x86_64-w64-mingw32-gcc
    gcc-aarch64-linux-gnu:aarch64-linux-gnu-gcc libc6-dev-arm64-cross:stdio.h
)
EMULATOR_NEEDS=(wine:wine wine64:wine qemu-user:qemu-aarch64)
NO_CLUSTER=/etc/postgresql-common/createcluster.d/bogatyri-setup.conf
SERVICE_POLICY=${SERVICE_POLICY:-/usr/sbin/policy-rc.d}
OLDEST_NODE=18
STAMP=client/node_modules/.installed-lock.json

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

has() {
    command -v "$1" >/dev/null
}

uses_apt() {
    has apt-get && has dpkg-query
}

is_present() {
    local package=$1 wanted=$2
    if [[ $wanted == initdb ]]; then
        has initdb || compgen -G "${POSTGRESQL_BIN:-/usr/lib/postgresql/*/bin}/initdb" >/dev/null
    elif [[ $wanted == nginx ]]; then
        PATH=$PATH:/usr/sbin has nginx
    elif [[ $wanted != *.h ]]; then
        has "$wanted"
    elif uses_apt; then
        [[ $(dpkg-query --show --showformat='${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]]
    else
        cc -M -x c - <<<"#include <$wanted>" &>/dev/null
    fi
}

install_with_apt() {
    local root=() status=0
    if (($(id -u) != 0)); then
        has sudo || fail "Packages are missing, and there is no sudo to install them. As root, run:" \
            "  apt-get update && apt-get install $*"
        root=(sudo)
    fi
    local apt=("${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
    echo "Installing with apt: $*"
    # One unreachable source of packages fails the update, though the others may have all we need.
    "${apt[@]}" update || echo "apt-get update failed; trying with the lists at hand." >&2
    # The tests make clusters of their own, so the package is told to create and start none.
    [[ " $* " != *' postgresql '* ]] ||
        "${root[@]}" install -D -m 644 /dev/stdin "$NO_CLUSTER" <<<'create_main_cluster = false'
    # Nor may a proxy start, unless this machine has a policy of its own.
    local proxy proxies=() hold_proxies=false
    for proxy in nginx caddy; do
        [[ " $* " != *" $proxy "* ]] || proxies+=("$proxy")
    done
    if ((${#proxies[@]})) && [[ ! -e $SERVICE_POLICY ]]; then
        hold_proxies=true
        "${root[@]}" install -m 755 /dev/stdin "$SERVICE_POLICY" \
            <<<$'#!/bin/sh\ncase "$*" in *nginx* | *caddy*) exit 101 ;; esac'
    fi
    "${apt[@]}" install --yes --no-install-recommends "$@" || status=$?
    ! $hold_proxies || "${root[@]}" rm -f "$SERVICE_POLICY"
    [[ " $* " != *' postgresql '* ]] || "${root[@]}" rm -f "$NO_CLUSTER"
    ((status == 0)) || fail "apt could not install: $*"
    # Tests and benchmarks run proxies of their own, and a package's would serve port 80 to everyone.
    for proxy in "${proxies[@]}"; do
        local off='invoke-rc.d nginx stop; update-rc.d nginx disable'
        [[ $proxy == nginx ]] || off='! command -v systemctl >/dev/null || systemctl disable --now caddy'
        "${root[@]}" sh -c "$off" ||
            echo "$proxy's own service could not be turned off." >&2
    done
}

install_system_packages() {
    local need packages=() lines=()
    for need in "$@"; do
        if ! is_present "${need%%:*}" "${need#*:}"; then
            packages+=("${need%%:*}")
            lines+=("  ${need#*:} (on Debian, the package ${need%%:*})")
        fi
    done
    if ((${#packages[@]} == 0)); then
        return
    fi
    uses_apt || fail "This system has no apt. Install these, then try again:" "${lines[@]}"
    install_with_apt "${packages[@]}"
}

install_client_packages() {
    { has node && has npm; } || fail "The client needs Node and npm; 'make setup' installs them."
    local version
    version=$(node --version)
    if [[ ! $version =~ ^v([0-9]+) ]] || ((BASH_REMATCH[1] < OLDEST_NODE)); then
        fail "The client needs Node $OLDEST_NODE or newer; $(command -v node) is $version."
    fi
    if cmp --silent client/package-lock.json "$STAMP"; then
        return
    fi
    echo "Installing with npm: the packages of client/package-lock.json"
    (cd client && npm ci --include=dev --no-audit --no-fund --loglevel=error) ||
        fail "npm could not install the client's packages."
    cp client/package-lock.json "$STAMP"
}

case ${1:-} in
run) install_system_packages "${RUN_NEEDS[@]}" ;;
test) install_system_packages "${RUN_NEEDS[@]}" "${TEST_NEEDS[@]}" ;;
package) install_system_packages "${RUN_NEEDS[@]}" "${PACKAGE_NEEDS[@]}" ;;
client) ;;
soak) install_system_packages "${SOAK_NEEDS[@]}" ;;
clang) install_system_packages "${SOAK_NEEDS[@]}" "${CLANG_NEEDS[@]}" ;;
bench) install_system_packages "${BENCH_NEEDS[@]}" ;;
solo) install_system_packages "${WASM_NEEDS[@]}" npm:npm ;;
cross) install_system_packages "${CROSS_NEEDS[@]}" ;;
same) install_system_packages "${SOAK_NEEDS[@]}" clang:clang "${CROSS_NEEDS[@]}" "${EMULATOR_NEEDS[@]}" ;;
*) fail "usage: setup.sh run|test|package|client|soak|clang|bench|solo|cross|same" ;;
esac
[[ $1 =~ ^(soak|clang|cross|same)$ ]] || install_client_packages
