// What one result says, with what it leaves to its rule and its run filled in. Sections are those of SARIF 2.1.0.
import type { Message, ReportingDescriptor, Result, Run, ToolComponent } from 'sarif';
import { IMPORT_CHECKER, type ImportedResult } from '../../domain/imported.js';
import { maskEvident } from '../../secrets/masker.js';
import { gradeOf } from './grade.js';

const MAX_ID_LENGTH = 200;
const NOT_FAULTS = ['pass', 'notApplicable', 'informational'];

export type Unplaced = Omit<ImportedResult, 'path' | 'line' | 'endLine'>;

interface Described {
  id: string;
  rule?: ReportingDescriptor;
  component: ToolComponent;
}

/** Without the edition, which changes when a team logs in or updates the tool. */
export function toolOf({ tool }: Run): string {
  const name = (tool.driver.name ?? '').toLowerCase().replace(/ (oss|pro|ce|command-line toolchain)$/, '');
  return asId(name.replaceAll('/', ' ')) || 'tool';
}

export function isFault({ kind, baselineState }: Result): boolean {
  return !NOT_FAULTS.includes(kind ?? '') && baselineState !== 'absent';
}

export function readResult(result: Result, run: Run): Unplaced {
  const tool = toolOf(run);
  const described = ruleOf(result, run);
  const { id, rule } = described;
  const name = asId(id.startsWith(`${tool}/`) ? id.slice(tool.length + 1) : id) || 'result';
  const level =
    result.level ?? (result.kind && result.kind !== 'fail' ? 'none' : overriddenLevel(result, run, described));
  const url = rule?.helpUri;
  const fix = textOf(result.fixes?.[0]?.description);
  return {
    checker: IMPORT_CHECKER,
    rule: `${tool}/${name}`,
    ...gradeOf({ tool, name, level, rule, result }),
    message: textOf(result.message, described) || textOf(rule?.shortDescription) || `${tool} reports \`${name}\`.`,
    advice: fix || undefined,
    citation:
      url && /^https?:\/\/\S{1,500}$/.test(url) ? { title: `${tool}: ${name}`, url: maskEvident(url) } : undefined,
    isStatedNew: result.baselineState === 'new',
    ...suppressionOf(result, tool),
  };
}

/** A message as one line of plain text (3.11). Secrets are masked first, as some are known only by their line breaks. */
export function textOf(message: Message | undefined, described?: Described): string {
  const { id = '', arguments: values } = message ?? {};
  const stored = described?.rule?.messageStrings?.[id] ?? described?.component.globalMessageStrings?.[id];
  const template = message?.text ?? stored?.text ?? message?.markdown ?? '';
  // Few tools double their braces, so only a message with arguments is taken for a template.
  const text = values?.length
    ? template.replace(/\{\{|\}\}|\{(\d+)\}/g, (whole, at?: string) => (at ? (values[+at] ?? whole) : whole.charAt(0)))
    : template;
  return maskEvident(text)
    .replace(/\[([^[\]]{1,200})\]\(\d+\)/g, '$1')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** The rule is named by its index or its id, in the driver or in an extension (3.52). */
function ruleOf({ ruleId, ruleIndex, rule: reference }: Result, { tool }: Run): Described {
  const { driver } = tool;
  const extensions = tool.extensions ?? [];
  const { index, name, guid } = reference?.toolComponent ?? {};
  const component =
    extensions[index ?? -1] ??
    extensions.find((each) => (guid ? each.guid === guid : name && each.name === name)) ??
    driver;
  const id = ruleId ?? reference?.id;
  const indexed = component.rules?.[reference?.index ?? ruleIndex ?? -1];
  if (indexed && (!id || `${id}/`.startsWith(`${indexed.id}/`)))
    return { id: id ?? indexed.id ?? '', rule: indexed, component };
  for (const each of [component, ...extensions]) {
    const rule = each.rules?.find((candidate) => candidate.id === id);
    if (rule) return { id: id ?? '', rule, component: each };
  }
  return { id: id ?? '', component };
}

/** The level that the tool's configuration gave the rule for this run (3.20.5). */
function overriddenLevel(result: Result, run: Run, { id }: Described): Result.level | undefined {
  const overrides = run.invocations?.[result.provenance?.invocationIndex ?? 0]?.ruleConfigurationOverrides;
  return overrides?.find(({ descriptor }) => ruleOf({ rule: descriptor, message: {} }, run).id === id)?.configuration
    ?.level;
}

/** A suppression that is rejected or still under review hides nothing (3.35.3). */
function suppressionOf({ suppressions }: Result, tool: string): Pick<Unplaced, 'dismissed' | 'isSuppressedInSource'> {
  const [first] = suppressions ?? [];
  if (!first || suppressions?.some(({ status }) => status && status !== 'accepted')) return {};
  const reason = textOf({ text: first.justification });
  return {
    dismissed: `It is suppressed in ${tool}${reason ? `: ${reason}` : '.'}`,
    isSuppressedInSource: first.kind === 'inSource',
  };
}

/** An id goes into comments of any language, into the settings and into commands. */
function asId(text: string): string {
  return maskEvident(text)
    .trim()
    .replace(/[^\p{L}\p{N}_./@:+]+/gu, '-')
    .slice(0, MAX_ID_LENGTH);
}
