import type { Invocation, Log, Notification } from 'sarif';
import { compareSeverity } from '../../gate/severity.js';
import { isLive } from '../../gate/status.js';
import { groupBy } from '../../support/group-by.js';
import type { Gap } from '../../domain/observation.js';
import type { Report } from '../../domain/report.js';
import { failingGaps } from '../../gate/thresholds.js';
import { plural } from '../../support/words.js';
import { gapLines } from '../wording.js';
import { message } from './message.js';
import { resultOf } from './result.js';
import { describeRule, helpOf, severityOf } from './rule.js';

/** Code scanning keeps no more of a run's results than this. */
const MAX_RESULTS = 5000;
const PATHS_IN_A_NOTIFICATION = 20;
const GAP_LEVELS: Record<Gap['kind'], Notification.level> = {
  failed: 'error',
  interrupted: 'warning',
  skipped: 'note',
};

/** The report as SARIF 2.1.0, within what GitHub code scanning accepts. */
export function sarifLog(report: Report): Log {
  // GitHub reads neither `suppressions` nor `baselineState`: a dismissed or fixed finding would be an open alert.
  const live = report.findings.filter(isLive);
  // The report puts every new finding before the old ones, however mild it is.
  const findings = live.sort((a, b) => compareSeverity(severityOf(a), severityOf(b))).slice(0, MAX_RESULTS);
  const leftOut = live.length - findings.length;
  const byRule = groupBy(findings, ({ rule }) => rule);
  const rules = [...byRule.values()].map((own) => ({ own, help: helpOf(own) }));
  const helps = new Map(rules.map(({ own, help }) => [own[0].rule, help]));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: {
          driver: {
            name: 'Code Broker',
            semanticVersion: report.versions['code-broker'],
            rules: rules.map(({ own, help }) => describeRule(own, help)),
          },
        },
        invocations: [invocation(report, leftOut)],
        results: findings.map((finding) => resultOf(finding, helps.get(finding.rule) ?? {})),
        properties: { verdict: report.verdict, scores: report.scores, impact: report.impact, leftOut },
      },
    ],
  };
}

function invocation(report: Report, leftOut: number): Invocation {
  const notifications = gapLines(report, PATHS_IN_A_NOTIFICATION).map(({ kind, text }): Notification => ({
    level: GAP_LEVELS[kind],
    message: message(`Not checked. ${text}`),
  }));
  if (leftOut > 0) {
    const text = `${plural(leftOut, 'more finding')} left out here, none worse than those kept; the JSON report has them all.`;
    notifications.push({ level: 'warning', message: message(text) });
  }
  // GitHub sets an unsuccessful run aside, instead of closing the alerts that it lacks.
  const failed = report.notChecked.some(({ kind }) => kind === 'failed') || failingGaps(report).length > 0;
  return { executionSuccessful: !failed, toolExecutionNotifications: notifications };
}
