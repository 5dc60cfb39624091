# Builds the command for people who have no Rust, and drafts a release from a tag such as v0.1.0.
# Untried: this workflow has never run, and the command has been built only on Linux.
name: Release

on:
  push:
    tags: ["v[0-9]+.*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs no newer glibc than it was linked against. This image is Debian 11, which has 2.31.
          - {os: ubuntu-latest, target: x86_64-unknown-linux-gnu, image: "rust:1.95-bullseye", glibc: "2.31"}
          - {os: macos-latest, target: aarch64-apple-darwin}
          - {os: macos-latest, target: x86_64-apple-darwin}
          - {os: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe}
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.image }}
    timeout-minutes: 45
    env:
      TARGET: ${{ matrix.target }}
      NAME: dune-rules-${{ matrix.target }}
      PROGRAM: dune-rules${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v7
      - name: Build
        run: |
          rustup toolchain install 1.95 --profile minimal --target "$TARGET"
          cargo +1.95 build --release --locked --package dune-rules --target "$TARGET"
          mkdir "$NAME"
          cp "target/$TARGET/release/$PROGRAM" README.md LICENSE-MIT LICENSE-APACHE "$NAME"
          cp -R docs "$NAME"
      - name: Check that it needs no newer glibc than docs/installing.md states
        if: matrix.glibc
        run: .ci/check-glibc "$NAME/$PROGRAM" ${{ matrix.glibc }}
      - name: Check that the C runtime is linked statically, as .cargo/config.toml asks
        if: runner.os == 'Windows'
        run: |
          if grep -aioE 'vcruntime[0-9_]+\.dll|api-ms-win-crt-[a-z0-9-]+\.dll' "$NAME/$PROGRAM"; then exit 1; fi
      - name: Run the built-in suite from an empty folder
        run: |
          program="$PWD/$NAME/$PROGRAM"
          cd "$(mktemp -d)"
          "$program" run
      - name: Pack
        run: |
          mkdir dist
          if [ "$RUNNER_OS" = Windows ]; then 7z a "dist/$NAME.zip" "$NAME"; else tar czf "dist/$NAME.tar.gz" "$NAME"; fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum dune-rules-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes dune-rules-* SHA256SUMS
