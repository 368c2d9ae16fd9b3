name: Checks

on:
  pull_request:
  merge_group:
  push:
    branches: [main]
  workflow_call:

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-24.04
    strategy:
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: ${{ runner.temp }}/micromamba-bin/micromamba
      - run: PATH="$PATH:$RUNNER_TEMP/micromamba-bin" bash .ci/run
        env:
          CHROMIUM_PATH: /usr/bin/google-chrome

  action:
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - name: The action reviews this change
        uses: ./
        with:
          exclude: examples/, dist/
          comments: false
      - name: The clean sample is approved
        run: node dist/cli.js review examples/calibration/clean
      - name: The faulty sample is blocked
        run: |
          status=0
          node dist/cli.js review examples/calibration/faulty || status=$?
          test "$status" = 1
