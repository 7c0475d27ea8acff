#!/usr/bin/env bash
# Installs GCC 16, CMake 4.4 and Node.js 26 from conda-forge into a Debian container, with their
# commands in /usr/local/bin. It needs root and micromamba.
set -euo pipefail

# Each package gets a prefix of its own, because the compiler searches its prefix for libraries.
install_package() {
    micromamba create --yes --prefix "/opt/$1" --override-channels --channel conda-forge "$2"
}

install_package gcc gxx_impl_linux-64=16
install_package cmake cmake=4.4
install_package node nodejs=26
ln -sf /opt/cmake/bin/{cmake,cpack,ctest} /opt/node/bin/{node,npm} /usr/local/bin

# --sysroot makes the compiler use Debian's headers and libraries instead of conda-forge's.
for command in cc c++ gcc g++; do
    printf '#!/bin/sh\nexec /opt/gcc/bin/x86_64-conda-linux-gnu-%s --sysroot=/ "$@"\n' "$command" |
        install /dev/stdin "/usr/local/bin/$command"
done
