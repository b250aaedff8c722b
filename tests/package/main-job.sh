#!/usr/bin/env bash
# Does the main job with the Squall that the arguments start. Needs an X display.
set -euo pipefail

squall=("$@")
here=$(dirname "$(readlink -f "$0")")
# shellcheck source=tests/package/waiting.sh
source "$here/waiting.sh"
scratch=$(mktemp -d)
trap 'jobs -p | xargs -r kill; rm -rf "$scratch"' EXIT

cp -r "$here/../fixtures/yard" "$scratch/мой мод"
cd "$scratch/мой мод/maps"
export HOME=$scratch LANGUAGE=en
unset XDG_CONFIG_HOME XDG_DATA_HOME

"${squall[@]}" yard.bsp --set drips=1234 &
press_in '^yard.bsp\*' ctrl+s
wait_until grep 'drips 1234' yard.pcs
press_in '^yard.bsp ' ctrl+e
press_in '^Export FGD' Return
press_in '^Save the FGD' Return
wait_until grep rain_modify ../rain.fgd
press_in '^yard.bsp ' ctrl+q
wait $!

unset DISPLAY
"${squall[@]}" check yard.bsp
"${squall[@]}" render yard.bsp -o wet.png --json | grep -q '"renderer": "gl"'
"${squall[@]}" render yard.bsp -o dry.png --no-weather
if cmp -s wet.png dry.png; then
    echo "The picture shows no rain." >&2
    exit 1
fi
"${squall[@]}" render yard.bsp -o wet.jpg --renderer soft
