# shellcheck shell=bash disable=SC2154
# The .deb, unpacked away from the checkout.

package=$("$project/scripts/package.sh" "$build" "$PWD") && dpkg-deb --raw-extract "$package" root ||
    exit
binary=$PWD/root/usr/bin/bogatyri
unit=root/usr/lib/systemd/system/bogatyri.service

declares_its_needs() {
    succeeds dpkg-deb --field "$package" && said "^Version: $("$binary" --version | cut -d' ' -f2)$" &&
        for library in libc6 libjansson libcsv libsqlite3 libpq libevent libsodium libicu libcurl libssl libqrencode; do
            said "^Depends: (.*, )?$library" || return
        done
}

keeps_a_hosts_settings() {
    grep -qxF -- "EnvironmentFile=-$(<root/DEBIAN/conffiles)" "$unit" &&
        [[ -f root$(<root/DEBIAN/conffiles) ]]
}

names_no_path_of_the_builder() {
    fails grep -rlF -e "$project/" -e "$build/" -e "$scratch" root
}

# Its variables, with every line of the settings in force, as the service would run it.
serves_as_the_unit_says() {
    local settings command
    mapfile -t settings < <({
        sed -n 's/^Environment=//p' "$unit"
        sed -n '/LISTEN/d; s/^#BOGATYRI/BOGATYRI/p' root/etc/default/bogatyri
    } | sed "s|=/|=$PWD/root/|")
    read -ra command < <(sed -n "s|^ExecStart=\"\(.*\)\"|$PWD/root\1|p" "$unit")
    mkdir -p root/var/lib/bogatyri root/etc/bogatyri && succeeds "$binary" serve --help || return
    for setting in "${settings[@]}"; do
        said "\[${setting%%=*}\]" || return
    done
    succeeds "$binary" balance export root/etc/bogatyri/balance &&
        serve env "${settings[@]}" "${command[@]}"
}

can_be_looked_after() {
    local state=root/var/lib/bogatyri
    succeeds "$binary" admin grant Илья --db $state/realm.db &&
        succeeds "$binary" backup $state/copy.db --db $state/realm.db && stop &&
        serve "$prefix/bin/bogatyri" serve --db $state/copy.db && has_the_house
}

man_page_holds_the_help() {
    local words line page
    page=$(LC_ALL=C.UTF-8 MANWIDTH=400 man --warnings -l root/usr/share/man/man1/bogatyri.1.gz \
        2>"$scratch/output" | tr -s ' \n' '  ') && ! said . || return
    for words in serve admin 'balance check' populate; do
        # shellcheck disable=SC2086 # a command may have two words
        while read -r line; do
            [[ $page == *"${line#Usage: }"* ]] || ! succeeds echo "missing: $line" || return
        done < <("$binary" $words --help | tr -s ' ')
    done
}

unit_is_valid_and_hardened() {
    local installed=$prefix/lib/systemd/system/bogatyri.service
    grep -qxF "ExecStart=\"$prefix/bin/bogatyri\" serve" "$installed" &&
        succeeds systemd-analyze verify --man=no "$installed" && ! said bogatyri &&
        succeeds systemd-analyze security --offline=yes --threshold=15 "$installed"
}

check 'it has the release and its libraries' declares_its_needs
check "the service's variables are a conffile" keeps_a_hosts_settings
check 'no path of the builder is inside' names_no_path_of_the_builder
check "it starts by the unit's command and variables" serves_as_the_unit_says
check 'it serves the page, and a turn is played' plays_a_turn
check 'admin and backup work beside it, and the copy opens' can_be_looked_after
check 'the man page says what --help says' man_page_holds_the_help
# Installing systemd for one check would be out of proportion.
if command -v systemd-analyze >/dev/null; then
    check 'the unit is valid, and exposed by at most 1.5 of 10' unit_is_valid_and_hardened
else
    echo "skip $suite: the unit is not verified, as there is no systemd-analyze"
fi
