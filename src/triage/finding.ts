import type { SourceFile } from '../domain/change.js';
import { digestOf } from '../support/digest.js';
import { normaliseCode } from '../change/normalise-code.js';
import type { Finding } from '../domain/finding.js';
import { memoise } from '../support/memoise.js';
import type { Observation, Step } from '../domain/observation.js';
import { blanked, maskEvident } from '../secrets/masker.js';
import { isCredential } from '../gate/weakness.js';
import { type Cluster, decidingMembers } from './cluster.js';
import { suppressionPlace } from './suppression-place.js';

const LINES_AROUND = 2;
const MAX_FRAME_LINES = 12;
const MAX_LINE_LENGTH = 240;
const MAX_TEXT_LENGTH = 2000;

export type Draft = Omit<Finding, 'counts' | 'blocking'>;

/** Writes clusters out as findings. Everything that comes from the code or a model passes through `mask` here. */
export class FindingWriter {
  private readonly occurrences = new Map<string, number>();
  private readonly linesOf = memoise((file: SourceFile) => this.mask(file.text).split('\n', file.lines.length));
  private readonly text = memoise((text?: string) => text && clip(this.mask(text), MAX_TEXT_LENGTH));
  /** Secrets are masked, as the hash of a short password can be reversed. Only the line itself decides what is one, so that other files cannot alter a fingerprint. */
  private readonly codeOf = memoise((line: string) => normaliseCode(maskEvident(line)));

  constructor(
    private readonly mask: (text: string) => string,
    private readonly isPython: (path: string) => boolean,
    /** The file whose code a step of this observation's trace may show. */
    private readonly tracedFile: (path: string, seen: Cluster[number]) => SourceFile | undefined,
  ) {}

  /** Call it in line order: the order tells apart findings that are otherwise alike. */
  write(members: Cluster): Draft {
    const [lead] = members;
    const { rule, dimension, severity, path, line, endLine, definition } = lead;
    const hidden = hiddenMember(members);
    const status = lead.dismissed || hidden ? 'dismissed' : lead.status;
    // In a file of settings, the lines beside a credential often hold others that no pattern knows.
    const around = holdsSecret(lead) && !this.isPython(path) ? 0 : LINES_AROUND;
    const firstLine = Math.max(1, line - around);
    // A result that names no line shows no code: the start of its file may be the very secret that it reports.
    const lastLine = lead.imported?.isAboutFile ? 0 : Math.min(endLine + around, firstLine + MAX_FRAME_LINES - 1);
    const secrets = members.flatMap(({ imported }) => imported?.secrets ?? []);
    const sources = new Map(members.map((member) => [`${member.checker}\0${member.rule}`, member]));
    return {
      fingerprint: this.fingerprint(members),
      ...{ rule, dimension, severity, status },
      ...{ path, line, endLine, definition },
      message: this.text(lead.message) ?? '',
      cwe: first(members, 'cwe'),
      why: this.text(first(members, 'why')),
      advice: this.text(first(members, 'advice')),
      citation: first(members, 'citation'),
      sources: [...sources.values()].map(({ checker, rule }) => ({ checker, rule })),
      code: {
        firstLine,
        lines: this.linesOf(lead.file)
          .slice(firstLine - 1, lastLine)
          .map((text) => clip(blanked(text, secrets), MAX_LINE_LENGTH)),
      },
      trace: first(members, 'trace')?.map((step) => this.step(step, lead)),
      dismissal: this.text(lead.dismissed) ?? (hidden && 'A comment suppresses it.'),
      suppression: hidden?.hiddenBy && {
        line: hidden.hiddenBy.line,
        comment: this.text(hidden.hiddenBy.comment) ?? '',
        added: Boolean(hidden.newlyHidden),
      },
      suppressAt: status === 'new' ? suppressionPlace(members, this.isPython(path)) : undefined,
      model: lead.model && { ...lead.model, quote: this.text(lead.model.quote) ?? '' },
    };
  }

  private step(step: Step, lead: Cluster[number]): Step {
    const file = step.removed ? undefined : this.tracedFile(step.path, lead);
    const code = file && this.linesOf(file)[step.line - 1]?.trim();
    return { ...step, note: this.text(step.note) ?? '', code: code ? clip(code, MAX_LINE_LENGTH) : undefined };
  }

  /** Taken from a checker's observation where there is one, because a model's wording varies between runs. */
  private fingerprint(members: Cluster): string {
    const [seen] = decidingMembers(members);
    const { rule, path, definition, file, line, imported } = seen;
    // Only Python's literals are known well enough to leave a credential out of its line.
    const isOpaque = isCredential(seen) && !this.isPython(path);
    const code = isOpaque ? (seen.subject ?? '') : this.codeOf(file.lines[line - 1] ?? '');
    const own = [rule, path, definition, isCredential(seen) ? code.replace(/".*"/, '') : code];
    // Another tool's result does without the definition, which is known only when the change has Python.
    const isByLine = imported && !imported.isAboutFile && !imported.secrets;
    const identity = JSON.stringify(imported ? [seen.checker, rule, path, isByLine ? code : ''] : own);
    const occurrence = this.occurrences.get(identity) ?? 0;
    this.occurrences.set(identity, occurrence + 1);
    return digestOf([identity, occurrence]).slice(0, 16);
  }
}

/** A comment that names any checker's report of the fault hides it. One that names only a model's or another tool's does not hide a checker's. */
function hiddenMember(members: Cluster): Cluster[number] | undefined {
  const isOutdated = members.some((member) => member.hasOutdatedComment);
  const hidden = decidingMembers(members).filter((member) => member.hiddenBy && (member.newlyHidden || !isOutdated));
  return members[0].dismissed ? undefined : (hidden.find((member) => !member.newlyHidden) ?? hidden[0]);
}

function holdsSecret(seen: Cluster[number]): boolean {
  return isCredential(seen) || Boolean(seen.imported?.secrets);
}

function first<K extends keyof Observation>(members: Cluster, key: K): Observation[K] | undefined {
  return members.find((member) => member[key] !== undefined)?.[key];
}

/** Never cuts a surrogate pair in half. */
function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
}
