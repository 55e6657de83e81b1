# Realms to measure, and one round of each kind of load on them.
tools=$(dirname "$BOGATYRI")/bench
support=$(dirname "${BASH_SOURCE[0]}")

# As many as wrk is given for each second. It reports a fault if they run out.
COMMANDS_PREPARED=100000

# Makes $db a fresh copy of a played realm of so many cities, and $cities the list of them, a line
# of "token player x y" each. With `wave`, all of them are about to fight, at the game time $due.
use_realm() {
    local plain=$folder/$1.db source=$folder/$1${2:-}.db
    cities=$folder/$1.cities
    if [[ ! -e $plain ]]; then
        "$tools/played" "$plain" "$1" "$support/one-wave" >"$folder/tokens"
        "$tools/stage" sites "$plain" | paste -d ' ' "$folder/tokens" - >"$cities"
    fi
    if [[ ! -e $source ]]; then
        cp "$plain" "$source"
        due=$("$tools/stage" wave "$source")
    fi
    rm -rf "$folder/live"
    mkdir "$folder/live"
    db=$folder/live/realm.db
    cp "$source" "$db"
    # Or the first commits would wait for the copy to reach the disk.
    sync "$db"
    next_command=0
}

# What the last load printed under this name.
result() {
    awk -v name="$1" '$1 == name { print $2 }' "$folder/result"
}

# nginx's replies are not read by a script, so that nothing holds the yardstick back.
nginx_round() {
    local before rate replies
    [[ -n $nginx ]] || start_nginx
    before=$(cpu_ms "$nginx")
    read -r replies rate < <(
        wrk -t 1 -c "$CONNECTIONS" -d "$ROUND_SECONDS" "http://127.0.0.1:$nginx_port/" |
            awk '/requests in/ { n = $1 } $1 == "Requests/sec:" { printf "%d %d\n", n, $2 }'
    )
    record nginx "$rate"
    record nginx.us "$(calc "($(cpu_ms "$nginx") - $before) * 1000 / $replies" 1)"
}

# run_wrk view|map|ranking|command SECONDS
run_wrk() {
    local first=$RANDOM
    [[ $1 != command ]] || first=$next_command
    wrk -t 1 -c "$CONNECTIONS" -d "$2" --timeout 60 -s "$support/requests.lua" \
        "http://127.0.0.1:$port/" -- "$1" "$cities" "$first" $(($2 * COMMANDS_PREPARED)) \
        >"$folder/result"
    ! grep '^fault' "$folder/result" >&2 || exit 1
    [[ $1 != command ]] || next_command=$(result next)
    # This waits behind whatever wrk left unanswered, which would be charged to the next round.
    get '' /api/v1/session >/dev/null
}

# wrk_round KIND NAME records NAME.rate, and NAME.us: the server's processor time for each reply.
wrk_round() {
    local before
    before=$(server_cpu_ms)
    run_wrk "$1" "$ROUND_SECONDS"
    record "$2.rate" "$(result rate)"
    record "$2.us" "$(calc "($(server_cpu_ms) - $before) * 1000 / $(result replies)" 1)"
}

# A player's first request in ten minutes stores their presence, which later ones do not.
visit_every_city() {
    crowd 0 "$(wc -l <"$cities")" 0 0 1
}

# Holds a sample of the cities to what the last round of commands set.
check_commands() {
    local word token count
    grep -q '^expect' "$folder/result" || fail "Too few commands were answered to check them."
    while read -r word token count; do
        [[ $word != expect ||
            $(get "$token" /api/v1/views/city) == *"\"woodcutter\":{\"workers\":$count,"* ]] ||
            fail "A command was answered, but its city does not show it."
    done <"$folder/result"
}

# Holds fifty cities, the last among them, to having a report of their raid.
check_reports() {
    local token rest
    while read -r token rest; do
        [[ $(get "$token" '/api/v1/views/reports?limit=2') == *'"kind":"horde"'* ]] ||
            fail "A battle was told of, but its report is not stored."
    done < <(awk -v step=$((CITIES / 50)) 'NR % step == 0' "$cities")
}

# Subscribes each holder of a stream to nginx, which stands in for a push service. The keys are the
# example of RFC 8291.
subscribe_holders() {
    local keys='{"p256dh":"BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",'
    keys+='"auth":"BTBZMqHH6r4Tts7J_aSIgg"}'
    awk -v step=$((CITIES / STREAMS)) -v port="$port" -v service="$nginx_port" -v keys="$keys" '
        NR % step == 0 {
            printf "%surl http://127.0.0.1:%d/api/v1/push/subscribe\n", (NR > step ? "next\n" : ""), port
            printf "noproxy *\nfail\noauth2-bearer %s\n", $1
            printf "json {\"endpoint\":\"http://127.0.0.1:%d/%d\",\"keys\":%s}\n", service, $2, keys
        }' "$cities" | curl --no-progress-meter --parallel --fail-early --config - >/dev/null
}

# crowd STREAMS VIEWS COMMANDS CHATS SECONDS [DUE]
crowd() {
    (ulimit -n "$(ulimit -Hn)" && exec "$tools/crowd" "$port" "$cities" "$@") >"$folder/result"
}
