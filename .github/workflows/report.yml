# Publishes the report of scripts/demo-report. In the repository's settings, Pages must have
# "GitHub Actions" as its source.
name: Report

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  report:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      - name: Install what the actions need
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends bzip2 ca-certificates git zstd
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: scripts/demo-report
      - name: Publish the result files too, for `gradspec diff`
        run: cp build/demo/*.json build/demo/site/
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/demo/site

  publish:
    needs: report
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
