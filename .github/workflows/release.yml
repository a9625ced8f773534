# Publishes the wheel when a tag such as v0.1.0 is pushed. On PyPI, this workflow and the
# environment "pypi" must be the project's trusted publisher.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

jobs:
  wheel:
    uses: ./.github/workflows/wheel.yml

  check:
    needs: wheel
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: wheel
          path: dist
      - name: Check that the wheel has the tag's version
        run: ls "dist/gradspec-${GITHUB_REF_NAME#v}"-*.whl
      - uses: ./
        with:
          wheel: dist/*.whl
          impl: tests/toy/toy.yaml
        env:
          PYTHONPATH: tests/toy

  publish:
    needs: check
    runs-on: ubuntu-latest
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: wheel
          path: dist
      - uses: pypa/gh-action-pypi-publish@release/v1
