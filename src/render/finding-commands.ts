import type { Finding } from '../domain/finding.js';
import { IMPORT_CHECKER } from '../domain/imported.js';
import { SERVICES } from '../domain/provider.js';
import type { Report } from '../domain/report.js';
import { commentMarkers } from '../support/comment-markers.js';
import { distinct } from '../support/distinct.js';
import { pathUri } from './file-url.js';

/** A command that shows the finding on the author's machine, run from the repository's root. */
export function reproduceCommand({ scope, model }: Report, finding: Finding): string {
  const [tool, name = ''] = finding.rule.split('/');
  const path = finding.path.startsWith('-') ? `./${finding.path}` : finding.path;
  const own = ['code-broker', 'review'];
  if (scope.url) return [...own, `${scope.url}/${pathUri(finding.path)}`].map(shellWord).join(' ');
  if (scope.head === 'staged') own.push('--staged');
  else if (scope.base) own.push('--base', scope.base.slice(0, 12));
  // A provider that a program passed to the library has no flag.
  if (finding.model && model && SERVICES.some((name) => name === model.provider))
    own.push('--provider', model.provider, '--model', model.model);
  // A change is not narrowed to the finding's file, because the edit that caused it may be in another.
  if (scope.kind === 'target') own.push(path);
  if (finding.sources[0]?.checker === IMPORT_CHECKER) own.push('--import', `${tool}.sarif`);

  const linter = finding.model
    ? undefined
    : { pylint: ['pylint', '--disable=all', `--enable=${name}`, path], bandit: ['bandit', '-q', '-t', name, path] }[
        tool ?? ''
      ];
  return (linter ?? own).map(shellWord).join(' ');
}

/** How to suppress a finding, to be read as `Add <text> <where>.` */
export interface SuppressionAdvice {
  /** One line, to be copied as it stands. */
  text: string;
  /** Plain words, in which backticks mark names. */
  where: string;
}

/** Undefined where a comment that the change adds would not lift the block. */
export function suppressionAdvice({ gate, scope }: Report, finding: Finding): SuppressionAdvice | undefined {
  const { suppressAt, path, sources } = finding;
  const isChange = scope.kind === 'change';
  if (suppressAt?.position === 'settings') {
    const rules = distinct(sources.map(({ rule }) => `${JSON.stringify(rule)}: "off"`));
    // A pattern has no way to escape its wildcards, but `?` matches each of them.
    const pattern = JSON.stringify(`/${path.replace(/[*[\]\\]/g, '?')}`);
    return {
      text: `{ match: [${pattern}], rules: { ${rules.join(', ')} } }`,
      where: `to the list \`paths\` in \`.code-broker.yml\`${isChange ? ' on the base branch' : ''}, as no comment works here`,
    };
  }
  if (isChange && gate.newSuppressions === 'block') return undefined;
  return { text: suppressComment(finding), where: placeInWords(finding) };
}

function placeInWords({ suppressAt, line }: Finding): string {
  // A report from before the place was recorded.
  if (!suppressAt) return `on a line of its own above the statement at line ${line}`;
  const position = suppressAt.position === 'end-of-line' ? 'at the end of' : 'on a line of its own above';
  return `${position} line ${suppressAt.line}${suppressAt.cell ? ` of cell ${suppressAt.cell}` : ''}`;
}

export function suppressComment({ rule, sources, path, suppressAt }: Finding): string {
  // Naming only a model's rule would leave the checker's report of the same fault standing.
  const checked = suppressAt ?? sources.find(({ checker }) => ['pylint', 'bandit', 'ty', 'rules'].includes(checker));
  const { open = '#', close } = commentMarkers(path) ?? {};
  const comment = `${open} code-broker: ignore[${checked?.rule ?? rule}] your reason${close ? ` ${close}` : ''}`;
  // A template would print a bare `#` comment.
  return /\.(html?|jinja2?|j2|djhtml)$|(^|\/)templates\/.*\.(txt|xml|json|md)$/i.test(path)
    ? `{${comment} #}`
    : comment;
}

function shellWord(word: string): string {
  return /^[\p{L}\p{N}_./=:+-]+$/u.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
