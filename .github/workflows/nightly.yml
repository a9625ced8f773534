# The recipe of docs/ci.md, with this commit's Action and wheel.
name: Nightly fuzzing

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:
    inputs:
      start-from:
        description: If the state is lost, the id of an earlier run, or "nothing"

permissions:
  actions: read
  contents: read

# Two nights at once would each save a state that lacks the other's findings.
concurrency: nightly

jobs:
  wheel:
    uses: ./.github/workflows/wheel.yml

  fuzz:
    needs: wheel
    strategy:
      fail-fast: false
      matrix:
        machine: [1, 2, 3, 4]
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: wheel
          path: dist
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - id: torch
        run: python=$(scripts/env torch-2.14.1) && echo "python=$python" >>"$GITHUB_OUTPUT"
      - uses: ./
        with:
          command: fuzz
          wheel: dist/*.whl
          name: nightly
          impl: torch
          python: ${{ steps.torch.outputs.python }}
          arguments: --strict --jobs 2
          start-from: ${{ inputs.start-from }}

  merge:
    needs: fuzz
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: wheel
          path: dist
      - uses: ./
        with:
          command: merge
          wheel: dist/*.whl
          name: nightly
