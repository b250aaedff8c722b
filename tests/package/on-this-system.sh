#!/usr/bin/env bash
# Unpacks the given .deb and archive into a scratch folder, and does the main job with each. Needs an X display.
set -euo pipefail

deb=$(readlink -f "$1")
archive=$(readlink -f "$2")
here=$(dirname "$(readlink -f "$0")")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

apt-get install --simulate --quiet=2 "$deb" >/dev/null
mkdir -p "$scratch/root/var/lib/dpkg"
# The dependencies are the host's, and are not in the scratch root's database.
PATH=$PATH:/usr/sbin:/sbin dpkg --root="$scratch/root" --log="$scratch/dpkg.log" --force-depends --force-not-root \
    --install "$deb" 2>"$scratch/dpkg.err" || { cat "$scratch/dpkg.err" >&2 && exit 1; }

share=$scratch/root/usr/share
desktop-file-validate "$share/applications/squall.desktop"
XDG_DATA_DIRS=$share update-mime-database "$share/mime"
grep -q "$(sed -n 's/^MimeType=\(.*\);/\1/p' "$share/applications/squall.desktop"):\*\.bsp" "$share/mime/globs"
ls "$share"/{icons/hicolor/scalable/apps/squall.svg,man/man1/squall.1,doc/squall/docs/walkthrough.md} >/dev/null

if dpkg-deb --field "$deb" Depends | grep -E 'libfmt|qt6-base-(private-)?abi'; then
    echo "The .deb needs a package that only one release of Debian has." >&2
    exit 1
fi
"$here/main-job.sh" "$scratch/root/usr/bin/squall"
echo "The .deb does the main job."

moved="$scratch/Мои программы"
mkdir "$moved"
tar -xf "$archive" -C "$moved" --strip-components=1
ls "$moved"/share/doc/squall/licences/{LGPL-3,glm.txt,qt6-base.txt} >/dev/null
"$here/main-job.sh" env LD_DEBUG=libs LD_DEBUG_OUTPUT="$scratch/loaded" "$moved/bin/squall"
grep -q "calling init: $moved/.*libqxcb.so" "$scratch"/loaded.*
if grep -h -i 'calling init: .*qt6' "$scratch"/loaded.* | grep -v -F "$moved"; then
    echo "The archive's program loads the system's Qt." >&2
    exit 1
fi
echo "The archive does the main job with its own Qt."
