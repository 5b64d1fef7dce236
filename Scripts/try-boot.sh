#!/usr/bin/env bash
# Boots the card image under QEMU and tries it from outside: try-boot.sh amd64|arm64 [PYTEST OPTION...]
# The screendumps are left in .build/boot. It has a network of its own, with nothing on it but the test's providers.
# BOOT_TESTS names other tests to run, and MORE_PACKAGES what they need in the image.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=Scripts/roots.sh
. Scripts/roots.sh
for group in commands image boot; do Scripts/install-packages.sh "$group"; done

folder=$PWD/.build/boot
rm -rf "$folder"
mkdir -p "$folder"
package=$(Scripts/deb.sh "$1")
signify-openbsd -G -n -p "$folder/key.pub" -s "$folder/key.sec"
# The agent is the tests' way in, and the others play the venue's router and a phone. On arm64 nothing is added.
more=
[ "$1" = arm64 ] || more="qemu-guest-agent hostapd curl ${MORE_PACKAGES:-}"
tests=(Tests/Boot/test_"$1"*.py)
[ -z "${BOOT_TESTS:-}" ] || tests=("$BOOT_TESTS")
UPDATE_KEY=$folder/key.pub MORE_PACKAGES=$more Scripts/image.sh "$package" "$folder/card.img" >/dev/null

ISPORT_PACKAGE=$package ISPORT_EMULATORS=$(emulator_root) \
    PYTHONPATH=Tests/EndToEnd:Tests/Benchmarks \
    unshare --net sh -c 'ip link set lo up && exec "$@"' - \
    /usr/bin/python3 -B -m pytest -sv -p no:cacheprovider "${tests[@]}" "${@:2}"
