import type { CodeFlow, Fix as SarifFix, PhysicalLocation, Result } from 'sarif';
import type { Finding, Fix } from '../../domain/finding.js';
import type { Step } from '../../domain/observation.js';
import { capitalised, listOf } from '../../support/words.js';
import { pathUri } from '../file-url.js';
import { verificationNote } from '../finding-wording.js';
import { message } from './message.js';
import { levelOf, type RuleHelp } from './rule.js';

export function resultOf(finding: Finding, help: RuleHelp): Result {
  const { path, line, endLine, definition, trace, fix, severity, dimension, blocking, reproduction } = finding;
  const caveat = verificationNote(finding);
  const sentences = [
    finding.message,
    !help.why && finding.why,
    !help.advice && finding.advice,
    caveat && `${capitalised(caveat)}.`,
  ];
  return {
    ruleId: finding.rule,
    level: levelOf(finding),
    message: message(sentences.filter(Boolean).join(' ')),
    locations: [
      {
        physicalLocation: physicalLocation(path, line, endLine),
        logicalLocations: definition ? [{ fullyQualifiedName: definition }] : undefined,
      },
    ],
    // GitHub reads no other key.
    partialFingerprints: { primaryLocationLineHash: finding.fingerprint },
    baselineState: finding.status === 'new' ? 'new' : 'unchanged',
    codeFlows: trace?.length ? [codeFlow(trace)] : undefined,
    fixes: fix && [fixOf(path, fix)],
    properties: { severity, dimension, blocking, reproduction },
  };
}

function physicalLocation(path: string, startLine: number, endLine = startLine): PhysicalLocation {
  return { artifactLocation: { uri: pathUri(path) }, region: { startLine, endLine } };
}

function codeFlow(trace: readonly Step[]): CodeFlow {
  const locations = trace.map(({ path, line, note }) => ({
    location: { physicalLocation: physicalLocation(path, line), message: message(note) },
  }));
  return { threadFlows: [{ locations }] };
}

function fixOf(path: string, { line, endLine, replacement, description, checked }: Fix): SarifFix {
  // A region of whole lines stops before the last line break, which a deletion has to take as well.
  const edit =
    replacement.length > 0
      ? { deletedRegion: { startLine: line, endLine }, insertedContent: { text: replacement.join('\n') } }
      : { deletedRegion: { startLine: line, endLine: endLine + 1, endColumn: 1 } };
  return {
    description: message(`${description} Checked: ${listOf(checked)}.`),
    artifactChanges: [{ artifactLocation: { uri: pathUri(path) }, replacements: [edit] }],
  };
}
