# For benchmarks: a temporary folder with $db in it, and servers on free loopback ports.
BOGATYRI=${BOGATYRI:-build/bogatyri}
folder=$(mktemp -d)
db=$folder/realm.db
server=
nginx=
trap 'stop_server; stop_nginx; rm -rf "$folder"' EXIT

fail() {
    echo "$*" >&2
    exit 1
}

# Returns once the server has loaded the realm. Sets $port.
start_server() {
    local line
    exec {greeting}< <(exec "$BOGATYRI" serve --db "$db" --listen 127.0.0.1:0 --metrics local "$@")
    server=$!
    read -r -u "$greeting" line
    port=${line##*:}
}

# stop_server [SIGNAL]
stop_server() {
    if [[ -n $server ]]; then
        kill -s "${1:-TERM}" "$server"
        cat <&"$greeting" >/dev/null
        wait "$server" 2>/dev/null || true
        exec {greeting}<&-
        server=
    fi
}

# Of all a process's threads, in user and system mode.
cpu_ms() {
    awk -v ticks="$(getconf CLK_TCK)" '{ printf "%d\n", ($14 + $15) * 1000 / ticks }' "/proc/$1/stat"
}

server_cpu_ms() {
    cpu_ms "$server"
}

# A line of the server's /proc status, in millions of bytes.
server_mb() {
    awk -v name="$1:" '$1 == name { printf "%.1f\n", $2 * 1024 / 1e6 }' "/proc/$server/status"
}

# get TOKEN PATH
get() {
    curl --silent --show-error --fail --noproxy '*' --header "Authorization: Bearer $1" \
        "http://127.0.0.1:$port$2"
}

metric() {
    get '' /metrics | awk -v name="bogatyri_$1" '$1 == name { print $2 }'
}

# One worker that answers everything with 2 KB from memory. Sets $nginx_port.
start_nginx() {
    local try wait
    for try in {1..10}; do
        # It cannot be asked for a free port. These lie below those that the system hands out.
        nginx_port=$((20000 + RANDOM % 10000))
        cat >"$folder/nginx.conf" <<END
daemon off;
master_process off;
pid nginx.pid;
events { worker_connections 1024; }
http {
    access_log off;
    keepalive_requests 1000000000;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    uwsgi_temp_path .; scgi_temp_path .;
    server {
        listen 127.0.0.1:$nginx_port;
        return 200 '$(printf '%02048d' 0)';
    }
}
END
        mkdir -p "$folder/nginx"
        PATH=$PATH:/usr/sbin nginx -p "$folder/nginx" -c "$folder/nginx.conf" -e stderr &
        nginx=$!
        # It writes its id once it has the port, and gives up within three seconds if it cannot.
        for wait in {1..100}; do
            [[ ! -s $folder/nginx/nginx.pid ]] || return 0
            sleep 0.05
        done
        stop_nginx
    done
    fail "nginx would not start."
}

stop_nginx() {
    if [[ -n $nginx ]]; then
        kill "$nginx" 2>/dev/null || true
        nginx=
    fi
}
