# shellcheck shell=bash disable=SC2154
# The shipped nginx example, with only its addresses, certificate and paths changed.

metrics=open
source "$project/tests/install/proxy.bash" || exit

sed -e "s/127.0.0.1:8080/$upstream/" -e '/listen \[::\]/d' -e "s/listen 80/listen 127.0.0.1:$plain/" \
    -e "s/listen 443/listen 127.0.0.1:$secure/" -e "s|/etc/letsencrypt/live/[^/]*|$PWD|" \
    -e '/^user /d' -e '\|include /etc/nginx/|d' -e 's|/run/||' -e 's|/var/log/nginx/||' \
    -e "/^http {/a $(printf '%s_temp_path temp; ' client_body proxy fastcgi uwsgi scgi)" \
    "$prefix/share/doc/bogatyri/examples/nginx.conf" >nginx.conf
nginx -p "$PWD" -c nginx.conf -e stderr -t -q || exit
ulimit -S -n "$(ulimit -H -n)"
nginx -p "$PWD" -c nginx.conf -e error.log -g 'daemon off; master_process off;' &

sends_plain_to_secure() {
    url=http://127.0.0.1:$plain ask '/?invite=1' && said '^Location: https://127.0.0.1/\?invite=1'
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

check_proxy
check 'plain HTTP is sent there' sends_plain_to_secure
check "it holds more pages than Debian's limits would" holds_pages "${PAGES:-800}"
check '/metrics is closed, however it is spelt' hides_metrics
