# Publishes the site on GitHub Pages. See docs/site.md.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - id: pages
        uses: actions/configure-pages@v6
      - run: make site-files
        env:
          PALPITE_SITE: ${{ steps.pages.outputs.base_url }}
          # The path of a word list in this repository, or empty for the built-in words.
          PALPITE_WORDS: ${{ vars.PALPITE_WORDS }}
      # Named by attempt, since a rerun keeps the earlier artifact, and two of one name cannot deploy.
      - uses: actions/upload-pages-artifact@v5
        with:
          name: site-${{ github.run_attempt }}
          path: site
      - id: deployment
        uses: actions/deploy-pages@v5
        with:
          artifact_name: site-${{ github.run_attempt }}
