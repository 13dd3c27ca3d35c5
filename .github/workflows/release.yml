name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

jobs:
  archive:
    name: ${{ matrix.platform }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs a C library as new as the one it was built with, and this one is from 2018.
          - { platform: linux, runner: ubuntu-latest, container: "almalinux:8" }
          - { platform: windows, runner: windows-latest }
          - { platform: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - if: matrix.container
        run: dnf install --assumeyes gcc git gzip make tar
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@stable
      - run: cargo install --locked --features cli cargo-about@0.9.3
      - run: assets/package/build
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.platform }}
          if-no-files-found: error
          path: |
            target/package/*.zip
            target/package/*.tar.gz

  # The draft gets the archives that were built, even if a platform has failed.
  publish:
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      # When a failed platform is run again, the draft is there already.
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --draft
          gh release upload "$GITHUB_REF_NAME" --clobber ariane-*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
