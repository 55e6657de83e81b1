# shellcheck shell=bash disable=SC2154
# The shipped Caddy example, on loopback and with a certificate of the test's own, so that it asks
# no authority for one.

metrics=local
source "$project/tests/install/proxy.bash" || exit

{
    printf '{\n admin off\n auto_https off\n ocsp_stapling off\n default_sni 127.0.0.1\n}\n'
    sed -e "s/127.0.0.1:8080/$upstream/" \
        -e "s|^game.example.org {|$url {\n bind 127.0.0.1\n tls fullchain.pem privkey.pem|" \
        "$prefix/share/doc/bogatyri/examples/Caddyfile"
} >Caddyfile
XDG_DATA_HOME=$PWD XDG_CONFIG_HOME=$PWD caddy run --config Caddyfile 2>caddy.log &

hides_metrics() {
    ask /metrics && said '^HTTP/2 403'
}

check_proxy
check "the machine's own metrics stay closed" hides_metrics
