# Builds the Windows program and attaches it to a release. See docs/windows.md.
name: Build the Windows program

on:
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: write
  pages: read

jobs:
  windows:
    runs-on: windows-latest
    defaults:
      run:
        shell: bash -el {0} # A login shell, which activates the environment.
    steps:
      - uses: actions/checkout@v4
      # The same Python as `make windows` uses.
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: palpite
          create-args: --override-channels --channel conda-forge python=3.13 pip
          init-shell: bash
      - run: python -m pip install --constraint constraints.txt ".[windows,tests]"
      - name: Have homework links lead to this repository's site, if it has one
        run: |
          if site=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url); then
            echo "PALPITE_SITE=$site" >> "$GITHUB_ENV"
          fi
        env:
          GH_TOKEN: ${{ github.token }}
      - run: python -m tools.windows.build
      - uses: actions/upload-artifact@v4
        with:
          name: Palpite-windows
          path: dist/Palpite-windows.zip
      - run: python -m pytest tests/windows
      - if: github.event_name == 'release'
        run: gh release upload "$TAG" dist/Palpite-windows.zip --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
