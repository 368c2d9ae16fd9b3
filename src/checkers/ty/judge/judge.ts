// ty reports whatever its types do not allow. Working code does much of that, so each message is judged by the code.
import type { Step } from '../../../domain/observation.js';
import { shortName } from '../../../python/semantic/scopes/methods.js';
import { stepAt } from '../../rules/breakage/callers/call-sites.js';
import { isDead } from '../../../python/semantic/control-flow/static-conditions.js';
import { isInAnnotation } from '../../../python/syntax/walk.js';
import { innermost } from '../../pylint/reassess/node-at.js';
import { type Diagnostic, offsetOf } from '../project.js';
import { KINDS } from '../table.js';
import { wrongArguments } from './arguments.js';
import { missingAttribute } from './attributes.js';
import { wrongAwait } from './awaits.js';
import { possibleNone } from './none.js';
import { restsOnReassigned } from './reassigned.js';
import type { Fault, Side } from './suspect.js';
import { wrongUnpacking } from './unpacking.js';

const JUDGES = [
  ['ty/wrong-await', wrongAwait],
  ['ty/missing-attribute', missingAttribute],
  ['ty/wrong-arguments', wrongArguments],
  ['ty/wrong-unpacking', wrongUnpacking],
  ['ty/possible-none', possibleNone],
] as const;

/** The fault that a message shows, or undefined where the code may well work. */
export function faultOf(diagnostic: Diagnostic, side: Side, inFile: readonly Diagnostic[]): Fault | undefined {
  const { snapshot, index, change, changed, base } = side;
  const module = index.moduleAt(diagnostic.path);
  if (!module) return undefined;
  const node = innermost(module.node, offsetOf(diagnostic.begin, module.file), offsetOf(diagnostic.end, module.file));
  if (isInAnnotation(node) || isDead(node)) return undefined;
  for (const [kind, judge] of JUDGES) {
    const suspect = { snapshot, index, change, changed, base, diagnostic, node };
    const verdict = KINDS[kind].rules.includes(diagnostic.rule) ? judge(suspect) : undefined;
    if (verdict && diagnostic.rule !== 'invalid-assignment' && restsOnReassigned(index, node, inFile)) return undefined;
    if (verdict) return { ...verdict, diagnostic, cause: verdict.cause ?? changedNamesake(side, verdict) };
  }
  return undefined;
}

/** Where our index cannot follow ty to the callee, it is the one changed function of that name, if there is one. */
function changedNamesake({ changed }: Side, { kind, subject }: Omit<Fault, 'diagnostic'>): Step | undefined {
  const [only, ...others] = changed.flatMap(({ base, head }) =>
    base && head && shortName(head) === subject ? head : [],
  );
  const isAboutResult = kind === 'ty/wrong-await' || kind === 'ty/wrong-unpacking';
  return only && others.length === 0 && isAboutResult ? stepAt(only, `\`${only.name}\` is changed`) : undefined;
}
