#!/usr/bin/env bash
# Installs what is missing, builds the installer for Windows and prints the name of its file.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
# shellcheck source=packaging/dependencies.sh
source packaging/dependencies.sh

require_build_tools
install_cross_compiler win-64
install_missing mingw-w64-common libboost-dev libc6-dev make meson \
    ninja-build pkgconf gperf tcl gettext dpkg-dev nsis librsvg2-bin icoutils \
    fonts-inter fonts-jetbrains-mono fonts-dejavu-core
packaging/windows/libraries.sh
echo "Building hanoi for Windows." >&2
rm -f build-windows/hanoi-*-setup.exe
quietly cmake --preset windows
quietly cmake --build build-windows --target installer --parallel "$(nproc)"
echo "$PWD/build-windows/hanoi-$(version)-setup.exe"
