// A change to a template, or to how templates are escaped, affects the views that render it.
import { posix } from 'node:path';
import { isTestPath } from '../../change/test-code.js';
import type { Change } from '../../domain/change.js';
import { type Rendering, renderingsIn } from '../models/pages/renderings.js';
import type { Scope } from '../semantic/scopes/scope.js';
import { ESCAPED_SUFFIX, escapingSwitchedOff } from './escaping.js';
import { namesLoadedBy } from './references.js';
import type { Templates } from './templates.js';
import { unescapedIn } from './unescaped.js';

/** The scopes that render a template in which the change alters what is printed unescaped. */
export async function scopesRenderingChange(change: Change, head?: Templates, base?: Templates): Promise<Scope[]> {
  if (!head || !base) return [];
  const { index } = head;
  const changed = await head.underReview(change);
  const differs = await Promise.all(
    changed.map(async ({ path }) => (await outputOf(head, path)) !== (await outputOf(base, path))),
  );
  const paths = new Set(changed.filter((_, at) => differs[at]).map(({ path }) => path));
  const mentionsEscaping = change.files.some((file) => file.head.text.includes('autoescape'));
  if (mentionsEscaping && escapingSwitchedOff(index).length > escapingSwitchedOff(base.index).length)
    for (const { path } of await head.containing(['{{'])) paths.add(path);

  return (await renderingsOf(head, paths)).flatMap(({ context }) => context.map(({ value }) => index.scopeOf(value)));
}

/** The places outside tests that render these templates, or one that includes or extends them at any depth. */
export async function renderingsOf(head: Templates, templates: Iterable<string>): Promise<Rendering[]> {
  const { index } = head;
  const paths = new Set(templates);
  for (let found = [...paths]; found.length > 0;) {
    const users = (await head.containing(found.map((path) => posix.basename(path)))).filter(
      (user) =>
        !paths.has(user.path) &&
        user.tags
          .flatMap((tag) => namesLoadedBy(tag, user))
          .some((name) => paths.has(head.pathOf(name, user.path) ?? '')),
    );
    found = users.map(({ path }) => path);
    for (const path of found) paths.add(path);
  }

  const files = new Set([...paths].flatMap((path) => index.project.words.filesWith(posix.basename(path))));
  const modules = [...files].flatMap(({ path }) => (!isTestPath(path) && index.moduleAt(path)) || []);
  return modules.flatMap((module) =>
    renderingsIn(index, module).filter(({ names }) =>
      names.some((name) => paths.has(head.pathOf(name, module.path) ?? '')),
    ),
  );
}

/** What a template prints unescaped, in a form that is the same when its lines only move. */
async function outputOf(side: Templates, path: string): Promise<string> {
  const template = await side.at(path);
  if (!template) return '';
  const { index } = side;
  const hasBareEnvironment = index.project.words
    .filesWith('Environment', { after: '\\(' })
    .some(({ path, text }) => !isTestPath(path) && text.includes('jinja2') && !text.includes('autoescape'));
  const mayBeOff = hasBareEnvironment || escapingSwitchedOff(index).length > 0;
  const escapes = (file: string): boolean => !mayBeOff && (template.dialect === 'django' || ESCAPED_SUFFIX.test(file));
  const printed = await unescapedIn(side, path, { escapes, withMacros: true });
  // Such a block holds for the templates that extend this one.
  const switches = template.tags.filter(({ name }) => name === 'autoescape').map(({ source }) => source);
  return [...printed.map((one) => [one.path, one.variable, ...one.keys].join(' ')).sort(), ...switches].join('\n');
}
