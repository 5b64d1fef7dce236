#!/usr/bin/env bash
# Installs the Debian packages of one group that are missing, or says what is needed and fails.
# With --list after the group, it only prints their names.
set -euo pipefail

case "${1:-}" in
build)
    packages=(libsdl2-dev libsdl2-ttf-dev libsdl2-image-dev libcurl4-openssl-dev libsqlite3-dev libqrencode-dev
        libxml2-dev libfontconfig-dev libmicrohttpd-dev libsodium-dev libcsv-dev libexif-dev libmosquitto-dev
        libgif-dev libfribidi-dev libicu-dev libcctz-dev libglib2.0-dev libdrm-dev libavahi-client-dev
        libgnutls28-dev libical-dev libjsmn-dev fonts-dejavu-core pkg-config ca-certificates tzdata)
    ;;
commands)
    packages=(python3-pytest openssl zbar-tools python3-icalendar python3-pil mosquitto mosquitto-clients nginx-light
        strace time)
    ;;
window) packages=(xvfb xdotool gcc xserver-xorg-video-dummy x11-xserver-utils libgl1 libgl1-mesa-dri) ;;
browser) packages=(chromium chromium-driver python3-selenium) ;;
bench) packages=(surf valgrind binutils git) ;;
hub) packages=(mosquitto avahi-daemon) ;;
network) packages=(avahi-daemon dbus-daemon iproute2) ;;
lint) packages=(shellcheck python3-venv) ;;
deb) packages=(dpkg-dev binutils gcc) ;;
clean-root) packages=(debootstrap) ;;
roots) packages=(mmdebstrap debian-archive-keyring) ;;
image) packages=(genimage dosfstools mtools e2fsprogs xz-utils arch-test) ;;
boot) packages=(signify-openbsd iproute2) ;;
*)
    echo "usage: $0 build|commands|window|browser|bench|hub|network|lint|deb|clean-root|roots|image|boot" >&2
    exit 2
    ;;
esac

if [ "${2:-}" = --list ]; then
    printf '%s\n' "${packages[@]}"
    exit 0
fi

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

if [ "$1" = build ]; then
    command -v swift >/dev/null ||
        fail "iSport needs Swift 6.3 on the PATH: https://www.swift.org/install/linux/" \
            "If it is installed and this is sudo, run 'make build' as yourself first."
fi
if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian; make sure you have the equivalents of: ${packages[*]}" >&2
    exit 0
fi

missing=()
for package in "${packages[@]}"; do
    # Any flavour of libcurl's headers will do, and the flavours exclude each other.
    if [ "$package" = libcurl4-openssl-dev ] && pkg-config --exists libcurl 2>/dev/null; then continue; fi
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
done
[ ${#missing[@]} -gt 0 ] || exit 0

by_hand="  apt-get install ${missing[*]}"
as_root=(env DEBIAN_FRONTEND=noninteractive)
if [ "$(id -u)" -ne 0 ]; then
    # With no terminal to ask on, sudo must not wait for a password.
    if ! command -v sudo >/dev/null || ! { sudo -n true 2>/dev/null || { [ -t 0 ] && sudo -v; }; }; then
        fail "Packages are missing, and installing them takes root. As root, run:" "$by_hand"
    fi
    as_root=(sudo "${as_root[@]}")
fi

echo "Installing ${missing[*]}"
apt=("${as_root[@]}" apt-get -qq -o Acquire::Retries=0 -o Acquire::http::Timeout=15 -o DPkg::Lock::Timeout=120)
# One broken source among several fails the update, so only the installation decides.
"${apt[@]}" update || true
"${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null ||
    fail "The packages could not be installed. Check the network, then run as root:" "$by_hand"
