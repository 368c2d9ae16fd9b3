# Written by `npm run generate`. Do not edit.
name: Code Broker
description: "A merge gate for Python: linters, context-aware rules and model specialists in one scored report."
branding:
  icon: check-circle
  color: blue
inputs:
  targets:
    description: Files and directories to limit the review to, by comma or one to a line.
    required: false
  base:
    description: Review the change since the merge base with this ref.
    required: false
  head:
    description: The end of the change, in place of the working tree.
    required: false
  format:
    description: "The report's format: text, json, markdown, html, sarif, gitlab."
    required: false
  output:
    description: Write the report to this file.
    required: false
  fail-on:
    description: "Block on a new finding of this severity or worse: critical (default), high, medium, low or never."
    required: false
  min-score:
    description: "Block below this overall score, such as 7, or by dimension: security=9,overall=7."
    required: false
  fail-on-incomplete:
    description: "Which gaps fail the job: checkers (default), any or never."
    required: false
  new-suppressions:
    description: A suppression that the change adds is listed (list, default), or hides nothing (block).
    required: false
  exclude:
    description: Files to leave out, as .gitignore patterns.
    required: false
  config:
    description: A configuration file, in place of the usual ones.
    required: false
  baseline:
    description: An earlier JSON report. In a review of a whole target, what it had is not new.
    required: false
  import:
    description: Other tools' results, in SARIF 2.1.0, to gate with the rest.
    required: false
  context:
    description: When the changed code runs, for code whose wiring is unknown.
    required: false
  provider:
    description: "The model service: auto (default: Gemini when its key is set), none, gemini, vertex, anthropic or openai."
    required: false
  model:
    description: The model's id.
    required: false
  effort:
    description: "How much the models may read and ask: quick (three requests at most), standard (default) or thorough."
    required: false
  base-url:
    description: The model service's address.
    required: false
  model-findings:
    description: Whether a model's verified findings count (gate, default) or are only shown (advisory).
    required: false
  budget:
    description: What the models may spend, such as requests=10,seconds=300.
    required: false
  dry-run:
    description: Show what would be sent to the model, and send nothing.
    required: false
  no-cache:
    description: Neither read nor store cached results.
    required: false
  shard:
    description: Review one of N even parts, for `merge` to join.
    required: false
  verbose:
    description: Say where the time went.
    required: false
  python:
    description: The Python that runs the linters.
    required: false
  pylint-plugins:
    description: Installed Pylint plugins to trust and load.
    required: false
  merge:
    description: "In place of a review, join the shards' JSON reports: files or folders, by comma or line."
    required: false
  prove:
    description: In place of a review, run the reproductions of this JSON report, and gate again.
    required: false
  api-key:
    description: The model service's key. Without one, the linters and rules still gate.
    required: false
  github-token:
    description: Comments in the pull request, reads its threads, labels and linked issues, and fetches its base.
    required: false
    default: ${{ github.token }}
  comments:
    description: "Whether to comment in the pull request: true (default) or false."
    required: false
  comment-key:
    description: Runs with the same key share one summary comment. The default is the workflow, job and targets.
    required: false
  override-label:
    description: A label with which someone with write access passes one head commit.
    required: false
  artifact:
    description: Upload the JSON and HTML reports as a workflow artifact of this name. A shard adds its number.
    required: false
outputs:
  verdict:
    description: block, incomplete, comment or approve.
  score:
    description: The overall score, from 0 to 10.
  correctness:
    description: The correctness score.
  security:
    description: The security score.
  style:
    description: The style score.
  maintainability:
    description: The maintainability score.
  critical:
    description: How many new critical findings count.
  high:
    description: How many new high findings count.
  medium:
    description: How many new medium findings count.
  low:
    description: How many new low findings count.
  info:
    description: How many new info findings count.
  reproductions:
    description: How many tests `prove` would run. At 0 its job can be skipped.
  report-json:
    description: The path of the report in the json format.
  report-markdown:
    description: The path of the report in the markdown format.
  report-html:
    description: The path of the report in the html format.
  report-sarif:
    description: The path of the report in the sarif format.
runs:
  using: node24
  main: dist/action.js
