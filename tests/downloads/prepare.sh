#!/usr/bin/env bash
# Puts these into the user's cache folder, unless they are there already: the smallest Debian 12 and 13
# that have apt, and the package and installer of the last release, which are built from git's history.
set -euo pipefail
source packaging/dependencies.sh

mkdir -p "$cache/roots"
for release in bookworm trixie; do
    [[ ! -e $cache/roots/$release.tar ]] || continue
    quietly mmdebstrap --variant=minbase --format=tar --skip=cleanup/apt/lists "$release" "$cache/roots/partial" \
        "$(debian_sources | sed -n "s/^\(.*\) bookworm main$/deb \1 $release main/p")"
    mv "$cache/roots/partial" "$cache/roots/$release.tar"
done

commit=$(basename "$(dirname tests/released/*/commands)")
if [[ ! -e $cache/$commit ]]; then
    work=$cache/$commit-source
    mkdir -p "$work/downloads"
    git archive "$commit" | tar --extract --directory "$work"
    # That release installs and uses Debian 12's compilers and CMake. PATH hides the newer ones, and
    # XDG_CACHE_HOME keeps its libraries for Windows apart from those of the current compiler.
    for script in deb.sh windows.sh; do
        download=$(PATH=/usr/sbin:/usr/bin:/sbin:/bin XDG_CACHE_HOME=$work/cache "$work/packaging/$script")
        cp "$download" "$work/downloads"
    done
    mv "$work/downloads" "$cache/$commit"
    rm -rf "$work"
fi
