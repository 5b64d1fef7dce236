#!/usr/bin/env bash
# Runs a command where arm64 programs work. The emulator is registered in a user namespace, so the machine is unchanged.
# That takes Linux 6.7. On an older one, install qemu-user-static, and this is not needed.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ -n "${ISPORT_EMULATOR:-}" ]; then
    mount -t binfmt_misc none /proc/sys/fs/binfmt_misc
    # The start of an ELF file for arm64, and the mask that lets it be a program or a library.
    magic='\x7fELF\x02\x01\x01\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02\x00\xb7\x00'
    mask='\xff\xff\xff\xff\xff\xff\xff\x00\xff\xff\xff\xff\xff\xff\xff\xff\xfe\xff\xff\xff'
    printf '%s' ":qemu-aarch64:M::$magic:$mask:$ISPORT_EMULATOR:FP" >/proc/sys/fs/binfmt_misc/register
    # The default processor has pointer authentication, which is slow to emulate.
    export QEMU_CPU=cortex-a72
    arch-test arm64 >/dev/null || { echo "arm64 programs cannot be run here; install qemu-user-static" >&2 && exit 1; }
    exec "$@"
fi

# shellcheck source=Scripts/roots.sh
. Scripts/roots.sh
ISPORT_EMULATOR=$(emulator_root)/usr/bin/qemu-aarch64
export ISPORT_EMULATOR
# Only a process outside the namespace can give it every user, so the one inside waits for that.
unshare --user sh -c 'until grep -q . /proc/self/gid_map; do sleep 0.1; done; exec "$@"' - \
    unshare --mount --pid --fork --kill-child --mount-proc "$0" "$@" &
until [ "$(readlink /proc/$!/ns/user)" != "$(readlink /proc/self/ns/user)" ]; do sleep 0.1; done
for map in uid_map gid_map; do echo 0 0 65536 >/proc/$!/$map; done
trap 'kill -KILL $! 2>/dev/null || true' EXIT
wait $!
