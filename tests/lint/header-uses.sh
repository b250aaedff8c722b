#!/usr/bin/env bash
# Usage: header-uses.sh BUILD_FOLDER HEADER...
# Checks that each header compiles alone and itself includes, or declares, what it names. A header that leans on what
# its own includes happen to include breaks with the next release of Qt or of the standard library.
set -euo pipefail

# Qt, glm and fmt define their names in inner headers, which clang-tidy would ask for.
config='{Checks: "-*,misc-include-cleaner",
    CheckOptions: {misc-include-cleaner.IgnoreHeaders: "qt6/.*;glm/.*;fmt/.*;GL/.*;KHR/.*;bits/.*"}}'

status=0
for header in "${@:2}"; do
    # These are pieces of one source file, which is compiled once for each instruction set.
    if [[ $header =~ kernels/(Blending|Fog|Lanes|Lighting|Meshes|Sampling|Scanning|Table)\.h$ ]]; then
        continue
    fi
    report=$(clang-tidy-22 -p "$1" --quiet --config="$config" --extra-arg=-w "$header" 2>&1) || status=1
    if grep -E 'no header providing|error:' <<<"$report" >&2; then
        status=1
    fi
    for class in $(sed 's|//.*||' "$header" | { grep -oE '\bQ[A-Z][A-Za-z0-9_]*[a-z]\w*' || true; } | sort -u); do
        if ! grep -qE "^(#include <$class>|class $class;)" "$header"; then
            echo "$header: $class is neither included nor declared" >&2
            status=1
        fi
    done
    if grep -q 'glm::' "$header" && ! grep -q '^#include <glm/' "$header"; then
        echo "$header: glm is not included" >&2
        status=1
    fi
done
exit "$status"
