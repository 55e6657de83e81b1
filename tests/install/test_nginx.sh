# shellcheck shell=bash disable=SC2154
# The shipped nginx example, with only its addresses, certificate and paths changed.

serve "$prefix/bin/bogatyri" serve --db realm.db --rate-limit 0 --metrics open || exit
upstream=${url#http://}
openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=game \
    -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem 2>/dev/null || exit
export CURL_CA_BUNDLE=$PWD/fullchain.pem

# nginx cannot be asked to choose a free port, so Node finds two.
read -r plain secure < <(node -e '
    const probes = [0, 0].map(() => require("net").createServer().listen(0, "127.0.0.1"));
    probes[1].on("listening", () => {
        console.log(probes.map((probe) => probe.address().port).join(" "));
        process.exit();
    });')
url=https://127.0.0.1:$secure

sed -e "s/127.0.0.1:8080/$upstream/" -e '/listen \[::\]/d' -e "s/listen 80/listen 127.0.0.1:$plain/" \
    -e "s/listen 443/listen 127.0.0.1:$secure/" -e "s|/etc/letsencrypt/live/[^/]*|$PWD|" \
    -e '/^user /d' -e '\|include /etc/nginx/|d' -e 's|/run/||' -e 's|/var/log/nginx/||' \
    -e "/^http {/a $(printf '%s_temp_path temp; ' client_body proxy fastcgi uwsgi scgi)" \
    "$prefix/share/doc/bogatyri/examples/nginx.conf" >nginx.conf
nginx -p "$PWD" -c nginx.conf -e stderr -t -q || exit
ulimit -S -n "$(ulimit -H -n)"
nginx -p "$PWD" -c nginx.conf -e error.log -g 'daemon off; master_process off;' &

speaks_http2() {
    soon ask / && said '^HTTP/2 200' && said '<script'
}

sends_plain_to_secure() {
    url=http://127.0.0.1:$plain ask '/?invite=1' && said '^Location: https://127.0.0.1/\?invite=1'
}

cookie_is_secure() {
    register --cookie-jar cookies && said '^set-cookie: .*; Secure'
}

# fill_jobs_from ORIGIN STATUS
fill_jobs_from() {
    ask /api/v1/commands/fill_jobs --cookie cookies --header "Origin: $1" --json '{}' &&
        said "^HTTP/2 $2"
}

# A proxy that buffered would hold an event this small until the stream ended.
streams_at_once() {
    curl --silent --no-buffer --noproxy '*' --cookie cookies "$url/api/v1/events" >events &
    soon grep -q '^:' events &&
        ask /api/v1/commands/build --oauth2-bearer "$token" --json "$HOUSE" &&
        soon grep -q '^event: building_placed' events && kill $!
}

# On one worker, each on a connection of its own, a hundred from each address.
holds_pages() {
    NODE_EXTRA_CA_CERTS=fullchain.pem node -e '
        const [url, token, pages] = process.argv.slice(1);
        const { once } = require("events");
        const open = async (n) => {
            const page = require("http2").connect(url, { localAddress: `127.0.1.${1 + Math.floor(n / 100)}` });
            const stream = page.request({ ":path": "/api/v1/events", authorization: `Bearer ${token}` });
            stream.on("close", () => process.exit(1));
            if ((await once(stream, "response"))[0][":status"] !== 200) process.exit(1);
        };
        (async () => {
            for (let n = 0; n < pages; n++) await open(n);
            process.exit(0);
        })();' -- "$url" "$token" "$1"
}

hides_metrics() {
    local path
    for path in /metrics '/metrics?a' //metrics /%6Detrics /a/../metrics; do
        ask "$path" --path-as-is && said '^HTTP/2 403' && said nginx || return
    done
}

check 'the page comes over TLS and HTTP/2' speaks_http2
check 'plain HTTP is sent there' sends_plain_to_secure
check 'the cookie is Secure' cookie_is_secure
check "the page's own origin is accepted" fill_jobs_from "$url" 200
check 'another host is refused' fill_jobs_from https://other.example 403
check 'so is another port' fill_jobs_from https://127.0.0.1 403
check 'events arrive unbuffered' streams_at_once
check "it holds more pages than Debian's limits would" holds_pages "${PAGES:-800}"
check '/metrics is closed, however it is spelt' hides_metrics
