# A tag such as v1.2.0 becomes a release with the wheel and the Windows program. See CONTRIBUTING.md.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch: # On a branch, this builds and tests, and publishes nothing.

permissions:
  contents: read

jobs:
  wheel:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: python -m pip wheel --no-deps --wheel-dir dist .
      - name: Check that the tag names the version in pyproject.toml
        if: github.ref_type == 'tag'
        run: ls "dist/palpite-${GITHUB_REF_NAME#v}-py3-none-any.whl"
      - uses: actions/upload-artifact@v7
        with:
          name: wheel
          path: dist/*.whl
          overwrite: true # An earlier attempt may have left one.

  windows:
    needs: wheel
    runs-on: windows-latest
    permissions:
      contents: read
      pages: read
    defaults:
      run:
        shell: bash -el {0} # A login shell, which activates the environment.
    steps:
      - uses: actions/checkout@v7
      # The same Python as `make windows` uses.
      - uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: palpite
          create-args: --override-channels --channel conda-forge python=3.13 pip
          init-shell: bash
      - uses: actions/download-artifact@v8
        with:
          name: wheel
          path: dist
      - run: python -m pip install --constraint constraints.txt "$(ls dist/*.whl)[windows,tests]"
      - name: Have homework links lead to this repository's site, if it has one
        run: |
          has_site=$(gh api "repos/$GITHUB_REPOSITORY" --jq .has_pages)
          if [ "$has_site" = true ]; then
            site=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url)
            echo "PALPITE_SITE=$site" >> "$GITHUB_ENV"
          fi
        env:
          GH_TOKEN: ${{ github.token }}
      - run: python -m tools.windows.build
      - uses: actions/upload-artifact@v7
        with:
          name: Palpite-windows
          path: dist/Palpite-windows.zip
          overwrite: true
      - run: python -m pytest tests/windows

  publish:
    if: github.ref_type == 'tag'
    needs: [wheel, windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      # A published release may be immutable, so the files go on a draft.
      # An earlier attempt may have stopped after any of these commands.
      - name: Attach the files to a draft, and publish it
        run: |
          gh release view "$TAG" || gh release create "$TAG" --draft --verify-tag --generate-notes
          unfinished=$(gh release view "$TAG" --json isDraft,assets --jq '.isDraft or (.assets | length < 2)')
          if [ "$unfinished" = true ]; then
            gh release upload "$TAG" dist/* --clobber
            gh release edit "$TAG" --draft=false
          fi
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.ref_name }}
