#!/usr/bin/env bash
# Usage: installed.sh INSTALLER ZIP LINUX_PROGRAM
# Installs Squall under Wine, does the main job with it, compares its results with Linux's, and uninstalls it. Leaves
# screenshots beside the installer. Run it through with-wine.sh.
set -euo pipefail

installer=$1
zip=$2
linux=$3
here=$(dirname "$(readlink -f "$0")")
# shellcheck source=tests/package/waiting.sh
source "$here/../package/waiting.sh"
scratch=$WINEPREFIX/drive_c/Карты
home=$WINEPREFIX/drive_c/users/$(id -un)
installed=$home/AppData/Local/Programs/Squall
shortcut="$home/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Squall.lnk"
export LANGUAGE=en

require() {
    "${@:2}" || { echo "Failed: $1" >&2 && exit 1; }
}
registry() {
    wine reg export 'HKCU' "$1" /y >/dev/null
    iconv -f UTF-16 "$1" | grep -i 'squall\|\.bsp' || true
    wine reg query 'HKCU\Environment' /v Path
}
is_registry_as_before() {
    [[ $(registry now.reg) == "$before" ]]
}
set_path() {
    wine reg add 'HKCU\Environment' /v Path /t REG_EXPAND_SZ /d "$1" /f >/dev/null
}
uninstall() {
    wine "$installed/uninstall-squall.exe" /S
    wait_until is_registry_as_before
}
has_no_window() {
    ! xdotool search --onlyvisible --name "$1"
}

cp -r "$here/../fixtures/yard" "$scratch"
cd "$scratch"
mkdir other
echo mine >other/README.md
wine "$installer" /S '/D=C:\Карты\other' || true
require "another program's folder is refused" test "$(cat other/*)" = mine

set_path "$(printf 'C:\\folder%d;' {1..200})"
before=$(registry before.reg)
wine "$installer" /S
require 'a long PATH is left alone' grep -q 'folder1;.*folder200;.$' <(wine reg query 'HKCU\Environment' /v Path)
uninstall

set_path '%SystemDrive%\tools;C:\other'
before=$(registry before.reg)
# The second run replaces the first.
wine "$installer" /S
wine "$installer" /S
ls "$shortcut" "$installed"/{docs/walkthrough.md,licences/{LGPL-3,gcc-mingw-w64.txt,qt6-base.txt}} >/dev/null
require '"Open with" for maps' grep -q '^"Squall.bsp"' <(registry after.reg)
require 'one entry in PATH' grep -q 'C:\\other;[^;]*Squall.command.$' <(wine reg query 'HKCU\Environment' /v Path)

"$here/../package/main-job.sh" wine "$installed/squall.exe"
echo "The installed program does the main job."

echo 'drips 2000 distance 400 height 500' >maps/yard.pcs
# Wine does not look for a program among the user's own classes, so the command of "Open with" is run directly.
program=$(wine reg query 'HKCU\Software\Classes\Squall.bsp\shell\open\command' | sed -n 's/.*"\(.*\)" "%1".*/\1/p')
for light in 0 1; do
    wine reg add 'HKCU\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize' /v AppsUseLightTheme /t REG_DWORD \
        /d "$light" /f >/dev/null
    wine start "$program" 'C:\Карты\maps\yard.bsp' >/dev/null
    wait_until xdotool search --onlyvisible --name '^yard.bsp '
    window=$(xdotool search --onlyvisible --name '^yard.bsp ')
    require 'no console' has_no_window 'squall\.(exe|com)'
    sleep 3
    picture=${installer%/*}/windows/light-$light.png
    import -window "$window" "$picture"
    require "the system's theme" test "$(convert "$picture" -crop 100%x20+0+0 -format '%[fx:round(mean)]' info:)" = "${light}"
    press_in '^yard.bsp ' ctrl+q
    wait_until has_no_window '^yard.bsp '
done
echo "It opens a map without a console, in the system's theme."

# A pipe would hide the faults of a console, so the text is read back from the console itself.
printf '%s\r\n' '@set LANGUAGE=ru' '@squall chek' '@squall check maps\yard.bsp --set height=3000' \
    '@echo %errorlevel% >status.txt' "@\"Z:${installer%/*}/windows/tests/bin/ReadConsole.exe\" screen.txt" >check.bat
wine wineconsole cmd /c check.bat
require 'cmd gets the status' grep -q '^1' status.txt
LANGUAGE=ru "$linux" chek 2>linux.txt || LANGUAGE=ru "$linux" check maps/yard.bsp --set height=3000 >>linux.txt || true
require 'a sample with quotation marks' grep -q '«chek»' linux.txt
require 'readable Russian' diff <(tr -d ' \n' <linux.txt) <(iconv -f UTF-16LE screen.txt | tr -d ' ')
echo "In cmd it prints readable text, and returns its status."

unzip -q "$zip" -d portable
require 'the zip has the same files' diff -r -x uninstall-squall.exe portable/* "$installed"
results() {
    "${@:2}" simulate --json --seconds 20 --play >"$1.json"
    "${@:2}" fgd --lang ru >"$1.fgd"
    "${@:2}" render --renderer soft -o "$1.png" >/dev/null
}
results linux "$linux"
results windows wine portable/*/squall.com
for kind in json fgd; do
    require "the same $kind" cmp "linux.$kind" "windows.$kind"
done
require 'the same picture' cmp <(convert linux.png rgb:-) <(convert windows.png rgb:-)
echo "The zip's program gives the same simulation, FGD and software picture as Linux's."

touch "$installed/docs/mine.txt"
uninstall
require "only the user's file is left" test "$(find "$installed" "${shortcut%/*}" -type f -path '*Squall*')" = "$installed/docs/mine.txt"
echo "It uninstalls cleanly."
