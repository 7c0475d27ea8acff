#!/usr/bin/env bash
# Installs what is missing, builds the Debian package and prints the name of its file. Built on
# Debian 12 it installs on 12 and 13. With the argument arm64 it cross-builds for that, on
# Debian 12.
set -euo pipefail
root=$(dirname "$(dirname "$(readlink -f "$0")")")
# shellcheck source=packaging/dependencies.sh
source "$root/packaging/dependencies.sh"

native=$(dpkg --print-architecture)
architecture=${1:-$native}
if [[ $architecture != "$native" && $architecture != arm64 ]]; then
    echo "packaging/deb.sh builds for $native or arm64, not '$architecture'" >&2
    exit 2
fi
build=$root/build-deb-$architecture
options=(-DHANOI_PORTABLE=ON -DBUILD_TESTING=OFF -DCPACK_DEBIAN_PACKAGE_ARCHITECTURE="$architecture")

# Unpacks the libraries for arm64 into a folder, and leaves this machine's own packages alone.
make_sysroot() {
    local apt=$1/apt package link
    local settings=(-qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Dir::State="$apt"
        -o Dir::State::status="$apt/status" -o Dir::Cache="$apt" -o APT::Sandbox::User="$(id -un)")
    rm -rf "$1"
    mkdir -p "$apt/lists/partial" "$apt/archives/partial"
    touch "$apt/status"
    apt-get "${settings[@]}" update || true
    apt-get "${settings[@]}" install -y --download-only --no-install-recommends "${libraries[@]}"
    for package in "$apt"/archives/*.deb; do dpkg -x "$package" "$1"; done
    find "$1" -type l -lname '/*' | while read -r link; do ln -sfnr "$1$(readlink "$link")" "$link"; done
    rm -r "$apt"
    echo "${libraries[*]}" >"$1/complete"
}

require_build_tools
install_missing "${build_packages[@]}" "${deb_packages[@]}"
if [[ $architecture != "$native" ]]; then
    install_cross_compiler linux-aarch64
    sysroot=$cache/arm64-libraries
    [[ -e $sysroot/complete && $(<"$sysroot/complete") == "${libraries[*]}" ]] || make_sysroot "$sysroot" >&2
    export PKG_CONFIG_SYSROOT_DIR=$sysroot
    export PKG_CONFIG_LIBDIR=$sysroot/usr/lib/aarch64-linux-gnu/pkgconfig:$sysroot/usr/share/pkgconfig
    compiler_prefix=$cache/gcc-linux-aarch64/bin/aarch64-conda-linux-gnu
    # This compiler does not search Debian's multiarch directories by itself.
    multiarch_flags="-B$sysroot/usr/lib/aarch64-linux-gnu -idirafter $sysroot/usr/include/aarch64-linux-gnu"
    linker_flags=({-L,'-Wl,-rpath-link,'}"$sysroot"{/usr,}/lib/aarch64-linux-gnu)
    options+=(-DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_SYSROOT="$sysroot"
        -DCMAKE_C_COMPILER="$compiler_prefix-gcc" -DCMAKE_CXX_COMPILER="$compiler_prefix-g++"
        -DCMAKE_{C,CXX}_FLAGS="$multiarch_flags" -DCMAKE_LIBRARY_ARCHITECTURE=aarch64-linux-gnu
        -DCMAKE_EXE_LINKER_FLAGS="${linker_flags[*]}"
        -DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=NEVER)
fi
build_program "$root" "$build" "${options[@]}"
rm -f "$build"/hanoi_*.deb
(cd "$build" && cpack >&2)
ls "$build"/hanoi_*.deb
