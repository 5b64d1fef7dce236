#!/usr/bin/env bash
# Runs every suite. One whose tools cannot be installed is named as skipped; in CI that is a failure.
set -euo pipefail
cd "$(dirname "$0")/.."

skipped=()
Scripts/install-packages.sh build
swift test "$@"

pytest=(/usr/bin/python3 -B -m pytest -q -p no:cacheprovider)
ignored=(--ignore-glob "*test_network*")
if ! Scripts/install-packages.sh commands; then
    skipped+=("end-to-end tests of the commands" "end-to-end tests of the window" "end-to-end tests of the browser")
else
    for group in window browser; do
        if ! Scripts/install-packages.sh "$group"; then
            skipped+=("end-to-end tests of the $group")
            ignored+=(--ignore-glob "*test_$group*")
        fi
    done
    "${pytest[@]}" Tests/EndToEnd "${ignored[@]}"

    if [ ${#skipped[@]} -gt 0 ] || ! unshare --net --mount --uts true 2>/dev/null; then
        echo "Not run: the test of three kiosks on a network, which needs root, a window and a browser."
    elif Scripts/install-packages.sh network; then
        unshare --net "${pytest[@]}" Tests/EndToEnd/test_network_*.py
    else
        skipped+=("end-to-end tests on a network")
    fi
fi

[ -n "${ISPORT_SAMPLES:-}" ] || echo "Not run: the tests on real captures, as ISPORT_SAMPLES is not set."
for suite in "${skipped[@]}"; do echo "SKIPPED: $suite, whose tools could not be installed"; done
[ ${#skipped[@]} -eq 0 ] || [ -z "${CI:-}" ]
