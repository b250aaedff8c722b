#!/usr/bin/env bash
# Usage: with-wine.sh LIBRARIES COMMAND...
# Runs the command with Wine 10 on the path as "wine", a fresh Windows for it, and a window manager. LIBRARIES is the
# folder of Qt for Windows. Needs an X display.
set -euo pipefail

libraries=$1
checkout=$(readlink -f "$(dirname "$(readlink -f "$0")")/../..")
scratch=$(mktemp -d)
inside=()

# Debian 12's Wine 8 shows no OpenGL in a child window, so a root of Debian 13 is kept beside the libraries.
if [[ $(wine --version 2>/dev/null) != wine-[1-9][0-9].* ]]; then
    root=${libraries%/*}/wine-trixie
    if [[ ! -d $root ]]; then
        rm -rf --one-file-system "$root.new"
        mmdebstrap --quiet --variant=essential trixie "$root.new" --include=wine,wine64,fonts-wine,fonts-dejavu-core \
            --include=libgl1,libgl1-mesa-dri,libxcomposite1,libxcursor1,libxfixes3,libxi6,libxrandr2,libxrender1
        mv "$root.new" "$root"
    fi
    export SHARED_FOLDERS=$checkout:$libraries
    shared=$(readlink -m "${SQUALL_SHARED:-$checkout/../shared}")
    [[ ! -d $shared ]] || SHARED_FOLDERS+=:$shared
    inside=("$checkout/tests/package/in-root.sh" "$root")
fi

mkdir "$scratch/bin"
for program in wine wineserver; do
    # Wine passes on Qt's variables only under a prefix.
    cat >"$scratch/bin/$program" <<TEXT
#!/usr/bin/env bash
for name in \${!QT_@}; do export "WINE\$name=\${!name}"; done
DISPLAY=$DISPLAY PATH=${PATH@Q} exec ${inside[*]@Q} $program "\$@" </dev/null
TEXT
    chmod +x "$scratch/bin/$program"
done

export PATH=$scratch/bin:$PATH WINEPREFIX=$scratch/windows WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe=d'
# With no console, QtTest would write only to a debugger.
export QT_FORCE_STDERR_LOGGING=1
openbox &>/dev/null &
trap 'wineserver -k; wineserver -w; jobs -p | xargs -r kill; rm -rf "$scratch"' EXIT
# Wine's background programs must not inherit a test's output, or whoever reads it would wait for them.
mkdir "$WINEPREFIX"
wineserver -p &>/dev/null
wine wineboot &>/dev/null
# A share for the tests of network paths: \\server\share is C:\share.
mkdir -p "$WINEPREFIX"/{drive_c/share,dosdevices/unc/server}
ln -s "$WINEPREFIX/drive_c/share" "$WINEPREFIX/dosdevices/unc/server/share"
export SQUALL_TEST_SHARE='\\server\share'
"${@:2}"
