#!/usr/bin/env bash
# Puts Debian 13 with its Wine into the user's cache folder, unless it is there already.
set -euo pipefail
source packaging/dependencies.sh

# Without libxi6 Wine spins for ever under a window that fills the screen.
packages=wine,wine64,fonts-wine,tzdata,locales,libxi6,libxrandr2,libxinerama1,libxcursor1,libxrender1
root=$cache/wine
[[ ! -e $root/packages || $(<"$root/packages") != "$packages" ]] || exit 0
mkdir -p "$cache"
rm -rf "$root"
quietly mmdebstrap --variant=essential --include="$packages" \
    --customize-hook="chroot \"\$1\" localedef -i de_DE -f UTF-8 de_DE.UTF-8" \
    trixie "$root" "$(debian_sources | sed -n 's/^\(.*\) bookworm main$/deb \1 trixie main/p')"
echo "$packages" >"$root/packages"
