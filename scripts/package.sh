#!/usr/bin/env bash
# package.sh BUILD_DIR OUT_DIR: makes a .deb of what BUILD_DIR installs, and prints its path.
# DEBFULLNAME and DEBEMAIL name its maintainer, and SOURCE_DATE_EPOCH its date.
set -euo pipefail
umask 022

project=$(cd "$(dirname "$0")/.." && pwd)
debian=$project/packaging/debian
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/debian/bogatyri
docs=$root/usr/share/doc/bogatyri

version=$("$1/bogatyri" --version | cut -d' ' -f2)
architecture=$(dpkg --print-architecture)
maintainer="${DEBFULLNAME:-The Bogatyri contributors} <${DEBEMAIL:-bogatyri@example.org}>"
: "${SOURCE_DATE_EPOCH:=$(git -C "$project" log -1 --format=%ct 2>/dev/null || date +%s)}"
export SOURCE_DATE_EPOCH

lay_out_files() {
    DESTDIR=$root cmake --install "$1" --prefix /usr >/dev/null
    # Debugging data names the builder's folders.
    strip --remove-section=.comment --strip-unneeded "$root/usr/bin/bogatyri"
    find "$root/usr" -type f -name 'libbogatyri.*' \
        -exec strip --remove-section=.comment --strip-unneeded {} +
    install -D -m 644 "$project/packaging/bogatyri.default" "$root/etc/default/bogatyri"
    install -D -m 644 "$debian/lintian-overrides" "$root/usr/share/lintian/overrides/bogatyri"
    cat "$docs/LICENSE" "$docs/NOTICE.md" >"$docs/copyright"
    printf '%s\n' "bogatyri ($version) unstable; urgency=medium" '' "  * Release $version." '' \
        " -- $maintainer  $(date -u -R -d "@$SOURCE_DATE_EPOCH")" >"$docs/changelog"
    gzip --best --no-name "$docs/changelog" "$root/usr/share/man/man1/bogatyri.1"
}

# dpkg-shlibdeps wants to stand in a source package, though it needs nothing of one.
needed_libraries() (
    cd "$work"
    : >debian/control
    find "$root/usr" -type f \( -path '*/bin/*' -o -name 'libbogatyri.so.*' \) \
        -exec dpkg-shlibdeps -O --warnings=0 {} + | sed 's/^shlibs:Depends=//'
)

describe() {
    local control=$root/DEBIAN size libraries soname text
    size=$(du -sk --apparent-size "$root" | cut -f1)
    install -D -t "$control" "$debian"/{postinst,prerm,postrm}
    install -m 644 -t "$control" "$debian"/{conffiles,triggers}
    libraries=$(needed_libraries)
    text=$(<"$debian/control.in")
    text=${text/@VERSION@/"$version"}
    text=${text/@ARCHITECTURE@/"$architecture"}
    text=${text/@MAINTAINER@/"$maintainer"}
    text=${text/@SIZE@/"$size"}
    echo "${text/@LIBRARIES@/"$libraries"}" >"$control/control"
    soname=$(readlink "$(find "$root/usr" -name libbogatyri.so)")
    echo "libbogatyri ${soname##*.} bogatyri (>= $version)" >"$control/shlibs"
    (cd "$root" && find usr -type f -print0 | sort -z | xargs -0 md5sum) >"$control/md5sums"
}

lay_out_files "$1"
describe
package=$2/bogatyri_${version}_$architecture.deb
dpkg-deb --root-owner-group --build "$root" "$package" >/dev/null
echo "$package"
