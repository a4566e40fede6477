name: release

on:
  release:
    types: [published]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - uses: mamba-org/setup-micromamba@v3
      - run: make wheels portable
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: dist/*

  # They were all built on Linux, so each is run on its own system before anyone gets it.
  try:
    needs: build
    strategy:
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    steps:
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v8
        with:
          name: release
          path: dist
      - run: python -m pip download --no-index --no-deps --find-links dist --dest chosen suslake
      - run: python -m pip install chosen/*.whl
        shell: bash
      - run: suslake demo
        env:
          SUSLAKE_DECODER: c
      - if: runner.os == 'Windows'
        run: |
          Expand-Archive dist/suslake-windows.zip "Área de Trabalho"
          & "./Área de Trabalho/suslake/programa/suslake.exe" demo --dir from-zip

  attach:
    needs: try
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
          path: dist
      - run: gh release upload "$TAG" dist/* --clobber --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
