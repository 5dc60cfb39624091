name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - name: Install the oldest Rust that the crates support
        run: |
          rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt
          rustup default 1.95
      - run: .ci/run

  # Untried: these jobs have never run, and the tests have met neither system.
  other-systems:
    name: ${{ matrix.os }} (untried)
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - name: Have Git check links out as links, for the engine's tests read sources/ through one
        run: git config --global core.symlinks true
      - uses: actions/checkout@v7
      - name: Install the oldest Rust that the crates support
        run: rustup toolchain install 1.95 --profile minimal
      - run: cargo +1.95 test --workspace --locked --no-fail-fast
