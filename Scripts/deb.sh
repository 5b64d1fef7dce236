#!/usr/bin/env bash
# Builds .build/isport_VERSION_ARCHITECTURE.deb from the release binary, and prints its path.
# Given arm64 or amd64, it builds the program for Debian 13 on that architecture, and packages that.
set -euo pipefail
cd "$(dirname "$0")/.."
umask 022

Scripts/install-packages.sh deb >&2
mkdir -p .build
work=$(mktemp -d "$PWD/.build/deb.XXXXXX")
trap 'rm -rf "$work"' EXIT
root=$work/root
make -s install DESTDIR="$root" PREFIX=/usr >&2
# The count of commits makes each build an upgrade of the last.
version=${DEB_VERSION:-$("$root/usr/bin/isport" --version | cut -d ' ' -f 2)+$(git rev-list --count HEAD 2>/dev/null || echo 0)}

architecture=${1:-$(dpkg --print-architecture)}
# Runs a command among the libraries that the package will depend on.
with_libraries() { env "$@"; }
if [ -n "${1:-}" ]; then
    binary=$(Scripts/cross-build.sh "$1")
    install -m 755 "$binary" "$root/usr/bin/isport"
    # shellcheck source=Scripts/roots.sh
    . Scripts/roots.sh
    with_libraries() { inside "$(library_root "$architecture")" DEB_HOST_ARCH="$architecture" "$@"; }
fi
tool_prefix=$(dpkg-architecture --host-arch "$architecture" --query DEB_HOST_GNU_TYPE 2>/dev/null)

with_libraries "$tool_prefix-strip" "$root/usr/bin/isport"
install -D -m 644 -t "$root/usr/share/isport" Packaging/{isport,hub}.conf
install -D -m 644 -t "$root/lib/systemd/system" Packaging/isport{,-hub}.service
install -D -m 644 LICENSE "$root/usr/share/doc/isport/copyright"
# jsmn is compiled into the program.
install -m 644 /usr/share/doc/libjsmn-dev/copyright "$root/usr/share/doc/isport/copyright.jsmn"
cp -r README.md CONTRIBUTING.md docs "$root/usr/share/doc/isport/"
gzip -9n "$root/usr/share/man/man1/isport.1"

# dpkg-shlibdeps cannot see the libraries that are loaded on first use, so it is also given a stub that links them.
mapfile -t shims < <(grep -rl '^ISPORT_LIBRARY(' Sources/System | xargs grep -L ISPORT_OPTIONAL)
mapfile -t links < <(sed -n 's/^ISPORT_LIBRARY([^"]*"lib\([^"]*\)\.so.*/-l\1/p' "${shims[@]}" | sed 's/-[0-9.]*$//')
with_libraries "$tool_prefix-gcc" -shared -fPIC -DISPORT_DEPENDENCY_STUB -I/usr/include/{libxml2,libdrm} \
    -x c "${shims[@]}" "${links[@]}" -o "$work/stub"

# dpkg-shlibdeps works only in what looks like a source package.
mkdir "$work/debian"
touch "$work/debian/control"
depends=$(with_libraries env --chdir "$work" dpkg-shlibdeps -O root/usr/bin/isport stub 2>/dev/null | sed 's/^shlibs:Depends=//')

install -D -m 755 -t "$root/DEBIAN" Packaging/{postinst,prerm,postrm}
sed "s/@VERSION@/$version/; s/@ARCHITECTURE@/$architecture/; s/@LIBRARIES@/$depends/; s/@SIZE@/$(du -sk "$root" | cut -f 1)/" \
    Packaging/control >"$root/DEBIAN/control"
package=.build/isport_${version}_$architecture.deb
dpkg-deb --root-owner-group --build "$root" "$package" >&2
echo "$package"
