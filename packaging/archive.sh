#!/usr/bin/env bash
# Installs what is missing, builds the archive that runs where it is unpacked, and prints the name of
# its file. It holds the program of the Debian package, with fonts and every library but the C library.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
# shellcheck source=packaging/dependencies.sh
source packaging/dependencies.sh

package=$(packaging/deb.sh)
install_missing patchelf
work=$PWD/build-archive
name=hanoi-$(version)
top=$work/$name
rm -rf "$work"
mkdir -p "$top"/{lib/spare,share}
dpkg-deb --extract "$package" "$work"
mv "$work/usr/bin" "$top"
mv "$work/usr/share/hanoi" "$top/share"
mv "$work/usr/share/doc/hanoi/licences" "$top"
install -D -m 644 -t "$top/docs" docs/*.md
install -m 644 packaging/archive/README.txt "$top"
install -m 644 packaging/archive/licences.txt "$top/licences/README.txt"
install -m 644 LICENSE "$top/licences/hanoi.txt"
ln -s bin/hanoi "$top/hanoi"

triplet=$(dpkg-architecture --query DEB_HOST_MULTIARCH)

# Prints the path of Debian's file for the soname $1. The loader may resolve that name to a newer
# compiler's libstdc++ or libgcc_s instead, which belongs to no package.
find_debian_library() {
    local path
    for path in $(dpkg-query --search "*/lib/$triplet*/$1*" | cut -d ' ' -f 2 | grep -E '^(/usr)?/lib/'); do
        [[ -L $path ]] || { echo "$path" && return; }
    done
    echo "No Debian package has the library $1." >&2
    return 1
}

# Copies the file $1 of a Debian package to the path $2, and that package's licence with it.
bring() {
    local owner source
    owner=$(dpkg-query --search "$1" | cut -d : -f 1)
    source=$(dpkg-query --show --showformat '${source:Package} ${source:Version}\n' "$owner" | head -n 1)
    install -D -m 644 "$1" "$2"
    { echo "$source, as in Debian" && echo && cat "/usr/share/doc/$owner/copyright"; } >"$top/licences/${source% *}.txt"
}

for font in /usr/share/fonts/opentype/inter/Inter-{Light,Regular,SemiBold}.otf \
    /usr/share/fonts/truetype/jetbrains-mono/JetBrainsMono-SemiBold.ttf; do
    bring "$font" "$top/share/hanoi/fonts/${font##*/}"
done

for soname in $(ldd "$top/bin/hanoi" | awk '$2 == "=>" { print $1 }'); do
    library=$(find_debian_library "$soname")
    case $soname in
        libc.so.* | libm.so.* | libpthread.so.*) ;;
        # A system's own SDL may be too old, and its ncurses may lack Debian's versions of symbols.
        libSDL2* | libncursesw.* | libtinfo.*) bring "$library" "$top/lib/$soname" ;;
        *) bring "$library" "$top/lib/spare/$soname" ;;
    esac
done
grep -rhoP '/usr/share/common-licenses/\K[\w.-]*\w' "$top/licences" | sort -u | while read -r licence; do
    [[ ! -e /usr/share/common-licenses/$licence ]] || cp "/usr/share/common-licenses/$licence" "$top/licences/$licence.txt"
done

# The system's libraries come before the spare ones, since its graphics drivers and window decorations
# need their own. The loader applies an RPATH to a library's needs too, unless that has a path itself.
folders=("\$ORIGIN/../lib" {/usr,}/{lib/"$triplet",lib64,lib} "\$ORIGIN/../lib/spare")
patchelf --force-rpath --set-rpath "$(IFS=: && echo "${folders[*]}")" "$top/bin/hanoi"
patchelf --remove-rpath "$top"/lib/spare/*

archive=$work/$name-linux-$(uname -m).tar.gz
tar --create --gzip --owner 0 --group 0 --mode u=rwX,go=rX --sort name --file "$archive" --directory "$work" "$name"
echo "$archive"
