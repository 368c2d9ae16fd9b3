// Findings for the guards that a change removes or weakens, one for each edit that does so.
import { headLineOf, hunkTouching } from '../../../../change/line-map.js';
import type { Change } from '../../../../domain/change.js';
import { type Access, readGuard } from '../../../../python/contexts/access/access.js';
import { type Code, startReading } from '../../../../python/contexts/access/frame.js';
import {
  ANYONE,
  both,
  type Fact,
  isOwnership,
  isPrivilege,
  type Requirement,
  wordsFor,
} from '../../../../python/contexts/access/requirement.js';
import type { Route } from '../../../../python/contexts/access/routes.js';
import { defaultPermissions, djangoMiddleware } from '../../../../python/contexts/access/shared-guards.js';
import type { Program } from '../../../../python/program.js';
import { scopeOf } from '../../../../python/semantic/scopes/lexical.js';
import type { Node } from '../../../../python/syntax/ast.js';
import { distinct } from '../../../../support/distinct.js';
import { groupBy } from '../../../../support/group-by.js';
import { plural } from '../../../../support/words.js';
import type { Hit } from '../../rule.js';
import { type Compared, comparedRoutes, labelOf, placeOf } from './compared-routes.js';
import { type Loss, lossBetween, unmetBy } from './losses.js';

type Place = Pick<Hit, 'path' | 'line' | 'endLine'>;

const MAX_ROUTES_SHOWN = 5;

export function weakenedGuards(program: Program): Hit[] {
  const { base, change, index } = program;
  if (!base) return [];
  const routes = comparedRoutes(program);
  const found = routes
    .filter(({ isAffected }) => isAffected)
    .flatMap((compared) => {
      const { route } = compared;
      const losses = lossesOf(compared, change);
      const [loss] = losses;
      if (!loss) return [];
      const label = labelOf(route, losses.length < route.methods.length ? loss.method : undefined);
      return {
        route,
        loss,
        label,
        place: causeOf(loss.facts, change) ?? editIn(route, change) ?? causeOf(loss.around, change) ?? placeOf(route),
      };
    });
  const hits = [...groupBy(found, ({ place }) => `${place.path}:${place.line}`).values()].flatMap((all): Hit[] => {
    const [first] = all;
    if (!first) return [];
    const routes = distinct(all, ({ label }) => label);
    const others = routes.length - 1;
    const subject = others > 0 ? `${first.label} and ${plural(others, 'other route')}` : first.label;
    const query = first.loss.lookup?.chain.at(-1);
    const trace = [
      ...routes.slice(0, MAX_ROUTES_SHOWN).map(({ route, label }) => ({
        path: placeOf(route).path,
        line: placeOf(route).line,
        note: `handles ${label}`,
      })),
      ...(query ? [index.step(query, 'reads the rows of every user')] : []),
    ];
    return [
      {
        ...first.place,
        subject: first.label,
        message: messageFor(subject, others > 0, first.loss),
        cwe: cweOf(first.loss.facts),
        trace,
      },
    ];
  });
  return routes.some(({ route }) => route.isDjango)
    ? hits
    : [...hits, ...openedDefaults(program, { ...program, index: base.index })];
}

/** What a route no longer asks, for each of its methods that asks less. */
export function lossesOf(compared: Compared, change: Change): (Loss & { method: string; around: Access['checks'] })[] {
  return compared.earlier().flatMap((before) => {
    const isGuarded = before.guards.length > 0 || [...before.lookups.values()].some(({ owner }) => owner);
    const now = isGuarded ? compared.now().find(({ method }) => method === before.method) : undefined;
    const loss = now && lossBetween(before, now, change);
    return loss ? { ...loss, method: before.method, around: before.checks } : [];
  });
}

function messageFor(subject: string, isPlural: boolean, { facts, lookup }: Loss): string {
  const s = isPlural ? '' : 's';
  if (lookup)
    return `${subject} no longer limit${s} \`${lookup.model}\` to the current user's own rows, so one user can reach another's.`;
  return `${subject} no longer require${s} ${wordsFor(facts)}: this change lets in visitors who were refused before.`;
}

function cweOf(facts: readonly Fact[]): number {
  return facts.some(isOwnership) ? 639 : facts.some(isPrivilege) ? 862 : 306;
}

/** Where the head has the first edited line on the way to a lost check. */
function causeOf(checks: readonly Pick<Fact, 'chain'>[], change: Change): Place | undefined {
  const places = (node: Node): Place[] => {
    const file = change.files.find(({ base }) => base?.path === scopeOf(node).path);
    const hunk = file && hunkTouching(file, 'base', node);
    if (!hunk) return [];
    const line = headLineOf(file, Math.max(hunk.baseStart, node.line));
    return [{ path: file.head.path, line, endLine: line }];
  };
  return checks.flatMap(({ chain }) => chain.flatMap(places))[0];
}

/** The first edit in a view, for a guard that was lost by adding something. */
function editIn(route: Route, change: Change): Place | undefined {
  const [first] = [route.handler, route.view].flatMap((scope) => {
    const file = change.files.find(({ head }) => head.path === scope?.path);
    const hunk = file && scope && hunkTouching(file, 'head', scope.node);
    const line = hunk && Math.max(hunk.headStart, scope.node.line);
    return line ? { path: scope.path, line, endLine: line } : [];
  });
  return first;
}

/** With no view to judge by, as when they all come from other packages, the settings are compared by themselves. */
function openedDefaults(program: Program, old: Code): Hit[] {
  const read = (code: Code): { requirement: Requirement; doubts: Set<string> } => {
    const frame = startReading(code, 'GET');
    const guards = [...defaultPermissions(code.index), ...djangoMiddleware(code.index)];
    return {
      requirement: both(ANYONE, ...guards.map((one) => readGuard(one, frame).requirement)),
      doubts: frame.reading.doubts,
    };
  };
  if (!program.change.files.some(({ base }) => /DEFAULT_PERMISSION_CLASSES|MIDDLEWARE/.test(base?.text ?? '')))
    return [];
  const [before, now] = [read(old), read(program)];
  if ([...now.doubts].some((doubt) => !before.doubts.has(doubt))) return [];
  const gained = now.requirement
    .flat()
    .filter(({ key }) => !before.requirement.flat().some((fact) => fact.key === key));
  const facts = unmetBy(before.requirement, now.requirement, gained);
  const place = causeOf(facts, program.change);
  return place
    ? [{ ...place, cwe: cweOf(facts), message: messageFor('Views that rely on this setting', true, { facts }) }]
    : [];
}
