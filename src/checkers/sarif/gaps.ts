import type { Run } from 'sarif';
import { IMPORT_CHECKER } from '../../domain/imported.js';
import type { Gap } from '../../domain/observation.js';
import type { GateSettings } from '../../domain/settings.js';
import { blocks } from '../../gate/blocking.js';
import { severityForTool } from '../../gate/tool-severity.js';
import { distinct } from '../../support/distinct.js';
import { listOf, plural } from '../../support/words.js';
import type { Stray } from './place.js';
import { textOf, toolOf } from './result.js';

const MAX_NAMED = 3;
const MAX_CAUSE = 300;

/**
 * What the tool says that it did not do. Only an empty list of results means that it found nothing (SARIF 3.14.23).
 * An error fails the run even where the tool claims success (3.20.21), as Semgrep does when it can load no rule.
 * One that names a file is only listed, or an old file that the tool cannot parse would fail every review.
 */
export function failuresOf(run: Run, name: string, mask: (text: string) => string): Gap[] {
  const invocations = run.invocations ?? [];
  const errors = invocations
    .flatMap((each) => [...(each.toolExecutionNotifications ?? []), ...(each.toolConfigurationNotifications ?? [])])
    .filter(({ level }) => level === 'error');
  const ofWholeRun = errors.find(({ locations }) => !locations?.length);
  const first = ofWholeRun ?? errors[0];
  const cause = first ? ` (${mask(textOf(first.message)).slice(0, MAX_CAUSE)})` : '';
  const tool = toolOf(run);
  if (!run.results || ofWholeRun || invocations.some(({ executionSuccessful }) => executionSuccessful === false)) {
    const what = run.results ? 'did not finish' : 'gave no list of results';
    return [gap('failed', `\`${name}\` says that ${tool} ${what}${cause}. Correct that, and run it again.`)];
  }
  return errors.length > 0
    ? [gap('skipped', `\`${name}\` says that ${tool} met ${plural(errors.length, 'error')}${cause}.`)]
    : [];
}

/** A result with no file of the head cannot be compared with the change. One that would block makes the review incomplete. */
export function gapsOfStrays(strays: readonly Stray[], name: string, gate: GateSettings): Gap[] {
  const live = strays.flatMap((stray) => {
    const path = stray.path ?? '';
    // The settings' patterns are relative, and match no path outside the repository.
    const place = { ...stray, path: /^[./]*\/|^$|^\.$/.test(path) ? '?' : path };
    const severity = severityForTool(place, gate) ?? stray.severity;
    if (severity === 'off' || stray.dismissed) return [];
    return { ...stray, mayBlock: !stray.isUntracked && blocks({ ...place, severity }, gate) };
  });
  if (live.length === 0) return [];
  const worstFirst = live.toSorted((a, b) => Number(b.mayBlock) - Number(a.mayBlock));
  const named = distinct(
    worstFirst.map(({ rule, path }) => `\`${rule}\` ${path ? `in \`${textOf({ text: path })}\`` : 'with no location'}`),
  );
  const reason = `\`${name}\` has ${plural(live.length, 'result')} outside the reviewed files: ${listOf(named, MAX_NAMED)}.`;
  return worstFirst[0]?.mayBlock
    ? [
        gap(
          'failed',
          `${reason} The first would block if it is new. Run the tool on this commit's files, or lower the rule.`,
        ),
      ]
    : [gap('skipped', reason)];
}

function gap(kind: Gap['kind'], reason: string): Gap {
  return { checker: IMPORT_CHECKER, kind, reason };
}
