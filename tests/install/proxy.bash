# shellcheck shell=bash disable=SC2154,SC2034
# What the tests of proxies share: a game at `upstream`, a certificate, the free ports `plain` and
# `secure`, and the checks that any proxy must pass.

serve "$prefix/bin/bogatyri" serve --db realm.db --rate-limit 0 --metrics "$metrics" || exit
upstream=${url#http://}
openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=game \
    -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem 2>/dev/null || exit
export CURL_CA_BUNDLE=$PWD/fullchain.pem

# A proxy cannot be asked to choose a free port, so Node finds two.
read -r plain secure < <(node -e '
    const probes = [0, 0].map(() => require("net").createServer().listen(0, "127.0.0.1"));
    probes[1].on("listening", () => {
        console.log(probes.map((probe) => probe.address().port).join(" "));
        process.exit();
    });')
url=https://127.0.0.1:$secure

speaks_http2() {
    soon ask / && said '^HTTP/2 200' && said '<script'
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

check_proxy() {
    check 'the page comes over TLS and HTTP/2' speaks_http2
    check 'the cookie is Secure' cookie_is_secure
    check "the page's own origin is accepted" fill_jobs_from "$url" 200
    check 'another host is refused' fill_jobs_from https://other.example 403
    check 'so is another port' fill_jobs_from https://127.0.0.1 403
    check 'events arrive unbuffered' streams_at_once
}
