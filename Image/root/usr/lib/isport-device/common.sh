# shellcheck shell=bash disable=SC2034 # The scripts that source this use the variables.
# What the device's services share. They run as root, and never open a file that the kiosk could have swapped.

set -euo pipefail
export LC_ALL=C.UTF-8 ISPORT_DEVICE=/run/isport-device

requests=$ISPORT_DEVICE/requests
state=/var/lib/isport-device
card=/boot/firmware

as_kiosk() { setpriv --reuid isport --regid isport --clear-groups "$@"; }

kiosk_command() { as_kiosk isport "$@" --config /etc/isport/isport.conf; }

# Replaces a file that the kiosk reads with standard input: publish NAME
publish() {
    install -m 640 -g isport /dev/stdin "$ISPORT_DEVICE/$1.new"
    mv "$ISPORT_DEVICE/$1.new" "$ISPORT_DEVICE/$1"
}

# Prints one of the kiosk's requests, and removes it: take_request NAME
take_request() {
    as_kiosk timeout 10 head -c 25M "$requests/$1" || true
    as_kiosk rm -rf "${requests:?}/$1"
}

# Replaces a file with standard input, whole or not at all, whenever the power goes.
save() {
    cat >"$1.new"
    sync "$1.new"
    mv "$1.new" "$1"
    sync "${1%/*}"
}

# The boot partition is read-only but for the time of a command, as FAT does not survive a power cut while writing.
with_writable_card() {
    mount -o remount,rw "$card"
    "$@" || true
    mount -o remount,ro "$card"
}

# Adds standard input to the card's result.txt, with the line endings that Notepad expects.
note_on_card() { sed 's/$/\r/' | with_writable_card tee -a "$card/result.txt" >/dev/null; }
