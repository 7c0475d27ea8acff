# shellcheck shell=bash
# Sourced by the scripts that build: the required tools and Debian packages, how to install them, and the build.

libraries=(
    libsdl2-dev libsdl2-ttf-dev libsdl2-image-dev libcairo2-dev libpixman-1-dev libfontconfig-dev libharfbuzz-dev
    libfribidi-dev libx11-dev libxcb-dpms0-dev libxcb-present-dev libxcb-shm0-dev libxcb-sync-dev libxcb-randr0-dev
    libxcb-xinerama0-dev libxcb-res0-dev libxcb-screensaver0-dev libxkbcommon-dev libwayland-dev
    wayland-protocols libsqlite3-dev nlohmann-json3-dev libboost-program-options-dev
    libboost-locale-dev libsystemd-dev libncurses-dev libqrcodegen-dev libpng-dev
)
# shellcheck disable=SC2034
build_packages=(libc6-dev binutils make ninja-build pkgconf gettext fonts-inter fonts-jetbrains-mono "${libraries[@]}")
# shellcheck disable=SC2034
deb_packages=(dpkg-dev file)

# For the toolchains and libraries that are built or fetched, which all clones share. CMake and the
# tests work out the same folder.
# shellcheck disable=SC2034
cache=${XDG_CACHE_HOME:-$HOME/.cache}/hanoi

version() {
    sed -n 's/^project(hanoi VERSION \([0-9.]*\) .*/\1/p' "$(dirname "${BASH_SOURCE[0]}")/../CMakeLists.txt"
}

# Exits with a one-line error unless the command in $3... prints a version of at least $2. $1 is the
# tool's name.
require_version() {
    local tool_name=$1 min_version=$2 output problem
    if ! output=$("${@:3}" 2>/dev/null) || [[ ! $output =~ [0-9]+(\.[0-9]+)* ]]; then
        problem="'${*:3}' does not run"
    elif ! printf '%s\n' "$min_version" "${BASH_REMATCH[0]}" | sort --version-sort --check=quiet; then
        problem="$(command -v "$3") is version ${BASH_REMATCH[0]}"
    else
        return 0
    fi
    echo "hanoi needs $tool_name $min_version or later, but $problem." >&2
    exit 1
}

# Checks the compiler that CMake selects, and CMake itself. No script installs these, because
# Debian's versions are too old.
require_build_tools() {
    local compiler_command
    read -ra compiler_command <<<"${CXX:-c++}"
    require_version GCC 16 "${compiler_command[@]}" -dumpversion
    require_version CMake 4.4 cmake --version
}

require_node() {
    require_version Node.js 26 node --version
}

# Installs conda-forge's GCC for the platform $1, such as win-64, into $cache/gcc-$1. GCC 15 is its
# newest cross compiler, and Debian 12's GCC 12 has no <format>.
install_cross_compiler() {
    local directory=$cache/gcc-$1 package=gxx_impl_$1=15.2
    [[ ! -e $directory/complete || $(<"$directory/complete") != "$package" ]] || return 0
    require_version micromamba 2 micromamba --version
    echo "Installing from conda-forge: $package" >&2
    rm -rf "$directory"
    quietly micromamba create --yes --prefix "$directory" --override-channels --channel conda-forge "$package"
    echo "$package" >"$directory/complete"
}

# Installs those of the named packages that are missing. Talks on stderr only, so that the
# program's own output can be piped.
install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so nothing is installed for you. Needed, by Debian's names: $*" >&2
        return
    fi
    local missing as_root=()
    mapfile -t missing < <(printf '%s\n' "$@" | grep -vxFf <(
        dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null | sed -n 's/^installed //p'))
    ((${#missing[@]})) || return 0

    echo "Installing Debian packages: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    # One unreachable source fails the update, though the packages may well be in another.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# Shows the command's output only if it fails.
quietly() {
    local log
    log=$("$@" 2>&1) || { echo "$log" >&2 && return 1; }
}

# Builds the checkout in $1 into the folder $2, with any further options for CMake.
build_program() {
    [[ -x $2/bin/hanoi ]] || echo "Building hanoi; the first time takes a few minutes." >&2
    quietly cmake -S "$1" -B "$2" "${@:3}" && quietly cmake --build "$2" --target hanoi --parallel "$(nproc)"
}

# Prints the address, release and component of each of the machine's Debian mirrors.
debian_sources() {
    local list=(apt-get indextargets --format "\$(REPO_URI) \$(RELEASE) \$(COMPONENT)"
        'Origin: Debian' 'Identifier: Packages' 'Component: main')
    "${list[@]}" | sort -u | grep . || { echo "apt knows no Debian mirror; run apt-get update." >&2 && return 1; }
}
