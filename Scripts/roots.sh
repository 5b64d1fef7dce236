# shellcheck shell=bash
# Debian roots that hold the tools for other machines, kept in .build-roots. Other scripts source this, and need root.

roots=$PWD/.build-roots

if [ "$(id -u)" -ne 0 ]; then
    echo "This works in Debian roots of its own, and so needs root: run it with sudo." >&2
    exit 1
fi
Scripts/install-packages.sh roots >&2

# Prints the path of a root, after making it if there is none with these options: root_of NAME SUITE OPTION...
root_of() {
    local root
    root=$roots/$1-$(sha256sum <<<"$*" | cut -c -8)
    if [ ! -d "$root" ]; then
        echo "Making the $1 root. This is done once." >&2
        mkdir -p "$roots"
        rm -rf --one-file-system "$root.new"
        unshare --mount mmdebstrap --quiet --variant=apt --dpkgopt=force-unsafe-io "${@:3}" "$2" "$root.new" >&2 || exit
        mv "$root.new" "$root"
    fi
    echo "$root"
}

# Debian 13's own Swift is too old. sid's index expires within a week, which a slow mirror misses; its signature is
# still checked. Swift's arm64 runtime is only unpacked, in /opt/arm64.
compiler_root() {
    # shellcheck disable=SC2016 # mmdebstrap fills this in.
    root_of compiler sid --architectures=amd64,arm64 --include=swiftlang,pkgconf,g++ \
        --aptopt='Acquire::Check-Valid-Until "false"' \
        --customize-hook='chroot "$1" sh -c "mkdir /opt/arm64 && cd /opt/arm64 &&
            apt-get -qq -o APT::Sandbox::User=root download swiftlang:arm64 libswiftlang:arm64 &&
            for deb in *.deb; do dpkg -x \$deb . && rm \$deb; done"'
}

# Debian 13, with the libraries that iSport needs on an architecture and the tools to package it.
library_root() {
    local packages tools=build-essential
    [ "$1" = amd64 ] || tools=crossbuild-essential-$1
    # jsmn is only a header, and has one package for every architecture.
    packages=$(Scripts/install-packages.sh build --list | sed -n "/jsmn/{p;d}; s/-dev\$/-dev:$1/p" | paste -sd ,)
    root_of "libraries-$1" trixie --architectures="amd64,$1" --include="$packages,$tools,dpkg-dev,python3"
}

emulator_root() {
    root_of emulators trixie --include=qemu-user,qemu-system-x86,qemu-system-arm,qemu-utils,seabios,ipxe-qemu
}

# Runs a command in a root, where this checkout is at its usual path: inside ROOT COMMAND...
inside() {
    # shellcheck disable=SC2016 # The inner shell fills these in.
    unshare --mount sh -c 'mkdir -p "$0$PWD" && mount --bind "$PWD" "$0$PWD" && mount --rbind /dev "$0/dev" &&
        mount --rbind /proc "$0/proc" && exec unshare --root="$0" --wd="$PWD" "$@"' \
        "$1" env HOME=/root LC_ALL=C.UTF-8 PATH=/usr/sbin:/usr/bin "${@:2}"
}
