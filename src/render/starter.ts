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

/** A first week is set in the workflow, because the configuration would not apply to the pull request that adds it. */
export function starterWorkflow(action: string, reportOnly: boolean): string {
  const firstWeek = `          # Reports without blocking. Remove these two lines to switch the gate on.
          fail-on: never
          fail-on-incomplete: never
`;
  return `name: Code Broker

on:
  pull_request:
  merge_group:

permissions:
  contents: read
  pull-requests: write

jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: ${action}
        with:
          api-key: \${{ secrets.GEMINI_API_KEY }}
${reportOnly ? firstWeek : ''}`;
}
