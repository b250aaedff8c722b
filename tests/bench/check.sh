#!/usr/bin/env bash
# Times `squall check` on a folder against its maps one by one, and on maps with ever more triggered modifiers.
# Usage: check.sh SQUALL MAP
set -euo pipefail
shopt -s inherit_errexit

squall=$1
map=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Prints the seconds and the peak megabytes of a command. Findings make check exit with 1.
measure() {
    /usr/bin/time -q -f '%e %M' -o "$work/time" "$@" >/dev/null 2>&1 || (($? == 1))
    awk '{ printf "%.2f %.0f\n", $1, $2 / 1024 }' "$work/time"
}

ratio() {
    awk -v a="$1" -v b="$2" 'BEGIN { printf "%.2f", a / b }'
}

"$squall" fit "$map" -o "$work/weather.pcs" >/dev/null 2>&1
for count in 10 100; do
    mkdir "$work/$count"
    for number in $(seq "$count"); do
        cp "$map" "$work/$count/$number.bsp"
        cp "$work/weather.pcs" "$work/$count/$number.pcs"
    done
done
read -r _ few_memory < <(measure "$squall" check "$work/10")
read -r together memory < <(measure "$squall" check "$work/100")
read -r singly _ < <(measure find "$work/100" -name '*.bsp' -exec "$squall" check '{}' ';')
echo "100 maps: $together s as a folder, $singly s one by one; ratio $(ratio "$together" "$singly")"
echo "Peak memory: $few_memory MB for 10 maps, $memory MB for 100; ratio $(ratio "$memory" "$few_memory")"

seconds=()
for count in 1000 10000; do
    cp "$map" "$work/many.bsp"
    rm -f "$work/many.ent"
    "$squall" embed "$work/many.bsp" --pcs "$work/weather.pcs" -o "$work/all.ent" >/dev/null 2>&1
    {
        sed 's/"rain_modify"/"info_null"/' "$work/all.ent"
        for number in $(seq "$count"); do
            printf '{ "classname" "rain_modify" "targetname" "m%d" "m_iDripsPerSecond" "%d" }\n' "$number" $((number % 2 * 300))
            printf '{ "classname" "trigger_multiple" "target" "m%d" }\n' "$number"
        done
    } >"$work/many.ent"
    read -r "seconds[$count]" _ < <(measure "$squall" check "$work/many.bsp")
done
echo "Triggered modifiers: ${seconds[1000]} s for 1,000, ${seconds[10000]} s for 10,000; ratio $(ratio "${seconds[10000]}" "${seconds[1000]}")"
