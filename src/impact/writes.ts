import { ormsOf } from '../python/models/database/schema/declared.js';
import { firstAnswer } from '../python/models/framework.js';
import type { ClassScope, Scope } from '../python/semantic/scopes/scope.js';
import type { Side } from '../python/side.js';
import type { Call } from '../python/syntax/ast.js';
import { argumentOf } from '../python/syntax/read.js';
import { weakMemoise } from '../support/memoise.js';
import type { Route } from '../python/contexts/access/routes.js';

/** How many functions are read for one entry point, the nearest first. */
const MAX_FUNCTIONS = 40;

const CHANGES_FILES =
  /^(os\.(remove|unlink|rename|replace|rmdir)|shutil\.(copy\w*|move|rmtree)|pathlib\.\w*Path\(\).*\.(write_(text|bytes)|unlink|rename|touch|rmdir))$/;
const COMMITS = /^(sqlalchemy|flask_sqlalchemy|sqlmodel|sqlite3|psycopg2?|pymysql)\..*\.commit$/;
const OPENS_FILE = /^(builtins|io|codecs|gzip|aiofiles)\.open$/;

/** Whether an entry point is seen to write to a database or a file. */
export function writesOf(
  { scope, self, route }: { scope: Scope; self?: ClassScope; route?: Route },
  side: Side,
): boolean {
  const { index } = side;
  if (route && !route.handler && route.view.kind === 'class')
    return (
      /^(create|update|destroy)$/.test(route.action ?? '') ||
      (route.action === 'post' && index.inherits(route.view, /\.(Create|Update|Delete)View$/))
    );
  const functions = new Map([[scope, self]]);
  for (const [caller, receiver] of functions) {
    if (caller.calls.some(isWrite(side))) return true;
    for (const call of caller.calls) {
      const callee = functions.size < MAX_FUNCTIONS ? index.calleeOf(call, receiver) : undefined;
      if (callee && !functions.has(callee.definition)) functions.set(callee.definition, callee.self);
    }
  }
  return false;
}

const isWrite = weakMemoise(({ index, used }: Side) =>
  weakMemoise((call: Call): boolean => {
    const effect = firstAnswer(used, (framework) => framework.effectOf?.(call, index));
    if (effect) return effect.kind === 'database' && effect.action !== 'read';
    const { func, args } = call;
    // What a commit saves is often changed where it cannot be seen, and nobody commits for nothing.
    if (index.is(func, COMMITS)) return true;
    // A row often comes from a helper whose result is not known, and little else is saved with no argument.
    if (func.kind === 'Attribute' && /^(save|delete|commit)$/.test(func.attr) && args.length === 0) {
      const isUnknown = !index.resolve(func.value) || index.is(func.value, /^builtins\..*\[\]$/);
      if (isUnknown) return ormsOf(index).length > 0;
    }
    const mode = index.is(call.func, OPENS_FILE)
      ? argumentOf(call, 1, 'mode')
      : index.is(call.func, /^pathlib\..*\.open$/) && argumentOf(call, 0, 'mode');
    return mode ? /[wax+]/.test(index.stringOf(mode) ?? '') : index.is(call.func, CHANGES_FILES);
  }),
);
