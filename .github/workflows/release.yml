# Tests, builds and starts every package. A tag such as v1.1.0 also publishes them, and the page.
name: Release

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # A newer Clippy has new warnings, which should not stop a release.
  RUSTUP_TOOLCHAIN: 1.95.0
  CARGO_INCREMENTAL: 0

jobs:
  check:
    runs-on: ubuntu-latest
    container:
      image: rust:1.95.0-bookworm
      options: --init --shm-size 1g
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: git config --global --add safe.directory "$PWD"
      - run: rustup component add clippy rustfmt
      - run: .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: cargo test --locked --no-fail-fast

  page:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - if: github.ref_type == 'tag'
        run: .ci/release-notes "$GITHUB_REF_NAME"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: packaging/web
      - uses: actions/upload-artifact@v5
        with:
          name: page
          path: target/packages/web

  linux:
    needs: page
    runs-on: ubuntu-latest
    # The programs need a C library as new as the one that they were built with.
    container: rust:1.95.0-bookworm
    timeout-minutes: 30
    env:
      BWW_PAGE: target/page
      DEBIAN_FRONTEND: noninteractive
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v6
        with:
          name: page
          path: target/page
      - run: git config --global --add safe.directory "$PWD"
      - run: |
          apt-get update -qq
          apt-get install -qq --no-install-recommends xvfb libgl1 libgl1-mesa-dri libxi6 \
            libxkbcommon0 libglib2.0-bin shared-mime-info desktop-file-utils
      - run: .ci/start "$(packaging/archive)"
      - run: .ci/start "$(packaging/deb)"
      - uses: actions/upload-artifact@v5
        with:
          name: package-linux
          path: target/packages/black-*

  windows:
    needs: page
    runs-on: windows-latest
    timeout-minutes: 45
    env:
      BWW_PAGE: target/page
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v6
        with:
          name: page
          path: target/page
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: packaging/windows
      - id: msys2
        uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          install: mingw-w64-ucrt-x86_64-mesa
      - run: MESA=$(cygpath "$MSYS2")/ucrt64/bin .ci/start target/packages/*.zip
        env:
          MSYS2: ${{ steps.msys2.outputs.msys2-location }}
      - uses: actions/upload-artifact@v5
        with:
          name: package-windows
          path: target/packages/black-*

  macos:
    needs: page
    runs-on: macos-latest
    timeout-minutes: 45
    env:
      BWW_PAGE: target/page
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v6
        with:
          name: page
          path: target/page
      - run: >-
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
          --target aarch64-apple-darwin,x86_64-apple-darwin
      - run: .ci/start "$(packaging/macos)"
      - uses: actions/upload-artifact@v5
        with:
          name: package-macos
          path: target/packages/black-*

  publish:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: [check, test, linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v6
        with:
          pattern: package-*
          merge-multiple: true
          path: release
      - uses: actions/download-artifact@v6
        with:
          name: page
          path: page
      - run: |
          cp page/index.html "release/black-and-white-world-${GITHUB_REF_NAME#v}.html"
          (cd release && sha256sum black-* >SHA256SUMS)
          .ci/release-notes "$GITHUB_REF_NAME" >notes.md
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file notes.md release/*
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: publish
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v6
        with:
          name: page
          path: page
      - uses: actions/upload-pages-artifact@v4
        with:
          path: page
      - id: deploy
        uses: actions/deploy-pages@v4
