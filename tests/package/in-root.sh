#!/usr/bin/env bash
# Usage: in-root.sh ROOT COMMAND...
# Runs the command in another root folder, where the temporary folder and those in $SHARED_FOLDERS (with colons between
# them) are the host's. The mounts end with the command, so deleting the root is safe. Needs root.
set -euo pipefail

if [[ $1 != --unshared ]]; then
    exec unshare --mount "$0" --unshared "$@"
fi
IFS=: read -r -a shared <<<"${SHARED_FOLDERS:-}"
for folder in /dev /proc /tmp "${TMPDIR:-/tmp}" "${shared[@]}"; do
    mkdir -p "$2$folder"
    mount --rbind "$folder" "$2$folder"
done
exec unshare --root="$2" --wd="$PWD" "${@:3}"
