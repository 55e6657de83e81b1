# shellcheck shell=bash disable=SC2016,SC2154
# The manual's links lead somewhere, and the notices name all that the client's bundle takes from npm.

prose() {
    sed '/^```/,/^```/d' "$1"
}

# As GitHub makes them from headings.
anchors() {
    prose "$1" | LC_ALL=C.UTF-8 sed -En '/^#+ /{s/^#+ //; s/[^[:alnum:] _-]//g; s/ /-/g; s/.*/\L&/p}'
}

# links_hold PAGE...: names each relative link whose file or heading is missing.
links_hold() {
    local page link target status=0
    for page in "$@"; do
        while read -r link; do
            target=$page
            [[ $link == '#'* ]] || target=$(dirname "$page")/${link%%#*}
            if [[ ! -e $target ]] ||
                { [[ $link == *'#'* ]] && ! grep -Fqx -- "${link#*#}" <(anchors "$target"); }; then
                echo "$page: $link leads nowhere"
                status=1
            fi
        done < <(prose "$page" | grep -o '\]([^): ]*)' | sed 's/^..//; s/.$//')
    done
    return "$status"
}

finds_broken_links() {
    put docs/one.md '# One' '## `Two`, and more' '```sh' '# Comment' '```'
    put page.md '[a](docs/one.md#two-and-more) [b](https://example.org/x)' \
        '[c](docs/none.md) [d](docs/one.md#comment) [e](#one)'
    fails links_hold page.md && said none.md && said '#comment' && said ': #one' &&
        ! said 'two-and-more|example'
}

notices_are_whole() {
    local name count=0
    while read -r name; do
        count=$((count + 1))
        grep -iq "^|[^|]*${name//-/[ -]}" "$project/NOTICE.md" ||
            { echo "NOTICE.md lacks $name"; return 1; }
    done < <(awk -F'"' '
        $2 ~ /^node_modules\// { name = $2; sub(/.*\//, "", name) }
        $2 == "dev" { name = "" }
        /^    }/ && name { print name; name = "" }' "$project/client/package-lock.json")
    ((count > 0))
}

mapfile -t pages < <(find "$project"/*.md "$project/docs" -name '*.md')
check 'a missing file or heading is found' finds_broken_links
check "the manual's relative links hold" succeeds links_hold "${pages[@]}"
check 'the notices name each package that is bundled' succeeds notices_are_whole
