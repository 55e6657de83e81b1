# For benchmarks: a temporary folder with $db in it, and a server on a free loopback port.
BOGATYRI=${BOGATYRI:-build/bogatyri}
folder=$(mktemp -d)
db=$folder/realm.db
server=
trap 'stop_server; rm -rf "$folder"' EXIT

# Returns once the server has loaded the realm. Sets $port.
start_server() {
    exec {greeting}< <(exec "$BOGATYRI" serve --db "$db" --listen 127.0.0.1:0 "$@")
    server=$!
    read -r -u "$greeting" line
    port=${line##*:}
}

stop_server() {
    if [[ -n $server ]]; then
        kill "$server"
        cat <&"$greeting" >/dev/null
        exec {greeting}<&-
        server=
    fi
}

server_cpu_ms() {
    awk -v ticks="$(getconf CLK_TCK)" '{ print ($14 + $15) * 1000 / ticks }' "/proc/$server/stat"
}

# A line of the server's /proc status, in millions of bytes.
server_mb() {
    awk -v name="$1:" '$1 == name { printf "%d\n", $2 * 1024 / 1e6 }' "/proc/$server/status"
}
