#!/usr/bin/env bash
# Installs what is missing, builds hanoi and runs it with the given arguments.
set -euo pipefail
root=$(dirname "$(dirname "$(readlink -f "$0")")")
# shellcheck source=packaging/dependencies.sh
source "$root/packaging/dependencies.sh"

require_build_tools
install_missing "${build_packages[@]}"
build_program "$root" "$root/build" -DBUILD_TESTING=OFF
exec "$root/build/bin/hanoi" "$@"
