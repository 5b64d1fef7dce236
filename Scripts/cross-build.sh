#!/usr/bin/env bash
# Builds the program for Debian 13 on arm64 or amd64, from Debian's own packages, and prints its path.
set -euo pipefail
cd "$(dirname "$0")/.."

case "$(dpkg --print-architecture) ${1:-}" in
"amd64 arm64") processor=aarch64 vendor=unknown runtime=/opt/arm64 ;;
"amd64 amd64") processor=x86_64 vendor=pc runtime= ;;
*) echo "ARCH can be arm64 or amd64, on an x86-64 machine. Leave it out to build for this one." >&2 && exit 2 ;;
esac
# shellcheck source=Scripts/roots.sh
. Scripts/roots.sh
compiler=$(compiler_root)
libraries=$(library_root "$1")
resources=$runtime/usr/libexec/swift/lib/swift_static
# The linker looks for Swift's start-up code here, whatever it is told.
ln -sfn "$resources" "$libraries/usr/lib/swift_static"

scratch=$PWD/.build-$1
mkdir -p "$scratch"
cat >"$scratch/destination.json" <<EOF
{
    "version": 1, "sdk": "$libraries", "target": "$processor-$vendor-linux-gnu", "toolchain-bin-dir": "/usr/libexec/swift/bin",
    "extra-cc-flags": ["-fPIC"], "extra-cpp-flags": [],
    "extra-swiftc-flags": ["-sdk", "$libraries", "-resource-dir", "$resources", "-use-ld=lld"]
}
EOF
inside "$compiler" PKG_CONFIG_SYSROOT_DIR="$libraries" \
    PKG_CONFIG_PATH="$libraries/usr/lib/$processor-linux-gnu/pkgconfig:$libraries/usr/share/pkgconfig" \
    swift build -c release --static-swift-stdlib --product isport --scratch-path "$scratch" \
    --destination "$scratch/destination.json" >&2
echo "$scratch/release/isport"
