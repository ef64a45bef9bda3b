# Publishes the game as this repository's own site. Under Settings > Pages, the source must be "GitHub Actions".
name: Publish the game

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
  cancel-in-progress: false

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - id: pages
        uses: actions/configure-pages@v6
      - name: Install Block Fit
        run: python -m pip install --constraint constraints.txt .
      - name: Export the site
        env:
          BLOCKFIT_PUBLIC_URL: ${{ steps.pages.outputs.base_url }}
        run: python -m blockfit export _site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site
      - id: deployment
        uses: actions/deploy-pages@v5
