// What a change edits outside its tests. Comments, docstrings and layout are no part of it.
import { hunksBetween } from '../change/hunks.js';
import { isTestFile } from '../change/test-code.js';
import type { Change, Hunk, ReviewedFile } from '../domain/change.js';
import { looksLikeMigration } from '../python/models/database/schema/declared.js';
import type { Program } from '../python/program.js';
import { parseFile } from '../python/semantic/modules/parse-file.js';
import { isOverload } from '../python/semantic/scopes/methods.js';
import type { Binding, ClassScope, ModuleScope, Scope } from '../python/semantic/scopes/scope.js';
import type { Node } from '../python/syntax/ast.js';
import { renderingsOf } from '../python/templates/changed-output.js';
import { type Templates, templatesOf } from '../python/templates/templates.js';
import { groupBy } from '../support/group-by.js';
import { sumOf } from '../support/sum-of.js';
import type { Edit } from './part.js';

/** Each needs a search of all the templates. */
const MAX_TEMPLATES = 30;
const OTHER_TESTS = /(^|\/)(tests_\w+|e2e)\//;
const POSITION = /^(parent|start|end|line|endLine|nameLine)$/;

/** `isPartial`: some changed templates are left out. */
export async function editsOf(program: Program): Promise<{ edits: Edit[]; isPartial: boolean }> {
  const { change, changed } = program;
  const definitions = groupBy(changed, ({ head }) => head?.path);
  const files = change.files.filter(
    ({ head }) => !isTestFile(head) && !OTHER_TESTS.test(head.path) && !looksLikeMigration(head),
  );
  const code = files.flatMap((file) => {
    const module = { head: parseFile(file.head).module, base: file.base && parseFile(file.base).module };
    return [module, ...(definitions.get(file.head.path) ?? [])].flatMap(({ head, base }) =>
      head && !isOverload(head) ? editsIn(head, base, file) : [],
    );
  });
  const templates = templatesOf(program);
  const paths = (await templates?.underReview(change))?.map(({ path }) => path) ?? [];
  const pages = templates ? paths.slice(0, MAX_TEMPLATES).map((path) => templateEdit(path, templates, change)) : [];
  return { edits: [...code, ...(await Promise.all(pages))], isPartial: paths.length > MAX_TEMPLATES };
}

function editsIn(head: Scope, base: Scope | undefined, { hunks }: ReviewedFile): Edit[] {
  const extent = (node: Node): Pick<Edit, 'size' | 'line'> => extentOf(hunks, node);
  const whole: Edit = { kind: 'scope', scope: head, isNew: !base, ...extent(head.node) };
  if (head.kind === 'function') return base && shapeOf(base.node) === shapeOf(head.node) ? [] : [whole];
  if (!base) return [whole];
  const variables = [...head.bindings].flatMap(([name, bindings]): Edit[] => {
    const [first] = bindings;
    const earlier = base.bindings.get(name);
    // Code that uses a new import has changed itself.
    if (!first || first.kind === 'definition' || (!earlier && first.kind === 'import')) return [];
    if (earlier?.map(valueOf).join() === bindings.map(valueOf).join()) return [];
    // What is moved to another file, and imported from there, has its edit there.
    if (first.kind === 'import' || name === '__all__') return [];
    return [{ kind: 'variable', scope: head, name, isNew: !earlier, ...extent(first.node.parent ?? first.node) }];
  });
  return [...variables, ...(differsAsWhole(head, base) ? [whole] : [])];
}

/** Whether a class loses a member or has another heading, or a module or class does something else as it is loaded. */
function differsAsWhole(head: ModuleScope | ClassScope, base: Scope): boolean {
  const outline = ({ node }: Scope): string => {
    const heading = node.kind === 'ClassDef' ? [...node.decorators, ...node.bases, ...node.keywords] : [];
    const acts = node.kind === 'Lambda' ? [] : node.body.filter((each) => !isDeclaration(each));
    return [...heading, ...acts].map(shapeOf).join();
  };
  const losesMember = head.kind === 'class' && [...base.bindings.keys()].some((name) => !head.bindings.has(name));
  return losesMember || outline(head) !== outline(base);
}

function isDeclaration(node: Node): boolean {
  if (node.kind === 'Assign') return node.targets.every(({ kind }) => kind === 'Name');
  if (node.kind === 'If') return [...node.body, ...node.orelse].every(isDeclaration);
  return isProse(node) || /^(FunctionDef|ClassDef|Import|ImportFrom|Pass)$/.test(node.kind);
}

function valueOf({ kind, node }: Binding): string {
  return kind === 'definition' || kind === 'import' ? kind : shapeOf(node.parent ?? node);
}

/** A text that is the same for two pieces of code that parse alike. The definitions inside are compared by themselves. */
export function shapeOf(root: Node): string {
  const isOwn = (item: Node): boolean => !isProse(item) && item.kind !== 'FunctionDef' && item.kind !== 'ClassDef';
  return JSON.stringify(root, (key, value: unknown) => {
    if (POSITION.test(key)) return undefined;
    return Array.isArray(value) ? (value as Node[]).filter(isOwn) : value;
  });
}

function isProse(node: Node): boolean {
  return node.kind === 'Expr' && node.value.kind === 'Str';
}

function extentOf(
  hunks: readonly Hunk[],
  { line, endLine }: Pick<Node, 'line' | 'endLine'>,
): Pick<Edit, 'size' | 'line'> {
  const touching = hunks.filter(
    ({ headStart, headCount }) => headStart <= endLine && line < headStart + (headCount || 1),
  );
  const size = sumOf(touching, ({ headStart, headCount, baseCount }) =>
    headCount === 0 ? baseCount : Math.min(endLine + 1, headStart + headCount) - Math.max(line, headStart),
  );
  return { size: size || 1, line: Math.max(line, touching[0]?.headStart ?? line) };
}

async function templateEdit(path: string, templates: Templates, { base, head }: Change): Promise<Edit> {
  const [before = [], after = []] = await Promise.all(
    [base, head].map(async (side) => (await side?.read(path))?.split(/\r?\n/)),
  );
  const uses = (await renderingsOf(templates, [path])).map(({ node }) => node);
  const extent = extentOf(hunksBetween(before, after), { line: 1, endLine: after.length });
  return { kind: 'template', path, uses, isNew: before.length === 0, ...extent };
}
