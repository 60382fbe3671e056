name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  app:
    strategy:
      fail-fast: false
      matrix:
        # An app runs on the system that built it and on later ones, so Linux's is the oldest.
        system: [ubuntu-24.04, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python scripts/bundle.py
      - run: python scripts/test.py -m install tests/server/test_app.py
        env:
          PARLOUR_TEST_DIST: dist
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: dist/Parlour-*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: app
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --title "Parlour $GITHUB_REF_NAME" Parlour-*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
