# A review, and then its findings' tests. Require both jobs: `prove` can add a block and never lift one.
name: Code Broker

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
  merge_group:

permissions: {}

jobs:
  review:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
      actions: read
    outputs:
      reproductions: ${{ steps.review.outputs.reproductions }}
    steps:
      - uses: actions/checkout@v7
      - id: review
        uses: OWNER/code-broker@main
        with:
          api-key: ${{ secrets.GEMINI_API_KEY }}
          override-label: review-override
          artifact: code-broker-report

  # This job runs the change's code, so it has no key and can write nothing.
  prove:
    needs: review
    # With nothing to prove it is skipped, which counts as a passed check.
    if: ${{ !cancelled() && needs.review.outputs.reproductions > 0 }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read
      actions: read
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          name: code-broker-report
          path: ${{ runner.temp }}/review
      # Replace these two steps with what your own test job does before it runs pytest.
      - uses: actions/setup-python@v6
        with:
          python-version: '3.13'
      - run: pip install --editable . pytest
      - uses: OWNER/code-broker@main
        with:
          prove: ${{ runner.temp }}/review/report.json
          override-label: review-override
