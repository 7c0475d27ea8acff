# Tests each push. For a tag such as v0.3.0 it then publishes the downloads and the web page.
# It passes actionlint, but has never run on GitHub. docs/releasing.md has the settings that it needs.
name: Build

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    container:
      image: debian:12
      # The tests use bubblewrap and FUSE, and leave orphans for an init to collect.
      options: --privileged --init
    steps:
      - uses: actions/checkout@v7
      - run: apt-get update && apt-get install --yes ca-certificates
      - uses: mamba-org/setup-micromamba@v3
      - run: .github/install-tools.sh
      - run: .ci/run

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 90
    container: debian:12
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - run: apt-get update && apt-get install --yes ca-certificates
      - uses: mamba-org/setup-micromamba@v3
      - run: .github/install-tools.sh
      - run: packaging/release.sh
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build-web/page
      - run: packaging/publish.sh "$GITHUB_REF_NAME"
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  page:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
