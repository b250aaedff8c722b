#!/usr/bin/env bash
# Cross-builds Qt, minizip and libsquish for Windows from Debian's source packages, once, and prints their folder.
# With --cached it builds nothing, and fails unless they are there.
set -euo pipefail

here=$(dirname "$(readlink -f "$0")")
cross=x86_64-w64-mingw32
qt_version=$(dpkg-query -W -f '${source:Upstream-Version}' qt6-base-dev)
options=$(sha256sum <"$here/QtOptions.cmake")
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/squall/windows-qt-${qt_version%%+*}-${options:0:8}

# The system's own lists are left alone, so this needs no root.
fetch_sources() {
    mkdir -p lists/partial cache
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' 'Origin: Debian' |
        sort -u >sources.list
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD/cache" -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update
    "${apt[@]}" source "$@"
}

# Takes the library's name, the compiler and its arguments.
build_static() {
    mkdir "$1"
    (cd "$1" && "$cross-$2-posix" -O2 -c "${@:3}" && "$cross-ar" rcs "$prefix/lib/lib$1.a" ./*.o)
}

build_all() {
    fetch_sources qt6-base libminizip-dev libsquish
    echo "Building Qt for Windows in $prefix. It takes about 35 minutes of processor time, once."
    cmake -S qt6-base-*/ -B qt -G Ninja -C "$here/QtOptions.cmake" -D "CMAKE_INSTALL_PREFIX=$prefix" --log-level=WARNING
    cmake --build qt -j "$(nproc)"
    cmake --install qt --strip >/dev/null
    local unzip
    unzip=$(find "$PWD" -path '*minizip*/unzip.c' -not -path '*/.pc/*' -print -quit)
    build_static minizip gcc "$unzip" "${unzip%/*}/ioapi.c"
    build_static squish g++ -I "$PWD"/libsquish-*/ "$PWD"/libsquish-*/*.cpp
    local name
    for name in libgcc_s_seh-1 libstdc++-6 libwinpthread-1; do
        "$cross-strip" -o "$prefix/bin/$name.dll" "$("$cross-g++-posix" -print-file-name="$name.dll")"
    done
    install -D -m 644 -t "$prefix/translations" /usr/share/qt6/translations/qtbase_ru.qm
    touch "$prefix/complete"
}

if [[ ! -f $prefix/complete ]]; then
    [[ ${1:-} != --cached ]] || exit 1
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    cd "$scratch"
    build_all >&2
fi
echo "$prefix"
