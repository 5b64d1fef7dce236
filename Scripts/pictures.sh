#!/usr/bin/env bash
# Draws the manual's pictures from the demo. The slip is picked in a real window, since no command adds a leg.
set -euo pipefail
cd "$(dirname "$0")/.."

Scripts/install-packages.sh window
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
demo=(--demo --config /dev/null --data-dir "$home" --now 2026-03-14T15:24:00Z
    --set venue.name="Bar Centrale" --set venue.timezone=Europe/Rome --set venue.language=en --set console.listen=off)

draw() {
    "$isport" snapshot "${demo[@]}" --size 1280x720 --screen "$2" --out "docs/pictures/$1.png" "${@:3}"
}
isport=$1
for screen in live match lineups table news article; do draw "$screen" "$screen"; done
wall=(--set display.mode=tv)
for screen in live preview table; do draw "wall-$screen" "$screen" "${wall[@]}"; done
draw goal goal "${wall[@]}"
draw wall-sports live "${wall[@]}" --set scores.leagues=nba,nfl,nhl,mlb,urc,atp --size 1920x1080
# The cup's second leg is in its second half.
for screen in match bracket; do draw "wall-$screen" "$screen" "${wall[@]}" --now 2026-03-14T15:53:00Z; done
"$isport" promo add "${demo[@]}" --title "Happy hour" --text "Two pints for the price of one, until kick-off" --link example.org/menu
draw wall-promo promo "${wall[@]}"
following=(--set scores.favourites=navigli --now 2026-03-11T15:24:00Z)
for screen in upnext team; do draw "$screen" "$screen" "${following[@]}"; done
next_week=$("$isport" upnext "${demo[@]}" "${following[@]}" --json | grep -o '"id":"[0-9]*"' | sed -n '2s/[^0-9]//gp')
draw showing showing "${following[@]}" --set scores.showing="$next_week"
draw portrait live --size 480x800 --set display.theme=light --set venue.language=it

Xvfb -displayfd 3 -screen 0 1280x720x24 -noreset -nolisten tcp 3>"$home/display" 2>/dev/null &
server=$!
trap 'kill "$server"; rm -rf "$home"' EXIT
until [ -s "$home/display" ]; do sleep 0.1; done
DISPLAY=:$(cat "$home/display")
export DISPLAY
"$isport" "${demo[@]}" --screen odds --trace "$home/trace" &
kiosk=$!
until grep -qs pick: "$home/trace"; do sleep 0.1; done
xdotool key Down Return Down Right Return Down Right Return ctrl+q
wait "$kiosk"
draw slip slip
draw small slip --size 800x480
draw cover cover
draw prices prices
