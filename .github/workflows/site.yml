# Publishes the static site on GitHub Pages. In the repository's settings, set Pages to deploy from GitHub Actions.
# To link to a server for online tables, set the repository variable ZASHIKI_SERVER.
name: Publish the site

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
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: ./build-site "$RUNNER_TEMP/site" ${SERVER:+--server "$SERVER"}
        env:
          SERVER: ${{ vars.ZASHIKI_SERVER }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
