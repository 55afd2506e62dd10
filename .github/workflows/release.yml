name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: |
          rustup update stable
          source .ci/tools.sh
          need_targets wasm32-unknown-unknown
          need_wasm_bindgen
          npm install --global binaryen@123.0.0
          cargo xtask web
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: dist

  archive:
    needs: site
    strategy:
      matrix:
        include:
          # An old C library, because an executable built on it also runs on newer ones.
          - os: ubuntu-latest
            container: rust:1-bookworm
          - os: windows-latest
          - os: macos-latest
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: rustup update --no-self-update stable
      - if: runner.os == 'macOS'
        run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - uses: actions/download-artifact@v4
        with:
          name: site
          path: dist
      - run: cargo xtask dist
      - run: |
          cd target/dist/*/
          bin/mazechase sim classic --bot random --games 100
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: |
            target/dist/*.tar.gz
            target/dist/*.zip
          if-no-files-found: error

  # One wheel for each system serves every Python from 3.10 on.
  wheel:
    strategy:
      matrix:
        include:
          - os: ubuntu-latest
            target: x86_64
          - os: ubuntu-24.04-arm
            target: aarch64
          - os: windows-latest
            target: x64
          - os: macos-latest
            target: universal2-apple-darwin
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          rust-toolchain: stable
          manylinux: auto
          args: --profile shipped --locked --out wheels
      - run: |
          pip install wheels/*.whl pytest
          pytest crates/mazechase-py/tests/test_course.py
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.os }}
          path: wheels/*.whl
          if-no-files-found: error

  draft:
    needs: [archive, wheel]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: "{*-latest,wheel-*}"
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum mazechase-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes mazechase-* SHA256SUMS
