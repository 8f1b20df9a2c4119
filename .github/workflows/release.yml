# On a tag such as v1.2.0: builds the three programs and the web page, attaches them to a release, and publishes the page.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  program:
    strategy:
      matrix:
        include:
          # The oldest Linux on offer, since a program runs only on systems as new as the one that built it.
          - { system: linux, runner: ubuntu-22.04 }
          - { system: windows, runner: windows-latest }
          - { system: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Link the C runtime in, so that Windows users need install nothing
        if: matrix.system == 'windows'
        run: echo 'RUSTFLAGS=-C target-feature=+crt-static' >>"$GITHUB_ENV"
      - run: cargo build --release --locked
      - name: Try a command
        run: target/release/sandtable playtest hex-battle --games 20
      - run: .github/package ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.system }}
          path: dist/

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: cargo install wasm-bindgen-cli --bin wasm-bindgen --version "$(cargo pkgid --locked wasm-bindgen | sed 's/.*@//')"
      - run: mkdir site && web/build sandtable.html && cp sandtable.html site/index.html
      - uses: actions/upload-artifact@v4
        with:
          name: release-page
          path: sandtable.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  release:
    needs: [program, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: release-*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  publish-page:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
