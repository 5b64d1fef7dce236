#!/usr/bin/env bash
# Makes a card image with a package in it: image.sh PACKAGE IMAGE. The package says which architecture it is for.
# UPDATE_KEY names a signify public key for updates from the console, and MORE_PACKAGES lists others to install.
set -euo pipefail
cd "$(dirname "$0")/.."
umask 022
# shellcheck source=Scripts/roots.sh
. Scripts/roots.sh
Scripts/install-packages.sh image >&2

package=$1
image=$2
architecture=$(dpkg-deb --field "$package" Architecture)
[ -z "${UPDATE_KEY:-}" ] || grep -qs '^untrusted comment:.*public key' "$UPDATE_KEY" ||
    { echo "UPDATE_KEY must be the .pub file of 'signify-openbsd -G'" >&2 && exit 2; }
arch-test "$architecture" >/dev/null || exec Scripts/with-emulator.sh "$0" "$@"

packages=(
    "linux-image-$architecture" systemd-sysv systemd-timesyncd udev dbus kmod e2fsprogs dosfstools fdisk zstd
    network-manager wpasupplicant wireless-regdb iw dnsmasq-base nftables iproute2 signify-openbsd
    mosquitto avahi-daemon libavahi-client3
)
[ "$architecture" != arm64 ] || packages+=(raspi-firmware firmware-brcm80211)
read -ra more < <(dpkg-deb --field "$package" Depends | sed 's/ *([^)]*)//g; s/ *|[^,]*//g; s/,//g')
read -ra asked <<<"${MORE_PACKAGES:-}"
system=$(root_of "system-$architecture" trixie --architectures="$architecture" --components=main,non-free-firmware \
    --include="$(printf '%s\n' "${packages[@]}" "${more[@]}" "${asked[@]}" | sort -u | paste -sd ,)" \
    --dpkgopt='path-exclude=/usr/share/locale/*' --dpkgopt='path-exclude=/usr/share/man/*')

work=$(mktemp -d "$roots/image.XXXXXX")
trap 'rm -rf --one-file-system "$work"' EXIT
root=$work/root
cp -a "$system" "$root"
# That was for the speed of the build. An update must wait for the card.
sed -i /force-unsafe-io/d "$root"/etc/dpkg/dpkg.cfg.d/*
install -d -m 700 "$root/var/lib/isport-device"
install -m 600 "$package" "$root/var/lib/isport-device/current.deb"
[ -z "${UPDATE_KEY:-}" ] || install -m 600 "$UPDATE_KEY" "$root/var/lib/isport-device/update-key.pub"
in_root() { inside "$root" SYSTEMD_OFFLINE=1 "$@" >/dev/null; }
in_root dpkg --install /var/lib/isport-device/current.deb

tar -c -C Image/root --owner=0 --group=0 --mode=go=rX . | tar -x -C "$root" --no-overwrite-dir
in_root systemctl --quiet enable isport-prepare.service isport-network.service isport-update.path
# A hub starts a Mosquitto of its own.
in_root systemctl --quiet mask mosquitto.service
# Nobody can sign in, and nothing else may write to the card or the screen.
in_root systemctl --quiet mask getty@.service autovt@.service serial-getty@.service getty-static.service ctrl-alt-del.target \
    systemd-logind.service apt-daily.timer apt-daily-upgrade.timer dpkg-db-backup.timer NetworkManager-wait-online.service
(cd "$root" && rmdir --parents --ignore-fail-on-non-empty "${OLDPWD#/}")
# Each device makes its own.
: >"$root/etc/machine-id"
rm -f "$root"/var/lib/{dbus/machine-id,systemd/random-seed} "$root/etc/resolv.conf"

mkdir -p "$root/boot/firmware"
cp Image/boot/cmdline.txt "$root/boot/firmware/"
sed 's/$/\r/' Image/boot/READ-ME.txt >"$root/boot/firmware/READ-ME.txt"
if [ "$architecture" = arm64 ]; then
    echo disable_splash=1 >>"$root/boot/firmware/config.txt"
else
    # The emulator is given these, as a Pi's firmware finds its own here.
    cp "$root"/boot/{vmlinuz,initrd.img}-* "$root/boot/firmware/"
fi

genimage --loglevel 0 --config Image/genimage.cfg --rootpath "$root" --tmppath "$work/tmp" --outputpath "$work" >&2
case $image in
*.xz) xz -T0 -2 <"$work/card.img" >"$work/card.img.xz" && mv "$work/card.img.xz" "$image" ;;
*) mv "$work/card.img" "$image" ;;
esac
echo "$image"
