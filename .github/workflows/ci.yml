name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - {name: release, command: .ci/run}
          - {name: sanitizers, command: scripts/test --sanitize}
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      - name: Install what the actions need
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends bzip2 ca-certificates git zstd
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
      # conda-forge's builds of PyTorch are a fraction of the size of pip's.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: ~/.cache/gradspec/envs
          # Each job installs other environments, and the first to end would save only its own.
          key: envs-${{ matrix.name }}-${{ hashFiles('scripts/environments.txt', 'scripts/requirements.txt') }}
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/ccache
            ~/.cache/gradspec/clang-tidy
          key: build-${{ matrix.name }}-${{ github.sha }}
          restore-keys: build-${{ matrix.name }}-
      - run: ${{ matrix.command }}

  wheel:
    uses: ./.github/workflows/wheel.yml

  # The gate of docs/ci.md, with this commit's Action and wheel.
  gate:
    needs: wheel
    runs-on: ubuntu-latest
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
          wheel: dist/*.whl
          impl: torch
          python: ${{ steps.torch.outputs.python }}
          arguments: --strict --require-all
