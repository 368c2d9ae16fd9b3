import { overlap } from '../change/line-map.js';
import type { GateSettings } from '../domain/settings.js';
import { atLeast } from '../gate/severity.js';
import { weaknessOf } from '../gate/weakness.js';
import { groupBy } from '../support/group-by.js';
import { type Cluster, cluster } from './cluster.js';
import type { Compared } from './located.js';

/** The tools whose rule ids are the codes of `# noqa`. */
const USES_NOQA = /^(ruff|flake8)\//;
/** These are each about one name, and a line can have several. */
const ABOUT_A_NAME = /\/F(401|8[124]1)$/;

/**
 * Adds other tools' results to our checkers' findings of the same faults, and makes findings of the rest. A result
 * can raise one of ours. It never changes its wording, its status or its fingerprint, and never hides it.
 */
export function joinImported(own: readonly Cluster[], imported: readonly Compared[], gate: GateSettings): Cluster[] {
  const clusters = own.map(([lead, ...rest]): [Compared, ...Compared[]] => [lead, ...rest]);
  const open = groupBy(
    clusters.filter(([lead]) => lead.status !== 'fixed' && !lead.dismissed),
    ([lead]) => lead.path,
  );
  const alone = imported.filter((result) => {
    const members = open.get(result.path)?.find((each) => accepts(each, result));
    members?.push(result);
    if (members && !atLeast(members[0].severity, result.severity))
      members[0] = { ...members[0], severity: result.severity };
    return !members;
  });
  const byStatus = groupBy(alone, ({ status }) => status);
  return [...clusters, ...[...byStatus.values()].flatMap((results) => cluster(results, gate, []))];
}

function accepts(members: Cluster, result: Compared): boolean {
  const checked = members.filter(({ model, imported }) => !model && !imported);
  if (!checked.some((own) => overlap(own, result) && isTwin(own, result))) return false;
  if (result.dismissed || result.imported?.isAboutFile) return false;
  if (result.hiddenBy && !checked.some(({ hiddenBy }) => hiddenBy)) return false;
  // The tool may see what makes an old line newly wrong.
  return !(result.imported?.isStatedNew && members[0].status === 'existing');
}

function isTwin(own: Compared, result: Compared): boolean {
  if (own.cwe !== undefined && weaknessOf(own) === weaknessOf(result)) return true;
  if (own.rule === result.rule) return own.line === result.line;
  const code = result.rule.replace(USES_NOQA, '');
  if (code === 'invalid-syntax') return own.rule === 'pylint/syntax-error';
  const name = ABOUT_A_NAME.test(result.rule) ? /(\w+)`/.exec(result.message)?.[1] : undefined;
  return Boolean(own.noqa?.includes(code)) && (!name || own.message.split(/\W+/).includes(name));
}
