# Builds this commit's wheel, as the artifact "wheel", for the workflow that calls it.
name: Wheel

on: workflow_call

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      # What is published is built from nothing but its sources.
      - if: github.ref_type != 'tag'
        uses: actions/cache@v4
        with:
          path: ~/.cache/ccache
          key: wheel-${{ github.sha }}
          restore-keys: wheel-
      - run: scripts/wheel dist
      - uses: actions/upload-artifact@v4
        with:
          name: wheel
          path: dist/*.whl
