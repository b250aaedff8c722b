#!/usr/bin/env bash
# Times the real window beside "squall bench". It runs on an X server of its own, whose refresh rate it changes.
# Usage: window.sh SQUALL MAP [OPTION]...
set -euo pipefail
shopt -s inherit_errexit
export LC_ALL=C.UTF-8

squall=$1
shift
scratch=$(mktemp -d)
server=
trap 'jobs -p | xargs -r kill; ${server:+kill $server}; rm -rf "$scratch"' EXIT
export XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch
log=$scratch/frames

read -r display < <(exec Xvfb -displayfd 1 -screen 0 2800x1800x24 -noreset 2>/dev/null)
server=$!
export DISPLAY=:$display
unset WAYLAND_DISPLAY

start_window() {
    QT_LOGGING_RULES=squall.frames.debug=true QT_MESSAGE_PATTERN='%{if-debug}%{message}%{endif}' exec "$squall" "$@" 2>&1
}

bench_figure() {
    sed -n "s/.*\"$1\": \([0-9.]*\).*/\1/p" <<<"$2"
}

# Takes the refresh rate, which RandR's clock limits to 850 at this size.
# From the player start, the key turns the camera once in three seconds.
time_turning() {
    local mode=${1}Hz
    xrandr --newmode "$mode" "$((2800 * 1800 * $1 / 1000000))" 2800 2800 2800 2800 1800 1800 1800 1800
    xrandr --addmode screen "$mode"
    xrandr --output screen --mode "$mode"
    # The first turn fills the caches, as in "squall bench".
    xdotool key ctrl+Home keydown Left sleep 3
    : >"$log"
    xdotool sleep 6 keyup Left
    # Slow directions get fewer frames, so each frame counts for the angle that it covers.
    awk -v rate="$1" '{ angle = $1 < 1000 / rate ? 1000 / rate : $1; sum += $1 * angle; angles += angle }
        END { print sum / angles }' "$log"
}

for _ in {1..9}; do
    started=$EPOCHREALTIME
    exec {frames}< <(start_window "$@")
    read -r -u "$frames" _
    echo "$started $EPOCHREALTIME" | awk '{ print 1000 * ($2 - $1) }' >>"$scratch/starts"
    kill $!
    wait $! || true
    exec {frames}<&-
done

start_window "$@" >>"$log" &
pid=$!
window=$(xdotool search --sync --onlyvisible --all --limit 1 --pid "$pid" --name Squall)
sleep 1
read -r _ width height < <(tail -n 1 "$log")
read -r outer_width outer_height < <(xdotool getwindowgeometry "$window" | sed -n 's/.*Geometry: \(.*\)x/\1 /p')
xdotool windowsize "$window" $((outer_width + 1280 - width)) $((outer_height + 720 - height)) windowfocus --sync "$window"

# "squall bench" never pauses, and a core that has idled is slower for a while.
unpaused=$(time_turning 800)
turning=$(time_turning 60)
read -r _ width height < <(tail -n 1 "$log")
sleep 1
: >"$log"
sleep 2
still=$(awk '{ sum += $1 } END { print NR ? sum / NR : 0 }' "$log")
peak=$(awk '/VmHWM/ { print $2 / 1024 }' "/proc/$pid/status")
kill "$pid"
wait "$pid" || true

bench=$("$squall" bench "$@" --size "${width}x$height" --json)
awk -v start="$(sort -n "$scratch/starts" | sed -n 5p)" -v unpaused="$unpaused" -v turning="$turning" \
    -v still="$still" -v peak="$peak" \
    -v floor="$(bench_figure floor_ms "$bench")" -v frame="$(bench_figure frame_ms "$bench")" -v size="${width}x$height" 'BEGIN {
    printf "First frame: %.0f ms, %.1f times the floor of %.2f ms (median of 9 starts)\n", start, start / floor, floor
    printf "Turning at %s with no pauses: %.2f ms a frame, %.2f times the %.2f ms of bench\n", size, unpaused, unpaused / frame, frame
    printf "Turning at 60 Hz: %.2f ms a frame, %.2f times that of bench\n", turning, turning / frame
    printf "Still: %.2f ms a frame\nPeak memory: %.0f MB\n", still, peak
}'
