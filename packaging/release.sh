#!/usr/bin/env bash
# Installs what is missing, builds every download and prints the name of their folder.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
# shellcheck source=packaging/dependencies.sh
source packaging/dependencies.sh

# A newer system would give programs that older ones cannot run.
if ! grep -qs '^12\.' /etc/debian_version || [[ $(dpkg --print-architecture) != amd64 ]]; then
    echo "packaging/release.sh needs Debian 12 on amd64, for example in a container." >&2
    exit 1
fi

require_build_tools
require_node

name=hanoi-$(version)
folder=$PWD/build-release
rm -rf "$folder"
files=()
for script in deb.sh 'deb.sh arm64' archive.sh windows.sh; do
    # shellcheck disable=SC2086
    files+=("$(packaging/$script)")
done
page=$(packaging/web.sh)

mkdir "$folder"
cp "${files[@]}" "$folder"
cp "$page/hanoi.html" "$folder/$name.html"
(cd "$page" && cmake -E tar cf "$folder/$name-web.zip" --format=zip -- *)
(cd "$folder" && sha256sum -- hanoi* >SHA256SUMS)
echo "$folder"
