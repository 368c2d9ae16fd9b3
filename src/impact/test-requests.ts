// Where tests set an entry point off without naming its handler: a test client's request, or a command's name.
import { ANY_METHOD, type Route } from '../python/contexts/access/routes.js';
import { mountingsOf } from '../python/models/api/django.js';
import { addressOf, mayServe } from '../python/models/api/endpoint.js';
import { ACTIONS } from '../python/models/web/rest-framework.js';
import { routersOf } from '../python/models/wiring/routes.js';
import { callsIn } from '../python/models/wiring/wiring.js';
import type { Program } from '../python/program.js';
import type { CodeIndex } from '../python/semantic/names/code-index.js';
import { shortName } from '../python/semantic/scopes/methods.js';
import type { ModuleScope } from '../python/semantic/scopes/scope.js';
import { argumentOf, keywordOf } from '../python/syntax/read.js';
import { memoise } from '../support/memoise.js';
import { type ClientRequest, requestsIn } from './client-requests.js';
import type { Entry } from './entries.js';
import type { Sighting, TestFiles } from './test-files.js';

export function requestsTo({ index }: Program, files: TestFiles): (entry: Entry) => Sighting[] {
  const requestsOf = memoise((module: ModuleScope) => requestsIn(module, index));
  const among = (modules: (ModuleScope | undefined)[], seen: (module: ModuleScope) => Sighting[]): Sighting[] =>
    [...new Set(modules)].flatMap((module) => (module ? seen(module) : [undefined]));

  return memoise(({ route, label, kind }: Entry): Sighting[] => {
    const command = /^manage\.py (.*)/.exec(label)?.[1];
    if (command)
      return among(files.containing(['call_command', command]), (module) =>
        callsIn([module], 'call_command').filter(({ args }) => index.stringOf(args[0]) === command),
      );
    // A task is named where it is sent. What else a test can set off leaves no trace.
    if (route?.path === undefined) return kind === 'task' ? [] : [undefined];
    const [addresses, name] = [addressesOf(route, route.path, index), urlNameOf(route, index)];
    const byName = name ? ['"', "'"].map((quote) => [route.isDjango ? 'reverse' : 'url_', name + quote]) : [];
    const modules = [...byName, ...addresses.flatMap(spellingsOf)].flatMap((texts) => files.containing(texts));
    const fits = (request: ClientRequest): boolean | undefined => {
      if (request.name) return name !== undefined && isNamed(request.name, name, route, index);
      const answers = addresses.map((address) => serves(address, request));
      return answers.includes(true) || (answers.includes(undefined) ? undefined : false);
    };
    return among(modules, (module) =>
      requestsOf(module).flatMap((request) => {
        const isMeant = takes(route, request) && fits(request);
        return isMeant === false ? [] : [isMeant && request.node];
      }),
    );
  });
}

/** A table that Django includes several times, as for the versions of an API, has an address below each prefix. */
function addressesOf({ wiring, isDjango }: Route, path: string, index: CodeIndex): string[] {
  const prefixes =
    isDjango && wiring.kind === 'Call'
      ? mountingsOf(index, wiring).map(({ prefix }) => `/${prefix.replace(/«[^»]*»/g, '')}`)
      : [];
  const own = prefixes.find((prefix) => path.startsWith(prefix));
  return (own ? prefixes.map((prefix) => prefix + path.slice(own.length)) : [path]).map(addressOf);
}

/** The ways in which a file may write an address, each as the strings that it then has. */
function spellingsOf(address: string): string[][] {
  const segments = address.match(/\/[\w-]+/g);
  if (!segments) return [['("/"'], ["('/'"]];
  // A table of constants has `routes.orders_export` for `/api/orders/export`.
  const words = segments.slice(segments.length > 1 ? 1 : 0).map((each) => each.slice(1).replaceAll('-', '_'));
  const afterPrefix = segments.slice(1).map((first, at) => [`}${first}`, ...segments.slice(at + 2)]);
  return [segments, ...afterPrefix, ...['routes', 'urls'].map((table) => [`${table}.${words[0]}`, ...words])];
}

/** Whether a name that a test gives is a route's `own`, in its Django application or Flask blueprint if it has one. */
function isNamed(given: string, own: string, { wiring, isDjango }: Route, index: CodeIndex): boolean {
  const [application] = index.moduleOf(wiring).bindings.get('app_name') ?? [];
  const router = !isDjango && wiring.kind === 'Call' ? routersOf(index, wiring).at(-1)?.made : undefined;
  const blueprint = router && index.is(router.func, /Blueprint$/) ? router.args[0] : undefined;
  const namespace = index.stringOf(application?.kind === 'assignment' ? application.value : blueprint);
  const separator = isDjango ? ':' : '.';
  return (separator + given).endsWith(['', namespace ?? [], own].flat().join(separator));
}

function takes({ methods, action }: Route, { method }: ClientRequest): boolean {
  return !method || methods === ANY_METHOD || methods.includes(method) || (action === 'update' && method === 'PATCH');
}

/** Undefined when a word fills one of the route's variables, since another route may have that word: `/users/me`. */
function serves(route: string, { address = '', hasPrefix, method }: ClientRequest): boolean | undefined {
  // What comes first may be any start of the route's address, or another server.
  if (hasPrefix)
    return [...route.matchAll(/\//g)].some(({ index }) => mayServe(route.slice(index), address)) && undefined;
  if (!mayServe(route, address)) return false;
  const [wanted, given] = [route.split('/'), address.split('/')];
  const fits = (part: string, at: number): boolean =>
    part === given[at] || (part === '{}' && /\d|\{\}/.test(given[at] ?? ''));
  return (method && wanted.length === given.length && wanted.every(fits)) || undefined;
}

/** What `reverse` or `url_for` calls a route, without its namespaces. */
function urlNameOf({ wiring, view, handler, action = '', isDjango }: Route, index: CodeIndex): string | undefined {
  if (wiring.kind !== 'Call') return undefined;
  const given = index.stringOf(keywordOf(wiring, 'name') ?? keywordOf(wiring, 'endpoint'));
  if (given !== undefined || !isDjango) return given ?? shortName(view);
  const basename = index.stringOf(argumentOf(wiring, 2, 'basename'));
  const standard = ACTIONS[action];
  const own = standard ? (standard[1] ? 'detail' : 'list') : handler && shortName(handler).replaceAll('_', '-');
  return basename && own && `${basename}-${own}`;
}
