name: Whole suites on slow compilers

# CI runs only a seeded sample on Inductor, compiled autograd and Thunder, and three
# of the mutants.
on:
  schedule:
    - cron: "43 3 * * 0"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  suites:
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
      - run: scripts/test --slow -k "test_bundled_deviations or listed_deviations or mutant_is_caught"
        env:
          GRADSPEC_WHOLE_SUITES: "1"
