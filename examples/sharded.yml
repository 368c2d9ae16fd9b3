# A review split over four machines. Require the `gate` job: it fails when a shard is missing.
name: Code Broker

on:
  pull_request:
  merge_group:
  push: # fills the cache that pull requests start from
    branches: [main]

permissions:
  contents: read
  pull-requests: write

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v7
      - id: review
        uses: OWNER/code-broker@main
        continue-on-error: true
        with:
          shard: ${{ matrix.shard }}/4
      - uses: actions/upload-artifact@v7
        with:
          name: code-broker-${{ matrix.shard }}
          path: ${{ steps.review.outputs.report-json }}

  gate:
    needs: shard
    # A skipped job counts as a passed check, so this one must run whatever happened to the shards.
    if: always() && github.event_name != 'push'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: code-broker-*
          path: ${{ runner.temp }}/shards
      - id: gate
        uses: OWNER/code-broker@main
        with:
          merge: ${{ runner.temp }}/shards
