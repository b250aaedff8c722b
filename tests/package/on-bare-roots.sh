#!/usr/bin/env bash
# Does the main job with the given archive and .deb on bare roots of Debian 12 and 13. Needs root and an X display.
set -euo pipefail

deb=$(readlink -f "$1")
archive=$(readlink -f "$2")
here=$(dirname "$(readlink -f "$0")")
scratch=$(mktemp -d)
trap 'rm -rf --one-file-system "$scratch"' EXIT

# What the README says that the archive needs.
desktop=(libgl1 libegl1 libgl1-mesa-dri libfontconfig1 libharfbuzz0b libglib2.0-0 libdbus-1-3)

cd "$scratch"
cp "$deb" squall.deb
for release in bookworm trixie; do
    root=$scratch/$release
    mmdebstrap --quiet --variant=apt "$release" "$root"
    install=("$here/in-root.sh" "$root" env DEBIAN_FRONTEND=noninteractive apt-get install -qq
        --no-install-recommends -o Dpkg::Use-Pty=0)
    "$here/in-root.sh" "$root" apt-get update -qq
    # Each package gets a root of its own, so that neither can lean on what the other needs.
    cp -a "$root" "$root-bare"

    "${install[@]}" ./squall.deb >/dev/null
    "$here/main-job.sh" "$here/in-root.sh" "$root" squall
    echo "The .deb does the main job on $release."

    rm -rf --one-file-system "$root"
    mv "$root-bare" "$root"
    "${install[@]}" "${desktop[@]}" >/dev/null
    tar -xf "$archive" -C "$root/opt" --strip-components=1
    "$here/main-job.sh" "$here/in-root.sh" "$root" /opt/bin/squall
    echo "The archive does the main job on $release, which has no Qt."
done
