name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    # As root on Debian 12, `cargo xtask` installs every other tool itself.
    container: rust:1.95-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - name: Set up
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          rustup component add clippy rustfmt
          apt-get update
          apt-get install -y --no-install-recommends python3-venv
      - run: .ci/run

  packages:
    if: github.ref_type == 'tag'
    needs: test
    # This image has the Android NDK.
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: 8.0.x
      - name: Set up
        run: |
          rustup toolchain install 1.95 --profile minimal
          rustup default 1.95
          rustup target add x86_64-pc-windows-gnu x86_64-apple-darwin aarch64-apple-darwin \
            aarch64-apple-ios aarch64-linux-android
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends gcc-mingw-w64-x86-64-win32
      - run: cargo xtask dist --platforms all
      - uses: actions/upload-artifact@v4
        with:
          name: vitals-${{ github.ref_name }}
          path: target/dist
          if-no-files-found: error
