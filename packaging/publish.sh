#!/usr/bin/env bash
# Publishes the downloads that release.sh has built, as GitHub's release of the tag $1. The program gh
# takes the repository from GH_REPO, and its permission from GH_TOKEN.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
# shellcheck source=packaging/dependencies.sh
source packaging/dependencies.sh

if [[ ${1-} != "v$(version)" ]]; then
    echo "The tag is '${1-}', but the version in CMakeLists.txt asks for v$(version)." >&2
    exit 2
fi
(cd build-release && sha256sum --check --quiet SHA256SUMS)
install_missing gh ca-certificates
# The changelog's first section, without its links into the manual.
awk '/^## / { sections++; next } sections == 1' docs/changelog.md | sed -E 's/\[([^]]*)\]\([^)]*\)/\1/g' |
    gh release create "$1" --title "Hanoi Monks $(version)" --notes-file - build-release/*
