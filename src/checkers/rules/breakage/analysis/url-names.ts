import { posix } from 'node:path';
import { headLineOf } from '../../../../change/line-map.js';
import type { Change } from '../../../../domain/change.js';
import type { Step } from '../../../../domain/observation.js';
import django from '../../../../python/models/pages/url-names/django.js';
import flask from '../../../../python/models/pages/url-names/flask.js';
import starlette from '../../../../python/models/pages/url-names/starlette.js';
import {
  accepts,
  lastSegment,
  type NamedRoute,
  routesFor,
  type TableEntry,
  type Unread,
  unreadFor,
  type UrlNaming,
  type UrlUse,
} from '../../../../python/models/pages/url-names/table.js';
import { urlUsesIn } from '../../../../python/models/pages/url-names/uses.js';
import type { Program } from '../../../../python/program.js';
import type { ModuleScope } from '../../../../python/semantic/scopes/scope.js';
import { urlUsesIn as urlUsesInTemplate } from '../../../../python/templates/references.js';
import { type Templates, templatesOf } from '../../../../python/templates/templates.js';
import { distinct } from '../../../../support/distinct.js';
import { memoise } from '../../../../support/memoise.js';
import { listOf, plural } from '../../../../support/words.js';
import type { Hit } from '../../rule.js';
import { newUses, reviewedModules, type UseReader, usesOfWords } from './named-uses.js';

export const NAMINGS: readonly UrlNaming[] = [django, flask, starlette];
/** Libraries give these names to routes with no namespace. */
const ACCOUNT_PAGE = /log_?(in|out)|sign_?(in|up|out)|regist|password|account/;

/** The uses of a route's name that the change adds or breaks. Only the head is asked, as it compares itself with the base. */
export async function brokenUrlUses(program: Program): Promise<Hit[]> {
  const { change, index } = program;
  const [head, base] = [templatesOf(program), templatesOf(program.base)];
  const namings = NAMINGS.filter(({ packages }) => index.usesPackage(...packages));
  if (!head || program.snapshot !== change.head || namings.length === 0) return [];
  const [urlFor, ...rivals] = namings.filter((naming) => naming !== django);
  const reader: UseReader<UrlUse> = {
    inModule: (side, module) => urlUsesIn(side.index, module),
    inTemplate: (_, template) => urlUsesInTemplate(template, rivals.length > 0 ? undefined : urlFor?.framework),
    keyOf: ({ name, given }) => JSON.stringify([name, given]),
  };
  const added = await newUses(change, head, base, reader);
  const hits: Hit[] = [];
  for (const naming of namings) {
    const tables = new UrlTables(naming, change, head, base);
    const isOurs = ({ framework }: UrlUse): boolean => framework === naming.framework;
    const bare = added.filter((use) => isOurs(use) && tables.namespacedFor(use)).map(({ name }) => name);
    const older = base ? await usesOfWords(head, base, [...tables.alteredWords(), ...bare], reader) : [];
    // A name that the project already uses without a namespace is likely to be a library's.
    const isNew = (use: UrlUse): boolean => added.some(({ path, line }) => path === use.path && line === use.line);
    const established = new Set(older.filter((use) => !isNew(use)).map(({ name }) => name));
    hits.push(...added.filter(isOurs).flatMap((use) => tables.judge(use, true, established) ?? []));
    hits.push(...older.filter(isOurs).flatMap((use) => tables.judge(use, false) ?? []));
  }
  return distinct(hits, ({ path, line, subject }) => [path, line, subject].join());
}

/** One framework's routes on both sides of a change. */
class UrlTables {
  private readonly tableOf = memoise((side: Templates) => this.naming.table(side));
  private readonly partWith = memoise((word: string) => this.naming.table(this.head, word));

  constructor(
    private readonly naming: UrlNaming,
    private readonly change: Change,
    private readonly head: Templates,
    private readonly base?: Templates,
  ) {}

  /** The last parts of the names that are gone or take other arguments. */
  alteredWords(): string[] {
    const { naming, change, head, base } = this;
    if (!base || !naming.mayAlter(reviewedModules(change, base), reviewedModules(change, head))) return [];
    const keyOf = ({ name, parameters, isUnmounted }: NamedRoute): string =>
      JSON.stringify([name, parameters, isUnmounted]);
    const kept = new Set(routesOf(this.tableOf(head)).map(keyOf));
    const altered = routesOf(this.tableOf(base)).filter((route) => !kept.has(keyOf(route)));
    return [...new Set(altered.map(({ name }) => lastSegment(name, naming)))].filter((word) => /\w/.test(word));
  }

  /** The route that a Django name without a namespace is likely to mean: one of the app in which it is used. */
  namespacedFor(use: UrlUse): NamedRoute | undefined {
    const { naming, head, base } = this;
    if (naming !== django || !base || use.mayBeUrl || use.name.includes(':') || ACCOUNT_PAGE.test(use.name))
      return undefined;
    const table = this.tableOf(head);
    if (routesFor(table, use, naming).length > 0) return undefined;
    const mayHaveIt = ({ source, isForeign, isLikely }: Unread): boolean =>
      !isForeign || isLikely === true || source === 'ROOT_URLCONF';
    if (unreadFor(table, use, naming).some(mayHaveIt)) return undefined;
    return routesFor(table, { ...use, inAnyNamespace: true }, naming).find(
      (route) =>
        use.path.startsWith(`${posix.dirname(head.index.moduleOf(route.node).path)}/`) &&
        accepts(route, use) &&
        !route.mayOverride,
    );
  }

  judge(use: UrlUse, isNew: boolean, established?: ReadonlySet<string>): Hit | undefined {
    const { naming, head, base } = this;
    const fits = (route: NamedRoute): boolean => accepts(route, use);
    // Most uses are right, which the few files that have their name can show.
    const part = this.partWith(lastSegment(use.name, naming));
    if (routesFor(part, use, naming).some((route) => fits(route) && !route.isUnmounted)) return undefined;
    if (use.name === 'static' && unreadFor(part, use, naming).length > 0) return undefined;

    const table = this.tableOf(head);
    const earlier = base ? this.tableOf(base) : [];
    const was = routesFor(earlier, use, naming).find(fits);
    if (!isNew && !was) return undefined;
    const named = routesFor(table, use, naming).filter(({ isUnmounted }) => !isUnmounted || !was || was.isUnmounted);
    if (named.some(fits)) return undefined;

    // What was unread beside a route of the project's own is no more likely to have that name now.
    const unread = unreadFor(table, use, naming);
    const sources = new Set(earlier.map((entry) => 'source' in entry && entry.source));
    const wasOwn = was && !was.mayOverride && unread.every(({ source, isLikely }) => sources.has(source) && !isLikely);
    const [route] = named;
    const isInDoubt = route ? unread.some(({ isForeign }) => !isForeign) : unread.length > 0 || use.mayBeUrl;
    const meant = isNew && !established?.has(use.name) ? this.namespacedFor(use) : undefined;
    if (isInDoubt && !wasOwn && !meant) return undefined;

    const { path, line, endLine, name } = use;
    const cause = route
      ? head.index.step(route.node, `\`${name}\` is declared here`)
      : was && this.removalOf(was, table);
    const problem = route
      ? `The route \`${name}\` ${takes(route, use)}, but is given ${gives(use)}`
      : `No route is named \`${name}\`${was ? ' any more' : ''}${meant ? ` (there is \`${meant.name}\`)` : ''}`;
    const outcome =
      !route && use.mayBeUrl ? 'Django takes the name for a URL' : `building its URL raises \`${naming.error}\``;
    const trace = cause && [cause, { path, line, note: 'the name is used here' }];
    return { path, line, endLine, subject: name, message: `${problem}, so ${outcome}.`, trace };
  }

  /** The changed line of the head that took a name away: where its route was, or else the first edit to the wiring. */
  private removalOf(was: NamedRoute, table: readonly TableEntry[]): Step | undefined {
    const { change, naming, head, base } = this;
    const place = base?.index.locate(was.node);
    const own = change.files.find((file) => file.base?.path === place?.path);
    const isWiring = (module?: ModuleScope): boolean => Boolean(module && naming.mayAlter([module], []));
    const file = own ?? change.files.find((each) => each.base && isWiring(base?.index.moduleAt(each.base.path)));
    if (!file || !place) return undefined;
    const line = own ? headLineOf(own, place.line) : Math.min(file.hunks[0]?.headStart ?? 1, file.head.lines.length);
    const old = new Set(routesOf(base ? this.tableOf(base) : []).map(({ name }) => name));
    const renamed = routesOf(table).find(
      ({ name, node }) =>
        !old.has(name) &&
        node.line === line &&
        patternOf(node) === patternOf(was.node) &&
        head.index.moduleOf(node).path === file.head.path,
    );
    const note = renamed ? `the route is now named \`${renamed.name}\`` : `this edit takes \`${was.name}\` away`;
    return { path: file.head.path, line: Math.max(line, 1), note, removed: renamed ? undefined : true };
  }
}

function patternOf(declaration: NamedRoute['node']): string | undefined {
  const first = declaration.kind === 'Call' ? declaration.args[0] : undefined;
  return first?.kind === 'Str' ? first.value : undefined;
}

function routesOf(table: readonly TableEntry[]): NamedRoute[] {
  return table.filter((entry) => 'name' in entry);
}

function quoted(names: readonly string[]): string {
  return listOf(names.map((name) => `\`${name}\``));
}

function takes({ parameters }: NamedRoute, { given }: UrlUse): string {
  const required = parameters?.required ?? [];
  if (required.length === 0) return 'needs no arguments';
  const isNamed = !given?.count && required.every((name) => /^\w+$/.test(name));
  return `needs ${isNamed ? quoted(required) : plural(required.length, 'argument')}`;
}

function gives({ given }: UrlUse): string {
  return given?.count ? String(given.count) : quoted(given?.keywords ?? []) || 'none';
}
