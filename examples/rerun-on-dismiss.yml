# Re-runs the review when someone replies `/dismiss`. The review itself decides whether the reply counts.
name: Re-run Code Broker

on:
  pull_request_review_comment:
    types: [created]

permissions:
  actions: write

# Several replies in one review need only one more run.
concurrency: rerun-code-broker-${{ github.event.pull_request.number }}-${{ startsWith(github.event.comment.body, '/dismiss') }}

jobs:
  rerun:
    # The token of a fork's pull request cannot re-run anything.
    if: >-
      startsWith(github.event.comment.body, '/dismiss') &&
      github.event.pull_request.head.repo.full_name == github.repository &&
      contains(fromJSON('["OWNER", "MEMBER", "COLLABORATOR"]'), github.event.comment.author_association)
    runs-on: ubuntu-latest
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      COMMIT: ${{ github.event.pull_request.head.sha }}
    steps:
      - run: |
          run=$(gh run list --workflow code-broker.yml --event pull_request --commit "$COMMIT" --limit 1 --json databaseId --jq '.[].databaseId')
          # A run cannot be repeated until it has ended.
          until [ "$(gh run view "$run" --json status --jq .status || echo completed)" = completed ]; do sleep 15; done
          gh run rerun "$run"
