name: Publish on GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    env:
      VALLE_CACHE: ${{ github.workspace }}/.cache/el-valle
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # The same cache gives the same bytes, so readers download only what changed.
      - uses: actions/cache@v4
        with:
          path: ${{ env.VALLE_CACHE }}
          key: el-valle-${{ hashFiles('pyproject.toml', 'py/valle/web/package-lock.json') }}
      - uses: actions/configure-pages@v5
        id: pages
      - run: pip install .
      # Only the 404 page and the sitemap need the site's address.
      - name: Build
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}/
        run: |
          printf 'INHERIT: mkdocs.yml\nsite_url: !ENV SITE_URL\n' > pages.yml
          mkdocs build --config-file pages.yml
      - uses: actions/upload-pages-artifact@v3
        with:
          path: public

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v4
        id: deployment
