#!/usr/bin/env bash
# Measures the real server against one nginx worker, and prints the table of docs/performance.md,
# which also gives the method and these variables.
set -euo pipefail
export LC_ALL=C.UTF-8

: "${PARTS:=throughput battles latency memory start idle scale}"
: "${CITIES:=100000}" "${STREAMS:=$((CITIES / 10))}"
: "${ROUNDS:=5}" "${ROUND_SECONDS:=3}" "${CONNECTIONS:=256}" "${MINUTES:=30}"

for file in server figures loads; do
    source "$(dirname "$0")/support/$file.bash"
done

# The parts whose rounds each begin with a start take fewer.
few_rounds=$(((ROUNDS + 1) / 2))

# Each round's realm is a new copy, whose first daily backup would fall inside the round.
for_rates=(--rate-limit 0 --keep-backups 0)

serve_everyone() {
    start_server "${for_rates[@]}" "$@"
    visit_every_city
}

# rate_row WHAT NAME SHARE
rate_row() {
    row "$1 a second" "$3 × nginx" "$(spread "$2.ratio" ' × nginx'): $(spread "$2.rate")" \
        "$(median "$2.ratio") >= $3"
}

record_ratio() {
    record "$1.ratio" "$(calc "$(latest "$1.rate") / $(latest nginx)" 3)"
}

part_throughput() {
    local round kind before
    use_realm "$CITIES"
    serve_everyone
    for ((round = 1; round <= ROUNDS; round++)); do
        wrk_round view view
        nginx_round
        before=$(metric committed_rows_total)
        wrk_round command command
        (($(metric committed_rows_total) - before >= $(result replies))) ||
            fail "Fewer rows were committed than commands answered."
        for kind in view command; do
            record_ratio $kind
        done
        # The last round's are looked for in what a crash leaves.
        if ((round == ROUNDS)); then
            stop_server KILL
            start_server "${for_rates[@]}"
        fi
        check_commands
    done
    stop_server
    rate_row "City views" view 0.40
    remark "… the server's processor time for each" "$(spread view.us ' µs')"
    rate_row "Commands" command 0.25
    remark "… the server's processor time for each" "$(spread command.us ' µs')"
}

part_battles() {
    local round
    for ((round = 1; round <= few_rounds; round++)); do
        use_realm "$CITIES" wave
        nginx_round
        start_server "${for_rates[@]}"
        crowd "$STREAMS" 1000 0 0 60 "$due"
        record battles.rate "$(result rate)"
        record_ratio battles
        record battles.wait "$(result longest)"
        stop_server KILL
        # A clock that stands still cannot fight a lost battle again.
        start_server "${for_rates[@]}" --clock manual
        check_reports
        stop_server
    done
    rate_row "Battles of a wave" battles 0.13
    remark "… the longest wait for a view meanwhile" "$(spread battles.wait ' ms')"
}

part_latency() {
    local round kind
    use_realm "$CITIES"
    [[ -n $nginx ]] || start_nginx
    serve_everyone --push-service "http://127.0.0.1:$nginx_port"
    subscribe_holders
    for ((round = 1; round <= few_rounds; round++)); do
        nginx_round
        record views.offered "$(calc "$(latest nginx) * 0.20")"
        crowd "$STREAMS" "$(latest views.offered)" 0 5 $((2 * ROUND_SECONDS))
        record views.p99 "$(result p99)"
        record commands.offered "$(calc "$(latest nginx) * 0.125")"
        crowd "$STREAMS" 0 "$(latest commands.offered)" 5 $((2 * ROUND_SECONDS))
        record commands.p99 "$(result p99)"
    done
    (($(metric pushes_sent_total) >= few_rounds * ROUND_SECONDS * 100)) ||
        fail "The letters did not lead to notifications."
    stop_server
    for kind in views commands; do
        row "p99 of $kind at half the target, with streams, chat and push" "under 25 ms" \
            "$(spread $kind.p99 ' ms') at $(spread $kind.offered) a second" \
            "$(median $kind.p99) < 25"
    done
}

# fill_keys_and_play COMMANDS STREAMS, with no fewer commands than the realm keeps keys of.
fill_keys_and_play() {
    while ((next_command < $1)); do
        run_wrk command "$ROUND_SECONDS"
    done
    crowd "$2" 1000 1000 5 "$ROUND_SECONDS"
}

part_memory() {
    use_realm "$CITIES" wave
    start_server --rate-limit 0
    # Commands would wait for the wave, so it is fought first.
    crowd "$STREAMS" 1000 0 0 60 "$due"
    visit_every_city
    record memory.before "$(server_mb VmRSS)"
    fill_keys_and_play $((5 * CITIES)) "$STREAMS"
    record memory.peak "$(server_mb VmHWM)"
    stop_server
    row "Resident memory, at its peak" "400 MB" \
        "$(latest memory.peak) MB; $(latest memory.before) MB before the commands and streams" \
        "$(latest memory.peak) <= 400"

    use_realm 64
    start_server --rate-limit 0
    crowd 64 640 64 1 "$ROUND_SECONDS"
    record small.before "$(server_mb VmRSS)"
    fill_keys_and_play 50000 64
    record small.after "$(server_mb VmRSS)"
    stop_server
    row "… of a realm of 64" "25 MB" \
        "$(latest small.after) MB; $(latest small.before) MB before the commands" \
        "$(latest small.after) <= 25"
}

# start_round NAME [FLAGS]
start_round() {
    local token rest began=$EPOCHREALTIME gives_up_at=$((SECONDS + 120))
    read -r token rest <"$cities"
    start_server "${@:2}"
    get "$token" /api/v1/views/city >"$folder/result"
    # Timers run in slices, and until the last a view shows the past.
    while (($(grep -oP '^\{"now":\K\d+' "$folder/result") < ${present:-0})); do
        ((SECONDS < gives_up_at)) || fail "The realm did not reach the present."
        get "$token" /api/v1/views/city >"$folder/result"
    done
    record "$1" "$(calc "$EPOCHREALTIME - $began" 2)"
}

part_start() {
    local round
    for ((round = 1; round <= few_rounds; round++)); do
        use_realm "$CITIES" wave
        start_round start.plain
        stop_server
        use_realm "$CITIES" wave
        "$tools/stage" downtime "$db" 7
        present=$((due + 7 * 86400 - 60)) start_round start.week --catch-up 168
        stop_server
    done
    row "Start to first reply" "under 5 s" "$(spread start.plain ' s')" "$(median start.plain) < 5"
    remark "… after a week down, with a wave to fight" "$(spread start.week ' s')"
}

part_idle() {
    local before seconds=$((5 * ROUND_SECONDS))
    use_realm "$CITIES"
    start_server --keep-backups 0
    sleep "$ROUND_SECONDS"
    before=$(server_cpu_ms)
    sleep "$seconds"
    record idle "$(calc "($(server_cpu_ms) - $before) / 10 / $seconds" 2)"
    stop_server
    row "CPU with nobody playing" "under 1%" "$(latest idle)%" "$(latest idle) < 1"
}

part_scale() {
    local round size kind small=$((CITIES / 10)) ROUND_SECONDS=$(((ROUND_SECONDS + 1) / 2))
    local -A names=([view]="city view" [map]="map view" [ranking]="ranking page" [command]=command)
    for ((round = 1; round <= few_rounds; round++)); do
        for size in "$small" "$CITIES"; do
            use_realm "$size"
            start_round "start.$size" "${for_rates[@]}"
            visit_every_city
            for kind in view map ranking command; do
                wrk_round $kind "$kind.$size"
            done
            record "memory.$size" "$(server_mb VmHWM)"
            stop_server
        done
        for kind in view map ranking command; do
            record "$kind.growth" \
                "$(calc "$(latest "$kind.$CITIES.us") / $(latest "$kind.$small.us")" 2)"
        done
    done
    for kind in view map ranking command; do
        row "Cost of a ${names[$kind]}, with ten times the cities" "1.5 ×" \
            "$(spread $kind.growth ' ×'): $(median "$kind.$small.us") → $(median "$kind.$CITIES.us") µs" \
            "$(median $kind.growth) <= 1.5"
    done
    row "Memory, with ten times the cities" "10 ×" \
        "$(median "memory.$small") → $(median "memory.$CITIES") MB" \
        "$(median "memory.$CITIES") <= 10 * $(median "memory.$small")"
    row "Start, with ten times the cities" "under 40 s" \
        "$(median "start.$small") → $(median "start.$CITIES") s" "$(median "start.$CITIES") < 40"
}

# Not among the default parts.
part_steady() {
    local minute load
    use_realm "$CITIES" wave
    start_server --rate-limit 0
    crowd "$STREAMS" $((CITIES / 25)) $((CITIES / 50)) 5 $((MINUTES * 60)) &
    load=$!
    printf '\n| minute | commands | resident, MB | database and its log, MB |\n|---|---|---|---|\n'
    for ((minute = 1; minute <= MINUTES; minute++)); do
        sleep $((minute == 1 ? 58 : 60))
        kill -0 "$load" || fail "The load ended early."
        echo "| $minute | $(metric commands_total) | $(server_mb VmRSS) |" \
            "$(stat -c %s "$db"* | awk '{ sum += $1 } END { printf "%.1f", sum / 1e6 }') |"
    done
    wait "$load"
    echo "$(result replies) replies, all right; median wait $(result p50) ms, p99 $(result p99) ms"
    stop_server
}

for part in $PARTS; do
    declare -F "part_$part" >/dev/null || fail "PARTS names $part, but there is no such part."
done
for part in $PARTS; do
    echo "$part, from $SECONDS s" >&2
    "part_$part"
done
if [[ -e $folder/figures/nginx ]]; then
    remark "nginx, replies a second" "$(spread nginx)"
    remark "… its processor time for each" "$(spread nginx.us ' µs')"
fi
echo "$CITIES cities, $STREAMS streams; $SECONDS s in all"
print_table
