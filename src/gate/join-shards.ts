import { gated } from './blocking.js';
import type { ModelUse } from '../domain/council.js';
import { UsageError } from '../support/errors.js';
import { groupBy } from '../support/group-by.js';
import { withThresholds } from './path-settings.js';
import type { Report } from '../domain/report.js';
import type { GateSettings } from '../domain/settings.js';
import { sumOf } from '../support/sum-of.js';
import { compareText, listOf } from '../support/words.js';
import { distinct } from '../support/distinct.js';
import { decide } from './decide.js';

/** One report from all the shards of one review, gated once. A report of a whole review is gated again. */
export function joinShards(reports: readonly Report[], thresholds: Partial<GateSettings>): Report {
  const all = complete(reports);
  const [first] = all;
  const gate = withThresholds(first.gate, thresholds);
  const findings = all.flatMap((report) => report.findings);
  const described = all
    .filter(({ description }) => description.by === 'model')
    .map(({ description }) => description.text);
  const timings = all.flatMap((report) => Object.entries(report.timings ?? {}));
  const stages = groupBy(timings, ([stage]) => stage);
  return {
    ...first,
    ...decide({
      gate,
      findings: gated(findings, gate),
      notChecked: distinct(all.flatMap((report) => report.notChecked)),
      scope: {
        ...first.scope,
        shard: undefined,
        files: all.flatMap(({ scope }) => scope.files).sort((a, b) => compareText(a.path, b.path)),
        deleted: all.flatMap(({ scope }) => scope.deleted).sort(),
        functions: {
          total: sumOf(all, ({ scope }) => scope.functions.total),
          unknownContext: sumOf(all, ({ scope }) => scope.functions.unknownContext),
        },
      },
    }),
    // Whether a label passes this commit is asked anew by whoever publishes the result.
    override: undefined,
    description: described.length > 0 ? { text: distinct(described).join('\n\n'), by: 'model' } : first.description,
    // Each shard works out that of the whole change.
    impact: all.find(({ impact }) => impact)?.impact,
    notices: distinct(all.flatMap((report) => report.notices)),
    model: joinModels(all.flatMap((report) => report.model ?? [])),
    prompts: first.prompts && all.flatMap((report) => report.prompts ?? []),
    versions: Object.fromEntries(all.flatMap((report) => Object.entries(report.versions))),
    timings: Object.fromEntries([...stages].map(([stage, times]) => [stage, Math.max(...times.map(([, ms]) => ms))])),
  };
}

/** The shards in order. Anything but each shard of one review exactly once is refused. */
function complete(reports: readonly Report[]): [Report, ...Report[]] {
  const [first, ...rest] = reports.toSorted((a, b) => (a.scope.shard?.index ?? 0) - (b.scope.shard?.index ?? 0));
  if (!first) throw new UsageError("There is no report to merge. Check that each shard's job ran and kept its report.");
  const { shard } = first.scope;
  if (!shard) {
    if (rest.length === 0) return [first];
    throw new UsageError(
      'A report of a whole review cannot be merged with others. Give only reports made with --shard.',
    );
  }
  const toolsets = new Set(
    reports.flatMap(({ versions }) => (versions.pylint ? `${versions.python} ${versions.pylint} ${versions.ty}` : [])),
  );
  if (toolsets.size > 1 || rest.some(({ scope }) => scope.shard?.review !== shard.review)) {
    throw new UsageError(
      'The reports are not shards of one review: their code, settings, versions or shard counts differ. Run all the shards again.',
    );
  }
  const given = groupBy(reports, ({ scope }) => scope.shard?.index);
  const names = (test: (times: number) => boolean): string =>
    listOf(
      Array.from({ length: shard.count }, (_, i) => i + 1)
        .filter((index) => test(given.get(index)?.length ?? 0))
        .map((index) => `${index}/${shard.count}`),
    );
  const [repeated, missing] = [names((times) => times > 1), names((times) => times === 0)];
  if (repeated) throw new UsageError(`Shard ${repeated} is given more than once. Give each shard's report once.`);
  if (missing) throw new UsageError(`Shard ${missing} is missing. Check that its job ran and kept its report.`);
  return [first, ...rest];
}

function joinModels(all: readonly ModelUse[]): ModelUse | undefined {
  if (!all[0]) return undefined;
  const seats = all.flatMap((use) => use.seats);
  const bySpecialist = [...groupBy(seats, (seat) => seat.specialist).values()];
  return {
    ...all[0],
    versions: distinct(all.flatMap((use) => use.versions)),
    requests: sumOf(all, (use) => use.requests),
    cached: sumOf(all, (use) => use.cached),
    dropped: sumOf(all, (use) => use.dropped),
    tokens: { input: sumOf(all, (use) => use.tokens.input), output: sumOf(all, (use) => use.tokens.output) },
    seats: bySpecialist.map((same) => ({ ...same[0], files: sumOf(same, (seat) => seat.files) })),
  };
}
