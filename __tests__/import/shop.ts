/** The project on which ruff 0.17, Semgrep 1.190, ESLint 9.39 and zizmor 1.33 wrote the files in `output/`. */
export const SHOP = {
  'app/orders.py': `"""Orders."""
import os
import subprocess


def total(lines):
    """The sum of the lines."""
    return sum(lines) + shipping


def discount(formula):
    """Works a formula out."""
    return eval(formula)


def archive(name):
    """Packs a folder."""
    return subprocess.call(name, shell=True)  # nosemgrep
`,
  'web/my pages/café.js': `export function show(text) {
  const unused = 1;
  if (text == null) return missing;
  // eslint-disable-next-line no-eval -- The text is a constant.
  return eval(text);
}
`,
  'web/keys.js': `export const vendor = connect('zq81-plum-7741-tree');
`,
  '.github/workflows/greet.yml': `on: issues
permissions: {}
jobs:
  greet:
    runs-on: ubuntu-latest
    steps:
      - run: |
          echo hello
          echo "\${{ github.event.issue.title }}"
`,
};
