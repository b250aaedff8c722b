# shellcheck shell=bash
# Functions for the scripts that drive a window.

wait_until() {
    for _ in {1..600}; do
        if "$@" >/dev/null 2>&1; then
            return
        fi
        sleep 0.1
    done
    echo "Waited in vain for: $*" >&2
    return 1
}

# Takes a pattern for the window's title.
press_in() {
    wait_until xdotool search --onlyvisible --name "$1" windowfocus --sync
    sleep 0.5
    xdotool key "$2"
}
