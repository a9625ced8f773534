name: Nightly fuzzing

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

# Two nights at once would each save a state that lacks the other's findings.
concurrency: nightly

env:
  NIGHTLY_SECONDS: 3600
  IMPLEMENTATION: torch
  ENVIRONMENT: torch-2.14.1

jobs:
  fuzz:
    strategy:
      fail-fast: false
      matrix:
        seed: [1, 2, 3, 4]
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 120
    steps:
      - name: Install what the actions need
        run: apt-get update -qq && apt-get install -y -qq --no-install-recommends bzip2 ca-certificates git zstd
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache/restore@v4
        with:
          path: nightly
          key: nightly-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: nightly-
      - name: Fuzz
        env:
          SEED: ${{ github.run_number }}00${{ matrix.seed }}
        run: |
          python=$(scripts/env "$ENVIRONMENT")
          scripts/nightly nightly --impl "$IMPLEMENTATION" --python "$python" --strict --jobs 2 --seed "$SEED"
      - name: Keep the program for the merge
        if: always()
        run: cmake --install build --prefix installed && tar -cf night.tar nightly installed
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: night-${{ matrix.seed }}
          path: night.tar
          retention-days: 3

  merge:
    needs: fuzz
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - name: Install what the actions need
        run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates zstd
      - uses: actions/download-artifact@v4
        with:
          pattern: night-*
          path: machines
      - name: Merge
        run: |
          mkdir -p nightly/nights
          for machine in machines/*; do
            tar -xf "$machine/night.tar" -C "$machine"
            cp -R "$machine/nightly/nights/." nightly/nights
            gradspec=$machine/installed/bin/gradspec
          done
          "$gradspec" merge machines/*/nightly/state --state nightly/state
          find nightly/nights -name '*.json' | sort | head -n -360 | xargs -r rm
          "$gradspec" report nightly/nights/*.json --html nightly/report.html
      - uses: actions/cache/save@v4
        with:
          path: nightly
          key: nightly-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-artifact@v4
        with:
          name: nightly
          path: nightly
