#!/usr/bin/env bash
# Checks the layering of the checkout in the current folder. No folders may include each other, directly or through
# others; a module includes only those below it; and only bsp branches on a map's game.
set -euo pipefail

status=0
fail() {
    printf '%s:\n%s\n' "$1" "$2" >&2
    status=1
}

mapfile -t sources < <(find app bsp resources tests viewer weather -name '*.cpp' -o -name '*.h')

# One line "includer included" for each pair of folders.
links=$(grep -H '^#include "[^"]*/' "${sources[@]}" | sed -E 's|/[^/]*:#include "(.*)/[^/]*".*| \1|' | sort -u)
if ! loops=$(tsort <<<"$links" 2>&1 >/dev/null); then
    fail "These folders include each other" "$loops"
fi

upwards=$(awk 'BEGIN { split("resources bsp weather viewer app tests", order); for (i in order) level[order[i]] = +i }
    { split($1, from, "/"); split($2, to, "/") } level[from[1]] < level[to[1]]' <<<"$links")
[[ -z $upwards ]] || fail "These folders include a module above their own" "$upwards"

if found=$(grep -rn '^#include <Q' bsp weather); then
    fail "bsp and weather must not use Qt" "$found"
fi
if found=$(grep -rnE '\bbsp::Game\b|(\.|->)game\b' app viewer weather); then
    fail "Ask bsp::classOf or bsp::rulesOf instead of the game" "$found"
fi
exit "$status"
