# For .gitlab-ci.yml. Replace OWNER with the owner of Code Broker's repository.
code-broker:
  image: python:3.13-trixie
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  before_script:
    - apt-get update -q && apt-get install -qy --no-install-recommends nodejs
    - git clone --depth 1 https://github.com/OWNER/code-broker /tmp/code-broker
    - ln -s /tmp/code-broker/dist/cli.js /usr/local/bin/code-broker
  script:
    # The first is set only when the pipeline runs on the merged result. A commit that the shallow clone lacks is fetched.
    - base=${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-$CI_MERGE_REQUEST_DIFF_BASE_SHA}
    - report=$(mktemp -d)/report.json
    - code-broker review --base "$base" --head HEAD --output "$report" || test -f "$report"
    - code-broker report "$report" --format gitlab --output gl-code-quality-report.json || true
    # This prints the findings, and its exit code is the gate.
    - code-broker report "$report"
  artifacts:
    when: always
    reports:
      codequality: gl-code-quality-report.json

# GitLab shows a merge request's report only if the target branch has one to compare it with.
# Code Broker's holds only what is new, so this one is empty.
code-broker-baseline:
  image: alpine:3
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  variables:
    GIT_STRATEGY: none
  script:
    - echo '[]' > gl-code-quality-report.json
  artifacts:
    expire_in: never
    reports:
      codequality: gl-code-quality-report.json
