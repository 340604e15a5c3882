# Builds the site from a bare Rust toolchain on each system, and runs the tests that need no browser.
name: Systems

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-latest, rust: stable, tools: ~/.cache/only-one }
          - { system: macos-latest, rust: stable, tools: ~/Library/Caches/only-one }
          - { system: windows-latest, rust: stable, tools: ~/AppData/Local/only-one }
          # The `rust-version` in Cargo.toml.
          - { system: ubuntu-latest, rust: "1.89", tools: ~/.cache/only-one }
    name: ${{ matrix.system }}, Rust ${{ matrix.rust }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    env:
      RUSTUP_TOOLCHAIN: ${{ matrix.rust }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: ${{ matrix.tools }}
          key: tools-${{ matrix.system }}-${{ matrix.rust }}-${{ hashFiles('Cargo.lock', 'xtask/src/tools/*.rs') }}
      - run: rustup toolchain install ${{ matrix.rust }} --profile minimal --no-self-update
      - run: cargo xtask package
      - name: Check that the site was sealed as a release
        shell: bash
        run: |
          grep -q Content-Security-Policy dist/index.html
          grep -q games/quick.txt dist/sw.js
      - run: cargo test --locked --workspace --exclude xtask
      - run: cargo test --locked --package xtask --lib
