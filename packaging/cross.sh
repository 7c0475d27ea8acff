# shellcheck shell=bash disable=SC2154
# Builds static libraries for another system from Debian's source packages, into the user's cache
# folder, with their licences. The script that sources this sets `here` to its own folder, which has
# toolchain.cmake and meson.ini, and sets `system`, `compiler` and `archiver`. Each library has a
# recipe, the function build_NAME with any header NAME.h, and is built again only if that or
# `compiler` has changed.

# shellcheck source=packaging/dependencies.sh
source "$here/../dependencies.sh"

prefix=$cache/$system-libraries
export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig
mkdir -p "$prefix"/{include,lib/pkgconfig,licences,recipes}
exec {lock}>"$prefix/lock" && flock "$lock" # another clone may be building them

own_apt() {
    "$1" -qq -o Dir::Etc::SourceList="$prefix/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$prefix/apt/lists" -o Dir::Cache="$prefix/apt" \
        -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= -o APT::Sandbox::User="$(id -un)" "${@:2}"
}

# The sources of Debian 12 and 13 and the programs of 13, in a list of our own, from the machine's mirror.
list_packages() {
    mkdir -p "$prefix/apt/lists/partial"
    debian_sources | sed -n 's/^/deb-src /p; T; s/ bookworm / trixie /p; /trixie main/s/^deb-src/deb/p' |
        sort -u >"$prefix/apt/sources.list"
    own_apt apt-get update
}

# Unpacks the newest version of a source package that begins as $2 does and that the mirror has whole.
# Its licence is in the files that follow, or else in Debian's.
unpack() {
    local version licence=("${@:3}")
    for version in $(own_apt apt-cache showsrc --only-source "$1" |
        sed -n 's/^Version: //p' | grep "^$2" | sort -urV); do
        own_apt apt-get source --download-only --only-source "$1=$version" || continue
        dpkg-source --no-check --extract "$1_${version#*:}.dsc" source
        cd source || return
        { echo "$1 $version, as in Debian" && echo && cat "${licence[@]:-debian/copyright}"; } >"$prefix/licences/$1.txt"
        return
    done
    echo "The Debian mirror has no whole source of $1 $2." >&2
    return 1
}

# FreeType, libpng and others request a policy version that CMake 4 no longer supports.
with_cmake() {
    cmake -B ../build -G Ninja --toolchain "$here/toolchain.cmake" --install-prefix "$prefix" \
        -DCMAKE_POLICY_VERSION_MINIMUM=3.5 \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE="${compiler[*]:1} -DNDEBUG" -DBUILD_SHARED_LIBS=OFF "$@"
    cmake --build ../build --target install --parallel "$(nproc)"
}

with_meson() {
    meson setup ../build --cross-file "$here/meson.ini" --prefix "$prefix" --libdir lib \
        --default-library static --buildtype plain -Doptimization=2 --wrap-mode nofallback \
        --auto-features disabled "$@"
    ninja -C ../build -j "$(nproc)" install
}

# Makes the library $1 of the files that follow.
with_compiler() {
    printf '%s\n' "${@:2}" | xargs -P "$(nproc)" -n $((($# + 7) / 8)) "${compiler[@]}" -c -I"$prefix/include"
    rm -f "$prefix/lib/lib$1.a"
    "$archiver" rcs "$prefix/lib/lib$1.a" ./*.o
    rm ./*.o
}

# Tells pkg-config a library's name, version and flags for the linker.
describe() {
    printf 'Name: %s\nDescription: %s\nVersion: %s\nCflags: -I%s\nLibs: -L%s %s\n' \
        "$1" "$1" "$2" "$prefix/include" "$prefix/lib" "${*:3}" >"$PKG_CONFIG_LIBDIR/$1.pc"
}

unpack_boost() {
    unpack boost1.74 1.74 LICENSE_1_0.txt
    ln -sfn /usr/include/boost "$prefix/include/boost"
    install -D -t "$prefix/lib/cmake/Boost" "$here"/../BoostConfig*.cmake
}

build_fribidi() {
    unpack fribidi 1.0.8
    with_meson -Ddocs=false
}

build_qrcodegen() {
    unpack qr-code-generator 1.8
    with_compiler qrcodegen c/qrcodegen.c
    cp c/qrcodegen.h "$prefix/include"
    describe qrcodegen 1.8 -lqrcodegen
}

recipe_of() {
    echo "${compiler[*]}"
    declare -f "build_$1"
    [[ ! -e $here/$1.h ]] || cat "$here/$1.h"
}

is_built() {
    recipe_of "$1" | cmp -s - "$prefix/recipes/$1"
}

build_in_turn() {
    local name work
    for name in $1; do
        is_built "$name" && continue
        echo "Building $name for $system." >&2
        work=$prefix/work/$name
        rm -rf "$work" && mkdir -p "$work/in" && cd "$work/in" || return
        # Not in a condition, where the shell would go on after a failure.
        "build_$name" &>"$work/log" &
        wait $! || { tail -n 40 "$work/log" >&2 && return 1; }
        recipe_of "$name" >"$prefix/recipes/$name"
        cd "$prefix" && rm -rf "$work"
    done
}

# Takes two rows of names, since configuring keeps only one core busy.
build_side_by_side() {
    local name first
    for name in $1 $2; do
        is_built "$name" || { list_packages >&2 && break; }
    done
    build_in_turn "$1" &
    first=$!
    build_in_turn "$2" &
    wait $! || { wait $first; return 1; }
    wait $first
}
