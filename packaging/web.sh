#!/usr/bin/env bash
# Installs what is missing, builds the web page and prints the name of its folder.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
# shellcheck source=packaging/dependencies.sh
source packaging/dependencies.sh

require_build_tools
require_node
install_missing clang-19 lld-19 llvm-19 esbuild python3 python3-fonttools tzdata libboost-dev \
    libc6-dev meson ninja-build pkgconf gettext dpkg-dev fonts-inter fonts-jetbrains-mono
packaging/web/libraries.sh
echo "Building hanoi for the web." >&2
quietly cmake --preset web
quietly cmake --build build-web --target page --parallel "$(nproc)"
echo "$PWD/build-web/page"
