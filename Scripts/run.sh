#!/usr/bin/env bash
# Runs the kiosk. With no display, draws every screen to files and prints the scores instead.
set -uo pipefail

isport=$1
shift
log=$(mktemp)
trap 'rm -f "$log"' EXIT

{ "$isport" run "$@" 2>&1 >&3 | tee "$log" >&2; } 3>&1
status=$?
if [ "$status" -ne 1 ] || ! grep -q '^isport: no display' "$log"; then exit "$status"; fi

# The other commands take only the common options.
common=()
while [ $# -gt 0 ]; do
    case "$1" in
    --windowed | --screen | --trace) shift ;;
    --windowed=* | --screen=* | --trace=*) ;;
    *) common+=("$1") ;;
    esac
    shift
done

folder=$PWD/.build/screens
"$isport" snapshot --all --out "$folder" "${common[@]}" 2>&1 >/dev/null | tee "$log" >&2 || exit
if grep -q 'this is the demo' "$log"; then common+=(--demo); fi
echo
"$isport" matches "${common[@]}"
printf '\nThere is no display, so every screen was drawn to a PNG file in %s\n' "$folder"
