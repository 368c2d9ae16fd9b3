// The files that `init` writes.

export const PLACEHOLDER = 'OWNER/code-broker@main';

/** Its first line gives editors the schema, once it is known which repository holds that. */
export function starterConfig(action: string): string {
  const home = action.replace(/^([^/]+\/[^/@]+)([^@]*)@(.*)$/, 'https://raw.githubusercontent.com/$1/$3$2');
  const schema = action === PLACEHOLDER ? '' : `# yaml-language-server: $schema=${home}/schemas/config.schema.json\n`;
  return `${schema}# Code Broker's settings. A pull request is judged by this file as its base branch has it.
fail-on: critical
exclude: []
`;
}

/** The Python on the PATH of `ubuntu-latest`, until that is Ubuntu 26.04 everywhere. */
const RUNNER_PYTHON = 12;

export interface Project {
  defaultBranch?: string;
  /** The minor version of Python 3 that it needs. */
  python?: number;
}

/** A first week is set in the workflow, because the configuration would not apply to the pull request that adds it. */
export function starterWorkflow(action: string, reportOnly: boolean, project: Project = {}): string {
  const { defaultBranch = 'main', python = 0 } = project;
  const setUpPython = `      - uses: actions/setup-python@v6
        with:
          python-version: '3.${python}'
`;
  const firstWeek = `          # Reports without blocking. Remove these two lines to switch the gate on.
          fail-on: never
          fail-on-incomplete: never
`;
  return `name: Code Broker

on:
  pull_request:
  merge_group:
  push: # fills the cache that pull requests start from
    branches: [${branchFilter(defaultBranch)}]

permissions:
  contents: read
  pull-requests: write

jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
${python > RUNNER_PYTHON ? setUpPython : ''}      - uses: ${action}
        # What is already merged fails nothing, and goes to no model.
        continue-on-error: \${{ github.event_name == 'push' }}
        with:
          api-key: \${{ github.event_name != 'push' && secrets.GEMINI_API_KEY || '' }}
${reportOnly ? firstWeek : ''}`;
}

/** A filter is a pattern, in which `+` and `!` have a meaning. The quotes keep a name such as `3.10` a string. */
function branchFilter(name: string): string {
  return `'${name.replace(/[+!]/g, '\\$&').replaceAll("'", "''")}'`;
}
